import { whyUntrue } from '@shared/dictionary/equation'
import { spellingOf } from '@shared/dictionary/import-options'
import { isSpelt, lengthOf, spell } from '@shared/basics/letters'
import { splitPatterns, splitTarget } from '@shared/game/boards'
import { demand, gameOf, presetOf, type Variation } from '@shared/game/variants'
import { InputError } from '@shared/basics/input-error'
import { BOUNDS, outOfBounds } from '@shared/basics/numbers'
import type { Clue } from '@shared/game/pattern'
import { readVariation, type GameFlags } from './game'

export interface ScoreFlags extends GameFlags {
  symbols?: boolean
  language?: string
  foldAccents?: boolean
  keep?: string
}

export const SCORED_GAME = { needs: 'target' } as const

function readLetters(typed: string, flags: ScoreFlags, { variant, feedback }: Variation): string {
  const { dictionary } = presetOf(variant)
  const spelling = {
    ...flags,
    ...spellingOf({ language: flags.language }),
    // Codes of digits are what counts are usually played on.
    symbols: flags.symbols || feedback !== undefined || dictionary !== presetOf().dictionary,
    equations: dictionary === 'equations',
  }
  const word = spell(typed, spelling)
  const untrue = spelling.equations && whyUntrue(word)
  if (untrue) throw new InputError(`"${typed}" ${untrue}.`)
  if (!isSpelt(word, spelling))
    throw new InputError(`"${typed}" is not a word. Use letters only, or take digits and signs.`, {
      setting: 'symbols',
    })
  const problem = outOfBounds(`The length of "${typed}"`, lengthOf(word), BOUNDS.length)
  if (problem) throw new InputError(problem)
  return word
}

export function scoreTyped(
  typedGuess: string,
  typedAnswer: string,
  flags: ScoreFlags,
): Clue & { answer: string; patterns?: (string | null)[] } {
  const variation = readVariation(flags)
  demand(variation, SCORED_GAME.needs)
  const { boards, reply } = gameOf(variation)
  const guess = readLetters(typedGuess, flags, variation)
  const answers = splitTarget(typedAnswer, boards).map((typed) => {
    const answer = readLetters(typed, flags, variation)
    if (lengthOf(guess) === lengthOf(answer)) return answer
    throw new InputError(
      `"${typedGuess}" has ${lengthOf(guess)} letters and "${typed}" has ${lengthOf(answer)}. Give two words of one length.`,
    )
  })
  if (answers.length !== boards)
    throw new InputError(`There are ${boards} boards. Give an answer for each, with + between them.`)
  const { target, ...clue } = reply(guess, answers.join('+'), [], [])
  const patterns = splitPatterns(clue.pattern)
  return { ...clue, answer: target, ...(boards > 1 && { patterns }) }
}
