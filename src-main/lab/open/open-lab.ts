import { EventEmitter } from 'node:events'
import { Store } from '../../store/store'
import type { SpawnWorker } from '../../worker/protocol'
import { Queue, type LabEvents } from '../jobs/queue'
import { Scheduler } from '../jobs/scheduler'
import { Unsaved } from '../jobs/unsaved'
import type { Lab } from '../lab'
import { Lists } from '../lists/lists'
import { plannerOf } from '../planners/planners'
import { Scripts } from '../scripts/scripts'
import { Workers } from '../workers/workers'

export interface LabOptions {
  /** The data folder. */
  home: string
  /** The database, where another lab has it open already. */
  joins?: string
  spawn: SpawnWorker
  /** One per core unless given. */
  workers?: number
  /** Takes the lines that scripts log. */
  log?(lines: string[]): void
}

const WATCH_MS = 700

export function openLab({ home, joins, spawn, workers: count, log }: LabOptions): Lab {
  const store = new Store(home, joins)
  const events: LabEvents = new EventEmitter()
  const workers: Workers = new Workers(spawn, count, log, (program) => scripts.launchOf(program))
  const scheduler = new Scheduler(workers)
  const queue = new Queue(store, scheduler, events, workers.count, plannerOf)
  const unsaved = new Unsaved(scheduler, events)
  let watcher: NodeJS.Timeout | undefined

  function watch(): void {
    const news = (): string => {
      try {
        return store.news()
      } catch {
        // Whatever the page asks for next will fail in the same way, and say why.
        return ''
      }
    }
    let seen = news()
    watcher ??= setInterval(() => {
      const latest = news()
      if (latest !== seen) events.emit('history.changed', undefined)
      seen = latest
    }, WATCH_MS)
  }

  function close(): void {
    clearInterval(watcher)
    queue.close()
    unsaved.close()
    workers.close()
    store.close()
  }

  const lists = new Lists(store)
  const scripts = new Scripts(workers, store.strategies)
  return { home, events, store, lists, scripts, workers, scheduler, queue, unsaved, watch, close }
}
