import { sum } from '@shared/statistics/intervals'
import type { Word, Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'

/** Some words that may be the answer, each with a weight above 0. */
export interface WeighedPool {
  words: Words
  weights: number[]
  total: number
}

export interface LikelyMean {
  guess: Word
  /** The mean guesses needed, this one included. */
  mean: number
}

export const TIE = 1e-9
/** The likeliest words are always tried, whatever their letters promise. */
const LIKELIEST = 40

/** What so many equally likely words need beyond trying one and then the right one. It follows optimal play. */
const crowding = (size: number): number => 0.26 * Math.log1p(Math.max(0, size - 2) / 7)

/** The mean guesses that a pool needs, from its weights alone. It is exact for one word or two. */
export function estimatePool({ weights, total }: WeighedPool): number {
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight))
  return 2 - heaviest / total + crowding(total ** 2 / sum(weights.map((weight) => weight ** 2)))
}

/** The places of a pool's words, likeliest first. */
export const byWeight = ({ weights }: WeighedPool): number[] =>
  [...weights.keys()].sort((a, b) => weights[b] - weights[a])

/** About `count` of the guesses: those whose tiles, one by one, tell most. */
function promising(lexicon: Lexicon, pool: WeighedPool, guesses: Words, count: number): Words {
  if (guesses.length <= 2 * count) return guesses
  const { words, weights, total } = pool
  const scaled = weights.map((weight) => (weight * words.length) / total)
  return lexicon.kernel.promising(words, scaled, guesses, count)
}

/** The `count` lowest estimates of some guesses. Among equals, the earlier comes first. */
export function lowestEstimates(
  { kernel }: Lexicon,
  pool: WeighedPool,
  guesses: Words,
  count: number,
): LikelyMean[] {
  const scores = kernel.oddsScores(pool.words, pool.weights, guesses, crowding)
  const lowest: LikelyMean[] = []
  for (let k = 0; k < guesses.length; k++) {
    const mean = 1 + scores[k] / pool.total
    if (mean >= (lowest[count - 1]?.mean ?? Infinity) - TIE) continue
    const place = lowest.findLastIndex((each) => each.mean <= mean + TIE) + 1
    lowest.splice(place, 0, { guess: guesses[k], mean })
    lowest.length = Math.min(count, lowest.length)
  }
  return lowest
}

/**
 * The `count` guesses that look best by the parts that they leave, of the likeliest pool words and about
 * `tried` others. A pool word wins a tie.
 */
export function estimateGuesses(
  lexicon: Lexicon,
  pool: WeighedPool,
  legal: () => Words,
  { tried, count }: { tried: number; count: number },
): LikelyMean[] {
  const places =
    pool.words.length <= LIKELIEST ? undefined : byWeight(pool).slice(0, Math.max(LIKELIEST, tried))
  const likeliest = places?.map((k) => pool.words[k]) ?? pool.words
  const own = lowestEstimates(lexicon, pool, likeliest, count)
  // A word that cannot win needs two guesses at least.
  if (own[0].mean <= 2) return own
  const guesses = new Set([...own.map(({ guess }) => guess), ...promising(lexicon, pool, legal(), tried)])
  return lowestEstimates(lexicon, pool, [...guesses], count)
}
