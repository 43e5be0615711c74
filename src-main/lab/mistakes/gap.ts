import type { Tree } from '@shared/game/tree'
import { allows } from '@shared/game/variants'
import { headlineOf } from '@shared/jobs/figures'
import type { RunSetup } from '@shared/jobs/run'
import type { OptimumGap } from '@shared/present/runs/mistakes'
import type { Uses } from '../lab'
import { finishUnsaved } from '../planners/unsaved-job'
import { estimateSeconds } from '../run/plan'

/** By the rough estimate, on one core. That can be far out, so a search is also given up after a while. */
const QUICK_SECONDS = 4
const GIVE_UP_MS = 15_000
const NARROW = 'optimal:width=10'

/** The tree of a saved search that proves the optimum of this very game. */
function provenTree({ store: { jobs } }: Uses<'store'>, run: RunSetup): Tree | undefined {
  const searches = jobs
    .find({ kind: ['optimal'], state: ['done'], dictionaryHash: [run.dictionary.hash] })
    .filter(({ opener }) => opener.length === 0)
    .filter((job) =>
      (['rules', 'limit', 'feedback', 'commutative'] as const).every((key) => job[key] === run[key]),
    )
  for (const { id } of searches) {
    const { setup, outcome } = jobs.finished(id, 'optimal')
    const whole = setup.clues.length === 0 && !setup.width && !setup.goal
    if (whole && Boolean(setup.weighted) === run.dictionary.weighted && outcome.tree) return outcome.tree
  }
  return undefined
}

/** How far a script or a program is from the optimum, where that is known or quick to find. */
export async function gapOfRun(
  lab: Uses<'store' | 'scheduler'>,
  id: number,
  signal?: AbortSignal,
): Promise<OptimumGap | undefined> {
  const { job, setup } = lab.store.jobs.finished(id, 'run')
  const { script, words, method } = setup
  if (!script || script.person || words || !allows(setup, 'study')) return undefined
  const tree = provenTree(lab, setup)
  const best = (tree ? ['tree'] : ['optimal', NARROW])
    .map((strategy): RunSetup => ({
      ...setup,
      strategy,
      tree,
      script: undefined,
      opener: [],
      method: { kind: 'once' },
    }))
    .find((each) => tree ?? estimateSeconds(each) <= QUICK_SECONDS)
  if (!best) return undefined

  const dictionary = lab.store.dictionaries.get(setup.dictionary.hash)
  const stop = new AbortController()
  const timer = setTimeout(() => stop.abort(), GIVE_UP_MS)
  try {
    const hooks = { signal: AbortSignal.any([stop.signal, ...(signal ? [signal] : [])]) }
    const { figures } = (
      await finishUnsaved<'run'>(lab, { kind: 'run', name: '', setup: best, dictionary }, hooks)
    ).job
    if (figures.impossible) return undefined
    return {
      run: headlineOf(job.figures),
      best: headlineOf(figures),
      proven: best.strategy !== NARROW,
      hasMistakes: method.kind === 'once',
    }
  } catch (error) {
    if (stop.signal.aborted) return undefined
    throw error
  } finally {
    clearTimeout(timer)
  }
}
