// The rows of the contract test: every command that takes a game, and every game on a small list.
import { gameOf, presetOf, VARIANT_NAMES, withPreset } from '@shared/game/variants'

export const takes = (command, flag) => command.options.some(({ long }) => long === flag)

export const takesSetup = (command) =>
  ['--variant', '--rules', '--dictionary'].some((flag) => takes(command, flag))

export const takesId = (command) => command.registeredArguments.some((each) => /^ids?$/.test(each.name()))

const withSubcommands = (command, before = []) => {
  const path = [...before, command.name()]
  return [
    { path, name: path.join(' '), command },
    ...command.commands.flatMap((each) => withSubcommands(each, path)),
  ]
}

export const ALL_COMMANDS = Object.values(
  import.meta.glob('../../../src-main/cli/commands/*.ts', { eager: true }),
).flatMap(({ command }) => withSubcommands(command))

export const COMMANDS = ALL_COMMANDS.filter(
  ({ command }) => takesSetup(command) || takesId(command) || takes(command, '--run'),
)

/** A game whose terms may stand in any order is played both ways. */
export const GAMES = VARIANT_NAMES.flatMap((variant) =>
  (presetOf(variant).commutative ? [false, true] : [undefined]).map((commutative) => ({
    name: variant + (commutative ? ', in any order' : ''),
    variant,
    commutative,
    ...gameOf(withPreset({ variant, commutative })),
    flags: [
      '--variant',
      variant,
      ...({ true: ['--commutative'], false: ['--no-commutative'] }[commutative] ?? []),
    ],
  })),
)

export const WORDS =
  'fight light might night sight tight wight crane crate grate trace slate stale least feast mound'.split(' ')
/** The shortest words of a generated dictionary that still make a game. */
const SHORT = { pegs: 3, digits: 3, primes: 3, equations: 5 }
const ANSWERS = 12

/** A dozen answers from the game's own dictionary, and a few more words that are only guesses. */
export function smallList({ variant, commutative }, { json, file }, weighted) {
  const { dictionary } = presetOf(variant)
  const length = SHORT[dictionary]
  const all = length ? json('words', dictionary, '--length', `${length}`).words : WORDS
  // Only the generated equations have terms to put in another order. They have no weights, and all are answers.
  if (commutative) return { answers: all, others: all.slice(-1), flags: ['--length', `${length}`] }
  const [answers, others] = [all.slice(0, ANSWERS), all.slice(ANSWERS, ANSWERS + 4)]
  const lines = answers.map((word, k) => (weighted ? `${word},${(k + 1) ** 2}` : word))
  const list = file(
    length ? 'codes.csv' : 'words.csv',
    [weighted ? 'word,weight' : 'word', ...lines].join('\n'),
  )
  const guesses = length ? dictionary : file('guesses.txt', others.join('\n'))
  const flags = ['--answers', list, '--guesses', guesses, ...(length ? ['--symbols'] : [])]
  return { answers, others, list, flags }
}
