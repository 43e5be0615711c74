import { hardestFirst, type Beside, type HardWord } from '@shared/compare/ratings'
import { allows } from '@shared/game/variants'
import { FORECAST_SAMPLES } from '@shared/input/forecast'
import { DIFFICULTY_STRATEGY } from '@shared/input/studies'
import { endsAtLimit, gamesEnded } from '@shared/jobs/forecast'
import type { Finished } from '@shared/jobs/kinds'
import { PEOPLE_STRATEGY } from '@shared/strategies/people'
import { traitsOf } from '@shared/strategies/strategy'
import type { Uses } from '../lab'
import { samplesToExplain } from '../run/cost'
import { replayOfRun } from '../run/replays'
import { playUnsaved } from '../run/unsaved-games'

type Lab = Uses<'store' | 'workers' | 'unsaved'>

const MACHINE_SAMPLES = 300
const HARDEST_EXPLAINED = 10

/** What stands beside a run's figures for some words: a machine's where people played it, and else people's. */
export async function besideRun(
  lab: Lab,
  { job, setup }: Finished<'run' | 'vet'>,
  words = setup.words,
): Promise<Beside | undefined> {
  const dictionary = lab.store.dictionaries.get(setup.dictionary.hash)
  if (!allows(setup, 'study') || dictionary.spelling.symbols) return undefined
  const [strategy, samples] = traitsOf(setup).modelsPeople
    ? [DIFFICULTY_STRATEGY, MACHINE_SAMPLES]
    : [PEOPLE_STRATEGY, FORECAST_SAMPLES]
  const other = {
    ...setup,
    strategy,
    script: undefined,
    tree: undefined,
    words,
    draws: undefined,
    method: { kind: 'samples' as const, samples },
  }
  const games = await playUnsaved(
    lab,
    `Rating the same words for ${strategy === PEOPLE_STRATEGY ? 'people' : 'a machine'}`,
    other,
    dictionary,
  )
  // A vetting's people play on past the limit, and so must the machine beside them.
  const limit = strategy === PEOPLE_STRATEGY || endsAtLimit(job) ? setup.limit : Infinity
  return {
    strategy,
    words: Object.fromEntries(Array.from(games, ([word, row]) => [word, gamesEnded(limit, row)])),
  }
}

/** A run's hardest words, with the reasons for each. */
export async function hardestWords(lab: Lab, run: Finished<'run'>): Promise<HardWord[]> {
  if (!allows(run.setup, 'study')) return []
  const hardest = hardestFirst(run).slice(0, HARDEST_EXPLAINED)
  const words = hardest.map(({ word }) => word)
  const { play, samples, dictionary } = replayOfRun(lab, run.job.id, words[0])
  const [{ explained }, machine] = await Promise.all([
    lab.workers.request(
      'explainWords',
      { play, words, samples: samplesToExplain(run.setup, samples) },
      { dictionary },
    ),
    endsAtLimit(run.job) ? besideRun(lab, run, words) : undefined,
  ])
  return hardest.map((each, k) => ({
    ...each,
    hardness: explained[k],
    machine: machine?.words[each.word].mean,
  }))
}
