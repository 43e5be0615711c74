import { CUT_OFF } from '@shared/rules'
import { highest } from '../best'
import { foundLetters, keepsGreens, tilesOf, type WordTest } from '../clue-tests'
import type { Word, Words } from '../kernel/kernel'
import { commonestLetters, countLetters } from '../letter-counts'
import type { Letter, Lexicon } from '../lexicon'
import type { Memory, Position } from '../position'
import type { Chooser, StrategyFunction, StrategyFunctions } from './chooser'

/** One thing that a player remembers of a clue. */
type Lesson = (clue: Position) => WordTest

const notAgain: Lesson = (clue) => (word) => word !== clue.guess

const noAbsentLetter: Lesson = (clue) => {
  const { lexicon, guess, code } = clue
  const found = foundLetters(lexicon, clue)
  const absent = new Uint8Array(lexicon.alphabet.length)
  for (const i of tilesOf(lexicon, code).grey) absent[lexicon.letter(guess, i)] = 1
  for (const letter of found.keys()) absent[letter] = 0
  return (word) => {
    for (let i = 0; i < lexicon.length; i++) if (absent[lexicon.letter(word, i)]) return false
    return true
  }
}

const greensStay: Lesson = (clue) => keepsGreens(clue.lexicon, clue)

const yellowsMove: Lesson = ({ lexicon, guess, code }) => {
  const { yellow } = tilesOf(lexicon, code)
  return (word) => yellow.every((i) => lexicon.letter(word, i) !== lexicon.letter(guess, i))
}

const SAGE = [noAbsentLetter, greensStay, yellowsMove, notAgain]

const applyLessons = (lessons: Lesson[], words: Words, clue: Position): Words =>
  lessons.reduce((left, lesson) => left.filter(lesson(clue)), clue.stillLegal(words))

/** A player's list: the answers that pass its lessons or, once none does, the guesses that do. */
function listMemory(lessons: Lesson[], lexicon: Lexicon): Memory<Words> {
  return {
    start: lexicon.answers,
    learn(list, position) {
      const left = applyLessons(lessons, list, position)
      if (left.length > 0) return left
      return position.clues.reduce((words, clue) => applyLessons(lessons, words, clue), lexicon.guesses)
    },
  }
}

const player = (lessons: Lesson[], lexicon: Lexicon): Chooser<Words> => ({
  memory: listMemory(lessons, lexicon),
  choose: ({ chance, memory }) => chance.pick(memory),
})

/** Copying a long list at each of a hundred turns is slow, so played words stay in it and are drawn again. */
function dopey(lexicon: Lexicon): Chooser<Words> {
  const exact = listMemory([notAgain], lexicon)
  return {
    memory: {
      start: lexicon.answers,
      learn(list, position) {
        const legal = position.stillLegal(list)
        if (legal.length > 2 * CUT_OFF) return legal
        return exact.learn(
          legal.filter((word) => !position.hasPlayed(word)),
          position,
        )
      },
    },
    choose(position) {
      let { chance } = position
      while (position.hasPlayed(chance.pick(position.memory))) chance = chance.branch(-1, -1)
      return chance.pick(position.memory)
    },
  }
}

const picky: StrategyFunction<'picky'> = ({ favourites }, lexicon) => {
  const liked = favourites.map((text) => lexicon.word(text))
  const sage = player(SAGE, lexicon)
  const stillLiked = ({ clues }: Position): Word | undefined =>
    clues
      .reduce<Words>((words, clue) => (words.length > 0 ? applyLessons(SAGE, words, clue) : words), liked)
      .at(0)
  return { ...sage, choose: (position: Position<Words>) => stillLiked(position) ?? sage.choose(position) }
}

interface Freak {
  list: Words
  chosen: Letter[]
  /** The commonest letter of the list that has not been chosen yet. */
  next?: Letter
}

function freaky(lexicon: Lexicon): Chooser<Freak> {
  const sage = listMemory(SAGE, lexicon)
  const freak = (list: Words, chosen: Letter[]): Freak => ({
    list,
    chosen,
    next: commonestLetters(countLetters(lexicon, list)).find((letter) => !chosen.includes(letter)),
  })
  return {
    memory: {
      start: freak(sage.start, []),
      learn: ({ list, chosen, next }, position) =>
        freak(
          sage.learn(list, position),
          next !== undefined && position.by === 'strategy' ? [...chosen, next] : chosen,
        ),
    },
    choose: ({ chance, memory: { list, next } }) =>
      chance.pick(next === undefined ? list : list.filter((word) => lexicon.copies(word, next) > 0)),
  }
}

const doubleFreak = (lexicon: Lexicon): Chooser<Words> => ({
  memory: listMemory(SAGE, lexicon),
  choose({ memory }) {
    const { occurrences } = countLetters(lexicon, memory)
    return highest(memory, (word) => lexicon.sumOverLetters(word, (letter) => occurrences[letter]))
  },
})

export const ladder = {
  blind: (_, lexicon) => player([], lexicon),
  dopey: (_, lexicon) => dopey(lexicon),
  dreamy: (_, lexicon) => player([noAbsentLetter, notAgain], lexicon),
  thoughtful: (_, lexicon) => player([noAbsentLetter, greensStay, notAgain], lexicon),
  sage: (_, lexicon) => player(SAGE, lexicon),
  picky,
  freaky: (_, lexicon) => freaky(lexicon),
  'double-freak': (_, lexicon) => doubleFreak(lexicon),
} satisfies Partial<StrategyFunctions>
