import { basename } from 'node:path'
import { app, clipboard } from 'electron'
import type { Handlers } from '@shared/ipc/channel'
import type { DESKTOP_CHANNELS } from '@shared/ipc/desktop'
import { formatDuration } from '@shared/basics/format'
import { today } from '@shared/calendar/day'
import { dataFolder } from '../../store/data-folder'
import { apart, unpacked } from '../apart/apart'
import type { Desktop } from '../desktop'
import { log } from '../log'
import { setAppearance, showMenu } from '../menu'
import { preferences } from '../preferences'

/** Workers start once the page has had the cores to itself for its first drawing. */
const WARM_AFTER_MS = 500

const filters = [{ name: 'Guesswork backup', extensions: ['guesswork'] }]

export const desktopHandlers = (desktop: Desktop): Handlers<typeof DESKTOP_CHANNELS> => ({
  'app.greet': async ({ screens }) => {
    log('The page is up after', formatDuration(process.uptime()))
    showMenu(desktop, screens)
    setTimeout(() => desktop.window.isDestroyed() || desktop.lab.workers.warm(), WARM_AFTER_MS)
    const { electron, chrome, node } = process.versions
    return {
      versions: { Guesswork: app.getVersion(), Electron: electron, Chromium: chrome, 'Node.js': node },
      dataFolder: dataFolder(),
      notices: await desktop.notices,
      appearance: preferences().appearance,
    }
  },
  'app.appearance': (appearance) => setAppearance(desktop, appearance),
  async 'app.backUp'() {
    const file = await desktop.dialogs.save({
      title: 'Back Up',
      name: `Backup ${today()}.guesswork`,
      filters,
    })
    return file === undefined
      ? undefined
      : { ...(await unpacked(apart(desktop.lab, 'backUp', file))), file: basename(file) }
  },
  async 'app.restore'() {
    const file = await desktop.dialogs.open({
      title: 'Restore',
      filters: [...filters, { name: 'All files', extensions: ['*'] }],
    })
    return file === undefined ? undefined : apart(desktop.lab, 'restore', file)
  },
  'clipboard.write': ({ text }) => clipboard.writeText(text),
})
