import { allows, demand } from '@shared/game/variants'
import { InputError } from '@shared/basics/input-error'
import type { Job } from '@shared/jobs/job'
import { playOf } from '@shared/jobs/settings'
import type { Mistakes } from '@shared/present/runs/mistakes'
import type { Bests } from '../../engine/studies/mistakes'
import { fixedWork } from '../jobs/fixed-plan'
import type { Uses } from '../lab'
import { asDecided } from '../optimal/trees'

const LISTED = 200

/** The search takes seconds, and an export asks for what the screen has just shown. */
const lastFound = new WeakMap<object, { id: number; found: Mistakes }>()

/** The newest finished runs that left nothing to chance. An expectation is exact too, but has no guesses to judge. */
export const exactRuns = (lab: Uses<'store'>): Job[] =>
  lab.store.jobs
    .find({ kind: ['run'], state: ['done'], exact: [true] }, LISTED)
    .filter((job) => allows(job, 'study'))
    .filter(({ id }) => lab.store.jobs.read(id, 'run').setup.method.kind === 'once')

/** Over every answer, whichever targets the run had: optimal play is only defined on them all. */
export async function mistakesOfRun(
  lab: Uses<'store' | 'workers' | 'unsaved'>,
  id: number,
  signal?: AbortSignal,
): Promise<Mistakes> {
  const run = lab.store.jobs.finished(id, 'run')
  const { setup } = run
  demand(setup, 'study')
  if (setup.method.kind !== 'once')
    throw new InputError(
      `Run ${id} plays at random, so it has no one guess at each position. Choose a run of a strategy that leaves nothing to chance.`,
    )

  const play = playOf(asDecided(run))
  const dictionary = lab.store.dictionaries.get(setup.dictionary.hash)
  const last = lastFound.get(lab.store)
  if (last?.id === id) return last.found
  const options = { dictionary, signal }
  const pieces = await lab.workers.request('mistakePieces', { play }, options)
  const bests: Bests = {}
  const work = fixedWork<Bests>({
    unit: 'searches',
    total: pieces.length,
    size: 1,
    chunk: (key, { start }) => ({ key, task: 'searchPiece', input: { play, piece: pieces[start] } }),
    absorb: (result) => Object.assign(bests, result),
  })
  await lab.unsaved.run(work, { name: `Holding run ${id} against optimal play`, ...options })
  const found = await lab.workers.request('findMistakes', { play, bests }, options)
  lastFound.set(lab.store, { id, found })
  return found
}
