import { readGuess, readWord, type Dictionary } from '@shared/dictionary/dictionary'
import { parseReply, type Clue } from '@shared/game/pattern'
import { demand, variationOf, type Variation } from '@shared/game/variants'
import { atField, InputError } from '@shared/basics/input-error'
import { validate } from '@shared/game/schema'
import { settingsInputSchema, type SettingsInput } from '@shared/input/settings'
import type { Settings } from '@shared/jobs/settings'
import { whyMisshapen } from '@shared/assistant/clue-shape'
import {
  needsWeights,
  parseStrategy,
  printStrategy,
  type Played,
  type Strategy,
} from '@shared/strategies/strategy'
import { nounOf } from '@shared/dictionary/generated'
import type { Uses } from '../lab'
import type { ChosenDictionary } from '../lists/lists'
import { admit } from '../lists/unlisted'
import { checkBoards, checkPlayable } from './variation'

/** Short enough to type again. */
export const freshSeed = (): number => Math.floor(Math.random() * 1e9)

/** The strategy as a set-up holds it, once it is known to be playable on this dictionary. */
export function readStrategy(strategy: Strategy, { dictionary, facts }: ChosenDictionary): Played {
  if (needsWeights(strategy) && !facts.weighted)
    throw new InputError(
      `${printStrategy(strategy)} needs to know how common each ${nounOf(facts.name)} is, and ${facts.name} has no weights. Use a weighted dictionary, such as everyday.`,
    )
  const options = Object.entries(strategy.options).map(([key, value]) => [
    key,
    typeof value === 'object' ? value.map((word) => readWord(dictionary, word, 'word')) : value,
  ])
  const { name, script } = strategy
  return {
    strategy: printStrategy({ name, options: Object.fromEntries(options) }),
    ...(script && { script }),
  }
}

export const readOpener = (opener: readonly string[], dictionary: Dictionary): string[] =>
  opener.map((word) => readGuess(dictionary, word, 'opener'))

/** Typed clues, which must have the shape of this game's. */
export function readClues(dictionary: Dictionary, typed: readonly Clue[], variation: Variation): Clue[] {
  const clues = typed.map(({ guess, pattern }) => ({
    guess: readGuess(dictionary, guess),
    pattern: parseReply(pattern),
  }))
  const why = whyMisshapen(clues, variation)
  if (why) throw new InputError(why)
  return clues
}

export const readClue = (dictionary: Dictionary, typed: Clue): Clue => readClues(dictionary, [typed], {})[0]

/** Checks one set-up and loads its dictionary. An open one gains the opener and the words `played`. */
export async function resolveGame(
  lab: Uses<'lists' | 'scripts'>,
  input: SettingsInput,
  played: readonly string[] = [],
): Promise<{ settings: Settings; dictionary: Dictionary }> {
  const { length, script, seed = freshSeed(), ...typed } = validate(settingsInputSchema, input)
  const scripts = await lab.scripts.namedBy([typed.strategy], script ? [script] : [])
  const parsed = atField('strategy', () => parseStrategy(typed.strategy, scripts))
  const chosen = admit(await lab.lists.dictionary(typed.dictionary, length), [...typed.opener, ...played])
  const strategy = atField('strategy', () => readStrategy(parsed, chosen))
  const opener = atField('opener', () => readOpener(typed.opener, chosen.dictionary))
  const settings = { ...typed, ...variationOf(typed), dictionary: chosen.facts, ...strategy, opener, seed }
  checkBoards(settings, chosen)
  checkPlayable(settings)
  return { settings, dictionary: chosen.dictionary }
}

/** As `resolveGame`, for the studies that need one hidden word and coloured tiles. */
export const resolveSettings: typeof resolveGame = async (lab, input, played) => {
  demand(input, 'study')
  return resolveGame(lab, input, played)
}
