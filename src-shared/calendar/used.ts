import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { indexOfWord, type Dictionary, type DictionaryFacts } from '../dictionary/dictionary'
import { allows, type Variation } from '../game/variants'
import { puzzleOfDate, type Day } from './day'

/** What a regular knows on the day of a puzzle. */
export interface Past {
  on: string
  /** The answers before it, the earliest first. */
  days: Day[]
}

/** What a result says of the past that it took into account. */
export interface Remembered {
  /** The puzzle's day, where earlier answers count, even if the calendar has none. */
  on?: string
  past: { days: number; until: string } | null
  /** For the result's words that have been the answer, when that last was. */
  used: Record<string, string>
}

/** The calendar is of one game. A saved list that has taken its dictionary's name has no odds, and that of a day knows its past. */
export const hasPast = (game: Variation, { odds, name }: Pick<DictionaryFacts, 'odds' | 'name'>): boolean =>
  Boolean(odds) && /^(builtin:)?daily(?![\w-])/.test(name) && !game.variant && allows(game, 'study')

export const pastOf = (days: readonly Day[], on: string): Past => ({
  on,
  days: days.filter(({ date }) => date < on),
})

/** The editor's habits change, so a day counts half as much after so many more. */
const HALF_LIFE = 120
/** A used word's weight grows evenly with the days since, and its factor is for one of this age. */
const AGE = 1000
/** Each factor before any day has been seen, and the picks that this guess is worth. */
const FIRST_GUESS = { used: { factor: 0.05, picks: 0.25 }, minor: { factor: 1, picks: 2 } }

/**
 * The weights after some days. Fresh words of the heaviest weight keep it. Used words, and the fresh `minor`
 * ones, each get a factor: how often they were picked, over how often their weight said that they would be.
 */
export function weightsAfter(
  { answers, weights = [] }: Pick<Dictionary, 'answers' | 'weights'>,
  { on, days }: Past,
): number[] {
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight))
  const lastUsed = new Map<number, number>()
  const kindOf = (word: number): keyof typeof held =>
    lastUsed.has(word) ? 'used' : weights[word] < heaviest ? 'minor' : 'main'
  const held = { main: 0, minor: 0, used: 0 }
  for (let word = 0; word < weights.length; word++)
    held[weights[word] < heaviest ? 'minor' : 'main'] += weights[word]
  const picks = { main: 0, minor: 0, used: 0 }
  const due = { minor: 0, used: 0 }
  /** Each used word's weight times its puzzle's number, summed, which gives their ages on any day. */
  let moment = 0

  for (const { puzzle, word: text } of days) {
    const word = indexOfWord(answers, text)
    if (word < 0) continue
    const kind = kindOf(word)
    const counts = 0.5 ** ((days.at(-1)!.puzzle - puzzle) / HALF_LIFE)
    picks[kind] += counts
    if (kind === 'main') {
      due.minor += (counts * held.minor) / held.main
      due.used += (counts * (held.used * puzzle - moment)) / AGE / held.main
    }
    held[kind] -= weights[word]
    held.used += weights[word]
    moment += weights[word] * (puzzle - (lastUsed.get(word) ?? 0))
    lastUsed.set(word, puzzle)
  }

  const [used, minor] = (['used', 'minor'] as const).map((kind) => {
    const guess = FIRST_GUESS[kind]
    return Math.min(1, (picks[kind] + guess.picks) / (due[kind] + guess.picks / guess.factor))
  })
  const now = puzzleOfDate(on)
  const after = weights.map((weight) => (weight < heaviest ? weight * minor : weight))
  for (const [word, puzzle] of lastUsed)
    after[word] = weights[word] * Math.min(minor, (used * (now - puzzle)) / AGE)
  return after
}

/** The dictionary as a regular weighs it. Whatever plays or values by weight needs to know nothing more. */
export function knowing(dictionary: Dictionary, past?: Past): Dictionary {
  if (!past?.days.length) return dictionary
  const known = [dictionary.hash, past.on, ...past.days.map(({ puzzle, word }) => puzzle + word)].join()
  return {
    ...dictionary,
    hash: bytesToHex(sha256(utf8ToBytes(known))),
    weights: weightsAfter(dictionary, past),
  }
}

export function remembered(past: Past | undefined, words: readonly string[]): Remembered {
  const { on, days = [] } = past ?? {}
  const wanted = new Set(words)
  return {
    on,
    past: days.length > 0 ? { days: days.length, until: days.at(-1)!.date } : null,
    used: Object.fromEntries(
      days.filter(({ word }) => wanted.has(word)).map(({ word, date }) => [word, date]),
    ),
  }
}
