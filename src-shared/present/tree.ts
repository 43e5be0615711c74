import { capitals, inDictionaryOrder } from '../basics/letters'
import type { Clue } from '../game/pattern'
import { answersOf, branchesOf, gamesByAnswer, type Tree } from '../game/tree'
import { plural } from '../basics/format'
import type { CsvRow, Outline, Section } from './presentation'

/** One pattern of a tree's guess: the words that give it, and what to play next. */
export interface Fork {
  clue: Clue
  words: string[]
  play: string
  /** What can follow that guess. */
  tree: Tree
}

/** The largest group first. */
export const forksOf = (parent: Tree): Fork[] =>
  branchesOf(parent).map(({ pattern, tree }) => ({
    clue: { guess: parent.guess, pattern },
    words: inDictionaryOrder(answersOf(tree)),
    play: tree.guess,
    tree,
  }))

/** Whether nothing follows: the guess is the one word left. */
export const isLeaf = ({ next }: Tree): boolean => Object.keys(next).length === 0

export const describeFork = ({ tree, words, play }: Fork, noun = 'word'): string =>
  isLeaf(tree) && words.length === 1
    ? capitals(play)
    : `${plural(words.length, noun)}: play ${capitals(play)}`

export const outlineOf = (parent: Tree): Outline[] =>
  forksOf(parent).map((fork) => ({
    clue: fork.clue,
    text: describeFork(fork),
    ...(!isLeaf(fork.tree) && { words: fork.words.map(capitals).join(' ') }),
    under: outlineOf(fork.tree),
  }))

/** Each line with its depth, for a front that indents. */
export const outlineLines = (outline: readonly Outline[], depth = 0): (Outline & { depth: number })[] =>
  outline.flatMap((line) => [{ ...line, depth }, ...outlineLines(line.under, depth + 1)])

export const wholeTreeSection = (tree: Tree): Section => ({
  title: 'The whole tree',
  note: `Play ${capitals(tree.guess)}, and find its colours below. Each line gives the words that are left and what to play next; a word by itself is the answer.`,
  // It takes as long as a short search, and the terminal never reads it.
  get outline(): Outline[] {
    return outlineOf(tree)
  },
  inBrief: '',
})

export const gameRows = (tree: Tree, length: number): CsvRow[] =>
  gamesByAnswer(tree, length).map(([word, game]) => ({
    word,
    guesses: game.length,
    game: game.map(({ guess }) => guess).join(' '),
  }))
