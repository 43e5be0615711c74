import type { Metric, Word, Words } from './kernel/kernel'
import type { Position } from './position'

const TIE = 1e-9

/** Whether a score ties with the lowest of some scores. */
function tiesWithLowest(scores: ArrayLike<number>): (score: number) => boolean {
  let lowest = Infinity
  for (let k = 0; k < scores.length; k++) if (scores[k] < lowest) lowest = scores[k]
  const tied = lowest + TIE * Math.max(1, Math.abs(lowest))
  return (score) => score <= tied
}

/** The first word among those tied for the lowest score. */
export function lowest(words: Words, score: (word: Word) => number): Word {
  const scores = words.map(score)
  return words[scores.findIndex(tiesWithLowest(scores))]
}

export const highest = (words: Words, score: (word: Word) => number): Word =>
  lowest(words, (word) => -score(word))

/** The guesses tied for the best split of the pool, up to the first that tells all its words apart. */
export function bestSplits({ lexicon, pool }: Position, guesses: Words, metric: Metric): Words {
  if (guesses.length === 1) return guesses
  const scores = lexicon.kernel.splitScores(pool, guesses, metric)
  const isBest = tiesWithLowest(scores)
  const best: Word[] = []
  for (let k = 0; k < scores.length; k++) if (isBest(scores[k])) best.push(guesses[k])
  return best
}

/** The legal guesses still to be scored once the pool's own words have been. */
export function otherGuesses({ pool, legal }: Position): Words {
  // Scoring a few words twice costs less than sifting them out.
  if (pool.length < 100) return legal
  const inPool = new Set(pool)
  return legal.filter((word) => !inPool.has(word))
}

/** The legal guess that splits the pool best. A pool word wins a tie. */
export function bestLegalSplit(position: Position, metric: Metric): Word {
  const { lexicon, pool } = position
  const [poolWord] = bestSplits(position, pool, metric)
  // Nothing beats a perfect split, and most small pools hold one.
  if (lexicon.kernel.partition(pool, poolWord).length === pool.length) return poolWord
  const [anyWord] = bestSplits(position, otherGuesses(position), metric)
  return anyWord === undefined ? poolWord : bestSplits(position, [poolWord, anyWord], metric)[0]
}
