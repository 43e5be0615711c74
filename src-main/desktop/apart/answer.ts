import type { Job } from '@shared/jobs/job'
import { openLab } from '../../lab/open/open-lab'
import { spawnHere } from '../../lab/workers/here'
import { pack } from '../../store/blob'
import { CALLS } from './calls'

export interface Asked {
  home: string
  /** The database that the main process has open. */
  joins: string
  name: keyof typeof CALLS
  input: unknown[]
}

export interface Answer {
  packed: Uint8Array
  /** For the page to hear of. */
  changed: { jobs: Job[]; history: boolean }
}

/** In a worker. Its lab lasts for the one call, so that the main process is the last to close the database. */
export async function answer({ home, joins, name, input }: Asked): Promise<Answer> {
  const lab = openLab({ home, joins, spawn: spawnHere, workers: 1 })
  const changed: Answer['changed'] = { jobs: [], history: false }
  lab.events.on('job.changed', (job) => changed.jobs.push(job))
  lab.events.on('history.changed', () => (changed.history = true))
  try {
    const value = await Reflect.apply(CALLS[name], undefined, [lab, ...input])
    // A small buffer is a view of a pool, all of which would be sent with it.
    return { packed: new Uint8Array(pack({ value })), changed }
  } catch (error) {
    throw lab.store.explain(error)
  } finally {
    lab.close()
  }
}
