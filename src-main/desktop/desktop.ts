import type { BrowserWindow } from 'electron'
import { toFailure } from '@shared/basics/input-error'
import { EVENT } from '@shared/ipc/bridge'
import type { Events } from '@shared/ipc/contract'
import type { Lab } from '../lab/lab'
import { openLab } from '../lab/open/open-lab'
import { noticesAtStart } from '../lab/dictionaries/restore'
import { dataFolder } from '../store/data-folder'
import { dialogsFor, type Dialogs } from './dialogs'
import { log } from './log'
import { UtilityWorker } from './utility-worker'

/** What a handler works with. */
export interface Desktop {
  lab: Lab
  window: BrowserWindow
  dialogs: Dialogs
  /** What to tell the user at the start. */
  notices: Promise<string[]>

  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void
  /** Tells the page once the change is made. */
  changingGames<Reply>(change: Promise<Reply>): Promise<Reply>
}

export function openDesktop(window: BrowserWindow): Desktop {
  const lab = openLab({ home: dataFolder(), spawn: (listeners) => new UtilityWorker(listeners) })
  const send: Desktop['send'] = (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(EVENT, name, payload)
  }
  const changingGames: Desktop['changingGames'] = async (change) => {
    const reply = await change
    send('games.changed', undefined)
    return reply
  }

  lab.events.on('job.changed', (job) => {
    if (job.error) log(`Job ${job.id} failed:`, job.error)
    send('job.changed', job)
  })
  lab.events.on('unsaved.changed', (work) => send('unsaved.changed', work))
  lab.events.on('job.progress', (progress) => send('job.progress', progress))
  lab.events.on('history.changed', () => send('history.changed', undefined))
  lab.watch()
  const notices = noticesAtStart(lab).catch((error) => [toFailure(lab.store.explain(error)).message])
  void notices.then((all) => all.forEach((notice) => log('Notice', notice)))

  return { lab, window, dialogs: dialogsFor(window), notices, send, changingGames }
}
