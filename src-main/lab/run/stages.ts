import type { Dictionary } from '@shared/dictionary/dictionary'
import { BOUNDS } from '@shared/basics/numbers'
import type { Move, RunSetup, Tally } from '@shared/jobs/run'
import { playOf } from '@shared/jobs/settings'
import { halfWidthOfGames } from '@shared/jobs/figures'
import { traitsOf } from '@shared/strategies/strategy'
import { takenOneByOne } from '../../engine/exact/expectation-cost'
import type { Portion } from '../../engine/runs/chunks'
import { daysOfRun } from '../calendar/days'
import type { Chunk } from '../jobs/plan'
import { PAIRS_PER_CHUNK, walkSize } from './walk-size'

/** What a run has absorbed, and so what its next stage is cut from. */
export interface SoFar {
  tally: Tally
  first?: Move
  samples: number
  /** The samples that a precision seemed to need when the last round ended. */
  forecast?: number
}

/** The chunks that can run together. A stage is cut when the one before it is complete. */
export type Stage = Chunk<Move | Tally>[]

const MOST_CHUNKS = 400
const MOST_PORTIONS = 32
const DAYS_PER_PORTION = 16
const FIRST_ROUND = 200

export const targetCount = ({ words, dictionary }: RunSetup): number => words?.length ?? dictionary.answers

const portions = (of: number): Portion[] => Array.from({ length: of }, (_, index) => ({ index, of }))

/** The samples that would make the widest interval so far this narrow. */
function samplesNeeded(precision: number, { tally, samples }: SoFar): number {
  const widest = tally.games.reduce((most, games) => Math.max(most, halfWidthOfGames(games) ?? 0), 0)
  if (widest <= precision) return samples
  const needed = 1.01 * samples * (widest / precision) ** 2
  return Math.min(BOUNDS.samples.max, 100 * Math.ceil(needed / 100))
}

/** The samples to have at the end of each round. Rounds depend only on results, never on chunks or workers. */
function* rounds({ method }: RunSetup, soFar: SoFar): Generator<number, undefined> {
  if (method.kind === 'samples') yield method.samples
  if (method.kind !== 'precision') return
  yield FIRST_ROUND
  for (;;) {
    soFar.forecast = samplesNeeded(method.precision, soFar)
    if (soFar.forecast <= soFar.samples) return
    // The widest of many noisy intervals overstates the need, so no round more than multiplies the samples by ten.
    yield Math.min(soFar.forecast, 10 * soFar.samples)
  }
}

export function* stagesOf(
  setup: RunSetup,
  dictionary: Dictionary,
  soFar: SoFar,
): Generator<Stage, undefined> {
  const { words, draws, method } = setup
  const play = playOf(setup)
  const games = { play, words, draws }
  const chunksPerWalk = walkSize(setup, targetCount(setup)) / PAIRS_PER_CHUNK
  const key = ({ index, of }: Portion): string => `share ${index + 1} of ${of}`

  const days = daysOfRun(setup)
  if (days) {
    yield portions(Math.ceil(days.played.length / DAYS_PER_PORTION)).map((portion) => ({
      key: key(portion),
      task: 'playDays',
      input: { ...games, ...days, portion },
    }))
  } else if (method.kind === 'once' && chunksPerWalk < 4) {
    yield [{ key: 'all', task: 'playOnce', input: games }]
  } else if (method.kind === 'once') {
    yield [{ key: 'first move', task: 'firstMove', input: { play } }]
    const of = Math.min(MOST_PORTIONS, Math.ceil(chunksPerWalk))
    yield portions(of).map((portion) => ({
      key: key(portion),
      task: 'playOnce',
      input: { ...games, portion, first: soFar.first },
    }))
  } else if (method.kind === 'expectation' && traitsOf(setup).expectation === 'pools') {
    const alone = takenOneByOne(targetCount(setup), dictionary.answers.length)
    const of = setup.opener.length > 0 ? MOST_PORTIONS : alone ? targetCount(setup) : 1
    yield portions(of).map((portion) => ({
      key: key(portion),
      task: 'expectRandom',
      input: { ...games, portion },
    }))
  } else if (method.kind === 'expectation') {
    const of = Math.min(MOST_CHUNKS, Math.ceil(chunksPerWalk * dictionary.answers.length))
    yield portions(of).map((portion) => ({
      key: key(portion),
      task: 'playOpenings',
      input: { ...games, portion },
    }))
  } else {
    for (const goal of rounds(setup, soFar)) {
      const usual = Math.min(1 / chunksPerWalk, goal / 4)
      // Each chunk's tally is sent, added and saved, so where there are plenty to share out they are longer.
      const long = Math.min(4 / chunksPerWalk, goal / 64)
      const size = Math.ceil(Math.max(usual, long, (goal - soFar.samples) / MOST_CHUNKS))
      const stage: Stage = []
      for (let from = soFar.samples + 1; from <= goal; from += size) {
        const input = { ...games, from, count: Math.min(size, goal - from + 1) }
        stage.push({ key: `samples ${from} to ${from + input.count - 1}`, task: 'playSamples', input })
      }
      yield stage
    }
  }
}
