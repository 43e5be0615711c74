import { poolAfter } from '@shared/game/pattern'
import { gameOf } from '@shared/game/variants'
import { ASK_ABOVE_SECONDS } from '@shared/jobs/job'
import type { SearchSetup } from '@shared/jobs/optimal'
import { sum } from '@shared/statistics/intervals'
import { WORK_PER_SECOND } from '../../engine/optimal/work'
import type { Effort } from '../../engine/optimal/effort'
import type { Cost, Measuring } from '../jobs/planner'
import { forSureWin, searchOf } from './goals'
import { openingOf } from './opening'
import type { Search } from './searcher'

const SECONDS_PER_PAIR = 1e-9
/** Up to this many words of five letters, bounds dismiss most guesses. Each further letter multiplies it. */
const EASY_POOL = 2500

const scanSeconds = (size: number, { guesses, length }: SearchSetup['dictionary']): number =>
  size * guesses * SECONDS_PER_PAIR * (length > 5 ? 8 : 1)

/** Fitted to a few dictionaries, and often far out. It is never shown for one search. */
export function estimateSeconds({ poolSize, dictionary, opener, width, limit, clues }: SearchSetup): number {
  const { guesses, length } = dictionary
  const scan = scanSeconds(poolSize, dictionary)
  const crowding = Math.max(1, poolSize / (EASY_POOL * 5 ** (length - 5))) ** 3
  const oneGuess = scan * Math.min(8 * crowding, width ?? Infinity)
  if (opener.length > 0) return oneGuess
  // Four guesses are seldom enough for a large pool, and without a tree there is no total to cut off by.
  const perGuess = limit - clues.length === 4 ? 7 : 0.6
  // Long words split so well that few first guesses come near the best.
  const dismissed = scan * guesses * perGuess * crowding * Math.min(1, poolSize / 3 ** length) ** 3
  return scan + (width ? Math.min(width * oneGuess * 0.3, oneGuess + dismissed) : oneGuess + dismissed)
}

/** Whether a search of this pool could take minutes. Short words split badly, so their pools need not be large. */
const mayBeLong = (size: number, { dictionary: { length, guesses }, feedback }: SearchSetup): boolean =>
  size >= gameOf({ feedback }).feedback.slowFrom ||
  (length < 5 ? size >= 150 : size >= 400 && size * guesses >= 3e6)

/** The time of a part grows about as this power of its size. */
const GROWTH = 2.5
const LONGEST_MEASURED_SCAN = 1
/** How much longer a scan takes by weight, or with terms in any order. */
const WEIGHING = 12
const CROWDED_IN_ANY_ORDER = 2000
const FEW_GUESSES = 25

/** Tries a little of the search. Its time depends on the words more than on their number, so no formula would do. */
export async function measureSearch(
  setup: SearchSetup & Pick<Search, 'playsOn'>,
  { workers, dictionary, onlyIfLong }: Measuring,
): Promise<Cost | undefined> {
  const whole = searchOf(setup)
  const parts =
    whole.opener.length > 0
      ? openingOf(whole, poolAfter(dictionary.answers, setup.clues, setup.commutative)).parts.toSorted(
          (a, b) => b.size - a.size,
        )
      : [{ clues: [], size: setup.poolSize }]
  const [largest] = parts
  if (!largest || (onlyIfLong && !mayBeLong(largest.size, setup))) return undefined

  // The formula is for tiles. Counts leave far larger parts, and terms in any order have a slower search.
  const crowded = setup.commutative
    ? largest.size >= CROWDED_IN_ANY_ORDER
    : largest.size >= gameOf(setup).feedback.crowdedFrom && !setup.width
  const perhapsLong = crowded || estimateSeconds(setup) / workers.count > ASK_ABOVE_SECONDS
  const noLessThan = (seconds: number): Cost => ({ seconds, atLeast: true, perhapsLong })

  // A measurement cannot be stopped inside a scan.
  const scan =
    scanSeconds(largest.size, setup.dictionary) * (setup.weighted || setup.commutative ? WEIGHING : 1)
  if (scan > LONGEST_MEASURED_SCAN) return noLessThan(scan)

  const efforts: Effort[] = []
  async function measure({ rules, start, below }: Search): Promise<boolean> {
    const input = { rules, below, start: { ...start, clues: [...start.clues, ...largest.clues] } }
    efforts.push(await workers.request('measureSearch', input, { dictionary }))
    return efforts.at(-1)!.feasible
  }
  const within = (limit?: number): Search => ({ ...whole, start: { ...whole.start, limit } })

  if (setup.goal === 'worst') {
    let limit = setup.clues.length + largest.clues.length + 1
    while (!(await measure(forSureWin(whole, limit))) && !efforts.at(-1)!.atLeast) limit++
    if (efforts.at(-1)!.feasible) await measure(within(limit))
  } else if (!(await measure(whole)) && setup.playsOn && !efforts[0].atLeast) await measure(within(undefined))

  const scale = sum(parts.map(({ size }) => (size / largest.size) ** GROWTH))
  const seconds = (scale * sum(efforts.map(({ work }) => work))) / WORK_PER_SECOND
  if (!efforts.some(({ atLeast }) => atLeast)) return { seconds }
  // The formula knows nothing of symmetry. Where that leaves few guesses, a search whose narrow form is quick is not long.
  const isSmall = efforts.every(({ feasible, guesses = 0 }) => feasible && guesses <= FEW_GUESSES)
  return { ...noLessThan(seconds), ...(isSmall && { perhapsLong: false }) }
}
