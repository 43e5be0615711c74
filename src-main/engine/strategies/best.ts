import type { Choosing, Metric, Word, Words } from '../kernel/kernel'
import type { Position } from '../position/position'

const TIE = 1e-9

/** The first of the highest. */
export function indexOfHighest(values: Float32Array, from: number, end: number): number {
  let index = from
  for (let k = from, highest = values[from]; k < end; k++)
    if (values[k] > highest) highest = values[(index = k)]
  return index
}

/** The first word among those tied for the lowest score. */
export function lowest(words: Words, score: (word: Word) => number): Word {
  const scores = words.map(score)
  const least = scores.reduce((low, each) => (each < low ? each : low), Infinity)
  const tied = least + TIE * Math.max(1, Math.abs(least))
  return words[scores.findIndex((each) => each <= tied)]
}

export const highest = (words: Words, score: (word: Word) => number): Word =>
  lowest(words, (word) => -score(word))

/** The first of some guesses to split the pool best. */
export const bestSplit = (
  { lexicon, pool }: Position,
  guesses: Words,
  metric: Metric,
  choosing?: Choosing,
): Word => lexicon.kernel.bestSplits(pool, guesses, metric, choosing)[0]

/** The legal guesses still to be scored once the pool's own words have been. */
function otherGuesses({ pool, legal }: Position): Words {
  // Scoring a few words twice costs less than sifting them out.
  if (pool.length < 100 || 4 * pool.length < legal.length) return legal
  const inPool = new Set(pool)
  return legal.filter((word) => !inPool.has(word))
}

/** The legal guess that splits the pool best. A pool word wins a tie. */
export const bestLegalSplit = (position: Position, metric: Metric, weights?: number[]): Word =>
  bestSplit(position, position.pool, metric, { others: () => otherGuesses(position), weights })
