import type { Word } from './kernel/kernel'
import type { Letter, Lexicon } from './lexicon'

export interface CodedClue {
  guess: Word
  code: number
}

export type WordTest = (word: Word) => boolean

/** A clue's positions by colour. */
export function tilesOf({ length }: Lexicon, code: number): Record<'grey' | 'yellow' | 'green', number[]> {
  const tiles: number[][] = [[], [], []]
  for (let i = 0, rest = code; i < length; i++, rest = Math.floor(rest / 3)) tiles[rest % 3].push(i)
  return { grey: tiles[0], yellow: tiles[1], green: tiles[2] }
}

/** The letters that a clue showed green or yellow, each with its number of such tiles. */
export function foundLetters(lexicon: Lexicon, { guess, code }: CodedClue): Map<Letter, number> {
  const { yellow, green } = tilesOf(lexicon, code)
  const found = new Map<Letter, number>()
  for (const letter of [...yellow, ...green].map((i) => lexicon.letter(guess, i)))
    found.set(letter, (found.get(letter) ?? 0) + 1)
  return found
}

export function keepsGreens(lexicon: Lexicon, { guess, code }: CodedClue): WordTest {
  const { green } = tilesOf(lexicon, code)
  return (word) => green.every((i) => lexicon.letter(word, i) === lexicon.letter(guess, i))
}

/** The official hard mode, for one clue. */
export function obeysHardRules(lexicon: Lexicon, clue: CodedClue): WordTest {
  const greensKept = keepsGreens(lexicon, clue)
  const found = [...foundLetters(lexicon, clue)]
  return (word) => greensKept(word) && found.every((shown) => lexicon.copies(word, shown[0]) >= shown[1])
}
