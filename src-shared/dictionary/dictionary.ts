import type * as z from 'zod'
import { InputError, nearestChoice } from '../basics/input-error'
import type { dictionaryChoiceSchema } from '../game/schema'
import { allows, presetOf, type Variation } from '../game/variants'
import { whyUntrue } from './equation'
import { byCodePoint, isSpelt, lengthOf, spell, type Spelling } from '../basics/letters'
import { nounBySpelling } from './generated'
import type { dictionaryFactsSchema, dictionarySchema } from './stored'
import { plural } from '../basics/format'

export const DEFAULT_DICTIONARY = 'wordle'
export const DAILY_DICTIONARY = 'daily'
/** `daily` as a regular weighs it today. A date may stand for `today`. */
export const TODAYS_DICTIONARY = 'daily-today'
/** The words that a person is taken to know. */
export const EVERYDAY_DICTIONARY = 'everyday'
export const DEFAULT_LENGTH = 5

/** Wherever a person is playing. An adversary has no odds, so it keeps the list that it was made with. */
export function dictionaryToPlay(variation: Variation): string {
  const { dictionary } = presetOf(variation.variant)
  return dictionary === DEFAULT_DICTIONARY && allows(variation, 'target') ? DAILY_DICTIONARY : dictionary
}

export const SIDES = ['answers', 'guesses'] as const
export type Side = (typeof SIDES)[number]

/** Distinct words in dictionary order. */
export interface WordList {
  words: string[]
  /** One per word, in a weighted list. */
  weights?: number[]
  spelling: Spelling
}

export type Dictionary = z.output<typeof dictionarySchema>
export type DictionaryChoice = z.output<typeof dictionaryChoiceSchema>
export type DictionaryFacts = z.output<typeof dictionaryFactsSchema>
export type DictionaryTraits = Pick<DictionaryFacts, 'open' | 'odds'>
export type Reading = NonNullable<DictionaryFacts['reading']>

/** A dictionary that can be chosen by its id. */
export interface DictionaryEntry extends DictionaryTraits {
  id: string
  title: string
  credit: string
  origin: 'built-in' | 'catalogue' | 'imported'
  /** The file that it was imported from. */
  source?: string
  /** The dictionary whose guesses it took. */
  guessesOf?: string
  /** Its ids before it was renamed, by which older results know it. */
  formerly?: string[]
  /** A short list's words as its file had them. */
  order?: string[]
  weighted: boolean
  /** Its words are worked out, and are numbers or equations. */
  generated?: true
  lengths: { length: number; answers: number; guesses: number }[]
}

export const wholeDictionary = (id: string): DictionaryChoice => ({ answers: id, guesses: id })

/** The usual length if a list has it, and otherwise the one with most of its words. */
export function usualLength({ lengths }: Pick<DictionaryEntry, 'lengths'>): number {
  if (lengths.some(({ length }) => length === DEFAULT_LENGTH)) return DEFAULT_LENGTH
  return lengths.reduce((most, each) => (each.answers > most.answers ? each : most)).length
}

/** The same for dictionaries that differ only by the words that joined them for one job. */
export const listedHashOf = ({ hash, listedHash }: DictionaryFacts): string => listedHash ?? hash

/** A word's index in a list in dictionary order, or -1. */
export function indexOfWord(words: readonly string[], word: string): number {
  let [low, high] = [0, words.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (byCodePoint(words[middle], word) < 0) low = middle + 1
    else high = middle
  }
  return words[low] === word ? low : -1
}

/** What is wrong with the length of a typed word, if anything. `role` names the word. */
export function lengthFault(
  { length, spelling }: Dictionary,
  typed: string,
  role: string,
): string | undefined {
  const letters = lengthOf(spell(typed, spelling))
  if (letters === length) return undefined
  return `The ${role} "${typed}" has ${plural(letters, spelling.symbols ? 'symbol' : 'letter')}, but this dictionary's ${nounBySpelling(spelling)}s have ${length}.`
}

/** The nearest of the guesses, if any is near. An answer wins a tie, and the likelier of two answers. */
export function nearestWord({ answers, guesses, weights }: Dictionary, word: string): string | undefined {
  const order = weights && [...answers.keys()].sort((a, b) => weights[b] - weights[a])
  return nearestChoice(word, [...(order?.map((k) => answers[k]) ?? answers), ...guesses])
}

/** Whether a word, as the dictionary spells it, could be one of its guesses. */
export const couldBeGuess = ({ length, spelling }: Dictionary, word: string): boolean =>
  lengthOf(word) === length && (spelling.equations ? !whyUntrue(word) : isSpelt(word, spelling))

/** Where the words are equations, why a typed one is not a true one. `role` names it. */
export function equationFault({ spelling }: Dictionary, typed: string, role: string): string | undefined {
  const why = spelling.equations && whyUntrue(spell(typed, spelling))
  return why ? `The ${role} "${typed}" ${why}.` : undefined
}

function readListed(dictionary: Dictionary, typed: string, role: string, mayBeUnlisted: boolean): string {
  // The guesses may come from a list that is spelt in another way than the answers.
  if (indexOfWord(dictionary.guesses, typed) >= 0) return typed
  const word = spell(typed, dictionary.spelling)
  if (indexOfWord(dictionary.guesses, word) >= 0) return word
  const nearest = nearestWord(dictionary, word)
  const hint = nearest ? ` Did you mean "${nearest}"?` : ''
  const fault = lengthFault(dictionary, typed, role) ?? equationFault(dictionary, typed, role)
  if (fault) throw new InputError(fault + hint)
  const cause = `The ${role} "${typed}" is not in the dictionary.`
  if (mayBeUnlisted && couldBeGuess(dictionary, word))
    throw new InputError(`${cause}${hint} If your game accepts it, use it anyway.`, {
      setting: 'allowUnlisted',
    })
  throw new InputError(cause + (hint || ' Choose one that is.'))
}

/** A typed word that must be among the guesses. The error offers the nearest. */
export const readWord = (dictionary: Dictionary, typed: string, role: string): string =>
  readListed(dictionary, typed, role, false)

/** As `readWord`, for a word that is played. The error offers to open the dictionary too. */
export const readGuess = (dictionary: Dictionary, typed: string, role = 'guess'): string =>
  readListed(dictionary, typed, role, true)
