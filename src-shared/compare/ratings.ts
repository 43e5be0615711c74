import { CUT_OFF } from '../game/rules'
import { wordResults, type WordResult } from '../jobs/figures'
import type { Finished } from '../jobs/kinds'
import { ROUNDING } from '../statistics/gap'
import { sum } from '../statistics/intervals'
import { endsAtLimit, gamesEnded } from '../jobs/forecast'
import type { Hardness } from '../jobs/hardness'

/** Rank 1 is the hardest word. */
export interface RatedWord extends WordResult {
  rank: number
  /** The first and last rank that its interval, or a tie, leaves open. */
  ranks: [number, number]
  /** Its games that reached the cut-off, which make its mean a lower bound. */
  cutOff: number
}

function countBelow(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (sorted[middle] < value) low = middle + 1
    else high = middle
  }
  return low
}

/** Hardest first. One word is surely harder than another only when their intervals do not meet. */
export function rateWords(words: readonly WordResult[], most?: number): RatedWord[] {
  const low = ({ mean, ci95 }: WordResult): number => mean - (ci95 ?? Infinity)
  const high = ({ mean, ci95 }: WordResult): number => mean + (ci95 ?? Infinity)
  const negatedLows = Float64Array.from(words, (word) => -low(word)).sort()
  const highs = Float64Array.from(words, high).sort()
  return words
    .toSorted((a, b) => (Math.abs(b.mean - a.mean) > ROUNDING ? b.mean - a.mean : 0))
    .slice(0, most)
    .map((word, k) => {
      const harder = countBelow(negatedLows, -high(word) - ROUNDING)
      const easier = countBelow(highs, low(word) - ROUNDING)
      return {
        ...word,
        rank: k + 1,
        ranks: [harder + 1, words.length - easier],
        cutOff: word.games[CUT_OFF - 1] ?? 0,
      }
    })
}

export function hardestFirst({ job, setup, outcome }: Finished<'run' | 'vet'>, most?: number): RatedWord[] {
  const words = wordResults(setup, outcome)
  return rateWords(
    endsAtLimit(job) ? words.map((word) => ({ ...word, ...gamesEnded(setup.limit, word.games) })) : words,
    most,
  )
}

/** Another player's means for some words, to stand beside a run's. */
export interface Beside {
  strategy: string
  words: Record<string, Pick<WordResult, 'mean' | 'ci95'>>
}

export interface HardWord extends RatedWord {
  hardness: Hardness
  /** A machine's mean, where people played. */
  machine?: number
}

export const lossRate = ({ losses, games }: WordResult): number => Math.min(1, losses / sum(games))

/** The words whose means round to its label. */
export interface Band {
  label: string
  words: RatedWord[]
}

const STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5]
const MOST_BANDS = 40

/** Easiest first, with no gap. `rated` is hardest first. */
export function bandsOf(rated: readonly RatedWord[]): Band[] {
  const [least, most] = [rated.at(-1)!.mean, rated[0].mean]
  const whole = rated.every(({ mean }) => Number.isInteger(mean))
  const step = STEPS.find((each) => (most - least) / each <= MOST_BANDS && (!whole || each >= 1))!
  const indexOf = (mean: number): number => Math.round(mean / step)
  const decimals = step < 0.1 ? 2 : step < 1 ? 1 : 0
  const bands = Array.from({ length: indexOf(most) - indexOf(least) + 1 }, (_, i): Band => ({
    label: ((indexOf(least) + i) * step).toFixed(decimals),
    words: [],
  }))
  for (const word of rated) bands[indexOf(word.mean) - indexOf(least)].words.push(word)
  return bands
}
