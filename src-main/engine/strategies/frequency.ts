import { sum } from '@shared/statistics/intervals'
import type { Word, Words } from '../kernel/kernel'
import type { Letter, Lexicon } from '../kernel/lexicon'
import type { Position } from '../position/position'
import { highest, indexOfHighest } from './best'
import type { StrategyFunction, StrategyFunctions } from './chooser'
import { commonestLetters, countLetters, rankLetters } from './letter-counts'

type LetterValue = (letter: Letter, i: number) => number

const richestIn = (lexicon: Lexicon, words: Words, value: LetterValue): Word =>
  highest(words, (word) => lexicon.sumOverLetters(word, value))

/** Worth one for each of the first letters of a ranking, as many as a word has tiles. */
function leading({ length, alphabet }: Lexicon, ranking: Letter[]): LetterValue {
  const values = alphabet.map(() => 0)
  for (const letter of ranking.slice(0, length)) values[letter] = 1
  return (letter) => values[letter]
}

function maxFrequency({ lexicon, pool }: Position): Word {
  return richestIn(lexicon, pool, leading(lexicon, commonestLetters(countLetters(lexicon, pool))))
}

function halfFrequency({ lexicon, pool }: Position): Word {
  const nearestHalf = rankLetters(countLetters(lexicon, pool), (count) => Math.abs(2 * count - pool.length))
  return richestIn(lexicon, pool, leading(lexicon, nearestHalf))
}

function knownLetters({ lexicon, clues }: Position): number {
  const known = new Array<number>(lexicon.alphabet.length).fill(0)
  for (const clue of clues)
    for (let i = 0; i < lexicon.length; i++) {
      const letter = lexicon.letter(clue.guess, i)
      known[letter] = Math.max(known[letter], clue.found(letter))
    }
  return sum(known)
}

const sacrifice: StrategyFunction<'sacrifice'> = ({ threshold, share, letters }, lexicon) => {
  const inAnswers = countLetters(lexicon, lexicon.answers)
  const commonest = commonestLetters(inAnswers)
  const knowsTooLittle = (position: Position): boolean =>
    share === undefined
      ? knownLetters(position) <= Math.min(threshold, lexicon.length - 1)
      : position.pool.length > share * lexicon.answers.length

  function letterValue({ pool }: Position, unplayed: boolean[]): LetterValue {
    if (letters === 'top')
      return leading(
        lexicon,
        commonest.filter((letter) => unplayed[letter]),
      )
    if (letters === 'weighted') return (letter) => (unplayed[letter] ? inAnswers.occurrences[letter] : 0)
    const { at } = countLetters(lexicon, pool)
    return (letter, i) => (unplayed[letter] ? at(letter, i) : 0)
  }

  /** Ties go by dictionary order alone. The kernel adds the values up, since every legal guess is tried. */
  function richestGuess(position: Position, unplayed: boolean[]): Word {
    const { legal } = position
    const value = letterValue(position, unplayed)
    const values = new Float32Array(2 * unplayed.length * lexicon.length)
    for (let tile = 0; 2 * tile < values.length; tile++)
      values[2 * tile] = value(Math.floor(tile / lexicon.length), tile % lexicon.length)
    return legal[indexOfHighest(lexicon.kernel.sumTiles(legal, values), 0, legal.length)]
  }

  const byUnplayed = new Map<string | undefined, Word>()

  return (position) => {
    if (!knowsTooLittle(position)) return maxFrequency(position)
    const played = position.clues.map(({ guess }) => guess)
    const unplayed = countLetters(lexicon, played).occurrences.map((count) => count === 0)
    // Unless the pool or the rules have a say, the same letters left always give the same word.
    const key = position.rules === 'normal' && letters !== 'positional' ? unplayed.join() : undefined
    const word = byUnplayed.get(key) ?? richestGuess(position, unplayed)
    if (key) byUnplayed.set(key, word)
    const testsNewLetter = lexicon.sumOverTiles(word, (letter) => Number(unplayed[letter])) > 0
    return testsNewLetter ? { sacrifice: word } : maxFrequency(position)
  }
}

const letterSum: StrategyFunction<'letter-sum'> = ({ table }, lexicon) => {
  const fixed = countLetters(lexicon, lexicon.answers)
  return ({ pool }) => {
    const { containing } = table === 'live' ? countLetters(lexicon, pool) : fixed
    return richestIn(lexicon, pool, (letter) => containing[letter])
  }
}

/** Weights come on any scale, so they are compared as shares of the largest, where a tie means a tie. */
function mostCommon({ lexicon, pool }: Position): Word {
  const heaviest = pool.reduce((most, word) => Math.max(most, lexicon.weight(word)), 0)
  return highest(pool, (word) => heaviest && lexicon.weight(word) / heaviest)
}

export const frequency = {
  'max-frequency': () => maxFrequency,
  'half-frequency': () => halfFrequency,
  sacrifice,
  'letter-sum': letterSum,
  'most-common': () => mostCommon,
} satisfies Partial<StrategyFunctions>
