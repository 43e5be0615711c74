import { EventEmitter } from 'node:events'
import { InputError } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { limitedLog } from '@shared/strategies/log'
import { tell } from '../cli/output'
import { spawnLooseThread } from '../cli/threads'
import type { LabEvents } from '../lab/jobs/queue'
import { Scheduler } from '../lab/jobs/scheduler'
import { Unsaved } from '../lab/jobs/unsaved'
import type { Uses } from '../lab/lab'
import { Lists } from '../lab/lists/lists'
import { Scripts } from '../lab/scripts/scripts'
import { spawnHere } from '../lab/workers/here'
import { Workers } from '../lab/workers/workers'
import type { SpawnWorker } from '../worker/protocol'
import type { Player, Settings } from '../../types/guesswork.cjs'

export type BareLab = Uses<'store' | 'lists' | 'scripts' | 'workers' | 'scheduler' | 'unsaved'>

const store = new Proxy({} as BareLab['store'], {
  get() {
    throw new InputError(
      'The library opens no database, so it has no history and no calendar. Use the command line.',
    )
  },
})

interface Bench {
  workers: Workers
  scripts: Scripts
}

/** The threads of the last call, which the next need not start again. They keep no process alive. */
let spare: Bench | undefined

function benchFor(spawn: SpawnWorker, count?: number): Bench {
  const workers: Workers = new Workers(spawn, count, limitedLog(tell), (program) => scripts.launchOf(program))
  const scripts = new Scripts(workers)
  return { workers, scripts }
}

/** The lab of the two fronts, without its database, for the length of one call. */
export async function withBareLab<Value>(
  { signal, onProgress, strategy, workers: asked }: Settings & Player,
  work: (lab: BareLab) => Promise<Value>,
): Promise<Value> {
  signal?.throwIfAborted()
  const count = optionalNumber('workers', asked?.toString(), BOUNDS.workers)
  const here = typeof strategy === 'function'
  const usual = !here && count === undefined
  const bench = (usual && spare) || (here ? benchFor(spawnHere, 1) : benchFor(spawnLooseThread, count))
  if (usual) spare = undefined

  const events: LabEvents = new EventEmitter()
  const scheduler = new Scheduler(bench.workers)
  const unsaved = new Unsaved(scheduler, events)
  events.on('unsaved.changed', (all) => {
    for (const { id, progress } of all)
      if (progress) onProgress?.(progress)
      else unsaved.start(id)
  })

  const keepAlive = setInterval(() => {}, 2 ** 30)
  const stop = (): void => bench.workers.close()
  signal?.addEventListener('abort', stop)
  try {
    return await work({ ...bench, store, lists: new Lists(), scheduler, unsaved })
  } catch (error) {
    throw signal?.aborted ? signal.reason : error
  } finally {
    clearInterval(keepAlive)
    signal?.removeEventListener('abort', stop)
    if (usual && !spare && !signal?.aborted) spare = bench
    else stop()
  }
}
