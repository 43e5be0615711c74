import type { Word } from '../kernel/kernel'
import type { Position } from '../position/position'
import { bestSplit, highest } from './best'
import type { StrategyFunctions } from './chooser'
import { countLetters } from './letter-counts'
import { EXPECTED_SIZE, LARGEST_PART } from './metrics'
import { SAFE_SEARCH_WORDS, safestPoolWord } from './safe-search'

const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1)

function wordProbability({ lexicon, pool }: Position): Word {
  const { at, occurrences } = countLetters(lexicon, pool)
  return highest(pool, (word) => {
    // Fifteen tiles reach 10^170 at most, so one logarithm of the product will do.
    let product = 1
    for (let i = 0; i < lexicon.length; i++) {
      const letter = lexicon.letter(word, i)
      product *= at(letter, i) * occurrences[letter]
      if (lexicon.repeatsLetter(word)) product /= factorial(lexicon.copies(word, letter)) ** 2
    }
    return Math.log(product)
  })
}

function hybrid(position: Position, above: number): Word {
  const { lexicon, pool } = position
  if (pool.length > above) return wordProbability(position)
  const tied = lexicon.kernel.bestSplits(pool, pool, EXPECTED_SIZE, { ties: true })
  return tied.length === 1 ? tied[0] : bestSplit(position, tied, LARGEST_PART)
}

export const probability = {
  'word-probability': () => wordProbability,
  hybrid:
    ({ above }) =>
    (position) =>
      hybrid(position, above),
  'hybrid-safe':
    ({ above }) =>
    (position) =>
      position.pool.length <= SAFE_SEARCH_WORDS ? safestPoolWord(position) : hybrid(position, above),
} satisfies Partial<StrategyFunctions>
