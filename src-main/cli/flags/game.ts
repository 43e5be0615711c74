import type { Command } from 'commander'
import { FEEDBACKS } from '@shared/game/feedback'
import { HOSTS } from '@shared/game/hiding'
import { COLOUR_BOUNDS, coloursOf, pegsList, USUAL_COLOURS } from '@shared/dictionary/pegs'
import { VARIANT_NAMES, withPreset, type Variation } from '@shared/game/variants'
import { InputError, optionalChoice } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber, parseNumber } from '@shared/basics/numbers'
import { SHARED } from '../groups'

export const GAME_FLAGS = {
  variant: ['<game>', `${VARIANT_NAMES.join(', ')}; other flags override it (default: wordle)`],
  boards: ['<n>', 'boards played at once (default: 1)'],
  host: ['<host>', 'fixed, or an adversary that keeps the largest part (default: fixed)'],
  feedback: ['<kind>', `the reply: ${FEEDBACKS.join(', ')} (default: tiles)`],
  colours: ['<n>', `of the dictionary pegs, up to ${COLOUR_BOUNDS.max} (default: ${USUAL_COLOURS})`],
} as const

export const addCommutativeFlags = (command: Command): Command =>
  command
    .optionsGroup(SHARED.game)
    .option('--commutative', 'an equation’s terms may be reordered, as when you play')
    .option('--no-commutative', 'only the equation itself wins, as in runs')

export type GameFlags = Partial<Record<keyof typeof GAME_FLAGS, string>> & { commutative?: boolean }

export const readVariation = (flags: GameFlags): Variation =>
  withPreset({
    variant: optionalChoice('--variant', flags.variant, VARIANT_NAMES),
    boards: optionalNumber('--boards', flags.boards, BOUNDS.boards),
    host: optionalChoice('--host', flags.host, HOSTS),
    feedback: optionalChoice('--feedback', flags.feedback, FEEDBACKS),
    commutative: flags.commutative,
  })

/** The same lists, with any pegs among them in the colours that were asked for. */
export function withColours(lists: readonly string[], typed?: string): readonly string[] {
  if (typed === undefined) return lists
  const pegs = pegsList(parseNumber('--colours', typed, COLOUR_BOUNDS))
  if (!lists.some(coloursOf))
    throw new InputError('--colours is for the dictionary pegs. Add --variant mastermind, or leave it out.')
  return lists.map((list) => (coloursOf(list) ? pegs : list))
}
