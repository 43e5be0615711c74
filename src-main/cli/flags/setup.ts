import { Option, type Command } from 'commander'
import { DEFAULT_DICTIONARY, dictionaryToPlay, type DictionaryChoice } from '@shared/dictionary/dictionary'
import { placesGuesses } from '@shared/dictionary/import-options'
import { DEFAULT_LIMIT, RULES } from '@shared/game/rules'
import { asPlayed, demand, presetOf, usualLimit, variationOf } from '@shared/game/variants'
import type { ExperimentInput } from '@shared/input/experiment'
import { InputError, parseChoice } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber, parseRange } from '@shared/basics/numbers'
import type { SettingsInput } from '@shared/input/settings'
import { DEFAULT_STRATEGY } from '@shared/strategies/registry'
import type { Uses } from '../../lab/lab'
import type { CommonFlags, Games } from '../command'
import { OWN_FLAGS, SHARED } from '../groups'
import { tell } from '../output'
import { addCommutativeFlags, GAME_FLAGS, readVariation, withColours } from './game'
import { addImportFlags, openList, type ImportFlags } from './list'
import { addProgramTerms, readPrograms, readScripts, type ProgramFlags } from './scripts'

const FLAGS = {
  ...GAME_FLAGS,
  dictionary: [
    '<id>',
    `a built-in or saved dictionary (default: ${DEFAULT_DICTIONARY}; ${dictionaryToPlay({})} for a game that you play)`,
  ],
  answers: ['<list>', "instead: a file, a dictionary's id, or ID:guesses"],
  guesses: ['<list>', 'the other allowed guesses'],
  length: ['<n>', "letters in a word, 2 to 15 (default: the list's only length, or 5)"],
  top: ['<n>', 'only the most frequent answers of a weighted list'],
  rules: ['<rules>', `${RULES.join(', ')} (default: normal)`],
  limit: ['<n>', `more guesses than this is a loss (default: ${DEFAULT_LIMIT})`],
  strategy: ['<spec>', `name:option=value,…; see "guesswork strategies" (default: ${DEFAULT_STRATEGY})`],
  script: ['<file>', 'a strategy of your own, in JavaScript or TypeScript'],
  program: ['<command>', 'a solver in any language'],
  opener: ['<words>', 'the first guesses, as a,b'],
  seed: ['<n>', 'fixes every random choice (default: a fresh seed)'],
} as const

export type Reading = Uses<'lists' | 'scripts' | 'workers'>

export const SETUP_FLAGS = Object.keys(FLAGS)

type SetupFlag = keyof typeof FLAGS
export type SetupFlags = Partial<Record<SetupFlag, string[]>> & {
  allowUnlisted?: boolean
  commutative?: boolean
  plays?: Games
} & ProgramFlags &
  ImportFlags &
  CommonFlags

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

/** Taken with a remark, so that a script can give the same flags to every command. */
class IdleOption extends Option {
  override attributeName(): string {
    return 'idle'
  }
}

const groupOf = (flag: string): string =>
  flag in GAME_FLAGS
    ? SHARED.game
    : ['strategy', 'script', 'program', 'opener'].includes(flag)
      ? SHARED.player
      : SHARED.setup

export const ANY_GAME: Games = {}
export const OWN_GAME: Games = { own: true }
export const STUDIED_GAME: Games = { needs: 'study' }

/**
 * Adds the set-up flags, but for those that mean nothing to this command. `helps` makes some its own.
 * What it `plays` arrives among its flags, so that its refusals and its help cannot disagree.
 */
export function addSetupFlags(
  command: Command,
  plays: Games,
  without: SetupFlag[] = [],
  helps: Partial<Record<string, string>> = {},
): Command {
  for (const [flag, [value, help]] of Object.entries(FLAGS))
    if (!without.includes(flag === 'script' || flag === 'program' ? 'strategy' : (flag as SetupFlag)))
      command
        .optionsGroup(helps[flag] ? OWN_FLAGS : groupOf(flag))
        .option(`--${flag} ${value}`, helps[flag] ?? help, collect)
    else if (['strategy', 'script', 'program', 'seed'].includes(flag))
      command
        .addOption(new IdleOption(`--${flag} ${value}`).hideHelp())
        .on(`option:${flag}`, () => tell(`--${flag} has no effect on ${command.name()}.`))
  if (!without.includes('strategy')) addProgramTerms(command)
  command
    .optionsGroup(SHARED.setup)
    .option('--allow-unlisted', 'take any letters as a clue, an opener or a reviewed guess')
  if (!without.includes('variant')) addCommutativeFlags(command)
  return addImportFlags(command.setOptionValue('plays', plays))
}

/** `salet,crony` or `salet crony`. */
export const splitWords = (text: string): string[] => text.split(/[,\s]+/).filter(Boolean)

export const givenSetupFlags = (flags: SetupFlags): string[] =>
  SETUP_FLAGS.filter((flag) => flags[flag as SetupFlag])

function one<Value>(flag: SetupFlag, values: readonly Value[] = []): Value | undefined {
  if (values.length > 1)
    throw new InputError(`--${flag} takes one value here, and was given ${values.length}.`)
  return values[0]
}

export const numbers = (flags: SetupFlags, flag: 'length' | 'limit' | 'top'): number[] | undefined =>
  flags[flag]?.flatMap((text) => parseRange(`--${flag}`, text, BOUNDS[flag]))

async function readDictionaries(lab: Reading, flags: SetupFlags, usual: string): Promise<DictionaryChoice[]> {
  if (flags.dictionary && flags.answers) throw new InputError('Give --dictionary or --answers, not both.')
  const guessList =
    one('guesses', flags.guesses) ?? (placesGuesses(flags) ? one('answers', flags.answers) : undefined)

  const choices: DictionaryChoice[] = []
  for (const list of withColours(flags.answers ?? flags.dictionary ?? [usual], one('colours', flags.colours)))
    choices.push(
      flags.answers
        ? { answers: await openList(lab, list, flags, list === guessList ? 'both' : 'answers') }
        : { answers: await openList(lab, list, flags), guesses: list },
    )
  const guesses = guessList && { guesses: await openList(lab, guessList, flags, 'guesses') }
  const tops = numbers(flags, 'top') ?? [undefined]
  return choices.flatMap((choice) =>
    tops.map((top) => ({ ...choice, ...guesses, top, allowUnlisted: flags.allowUnlisted })),
  )
}

/** The set-up flags of a command that sweeps over every value given. */
export async function readSweep(
  lab: Reading,
  flags: SetupFlags,
  { needs, own }: Games = flags.plays ?? ANY_GAME,
): Promise<ExperimentInput> {
  const given = readVariation({
    variant: one('variant', flags.variant),
    boards: one('boards', flags.boards),
    host: one('host', flags.host),
    feedback: one('feedback', flags.feedback),
    commutative: flags.commutative,
  })
  if (needs) demand(given, needs)
  const variation = own && !needs ? asPlayed({ ...given, commutative: flags.commutative }) : given
  const preset = presetOf(variation.variant)
  const limit = usualLimit(variation)
  const seed = one('seed', flags.seed)
  const files = [...(await readScripts(flags.script)), ...(await readPrograms(lab, flags))]
  const strategies = [...(flags.strategy ?? []), ...files.map(({ strategy }) => strategy)]
  const sweep = {
    ...variation,
    ...(strategies.length > 0 && { strategies, scripts: files.map(({ script }) => script) }),
    lengths: numbers(flags, 'length'),
    limits: numbers(flags, 'limit') ?? (limit === DEFAULT_LIMIT ? undefined : [limit]),
    rules: flags.rules?.map((text) => parseChoice('--rules', text, RULES)),
    openers: flags.opener?.map(splitWords),
    seed: optionalNumber('--seed', seed, BOUNDS.seed),
    dictionaries: await readDictionaries(lab, flags, own ? dictionaryToPlay(variation) : preset.dictionary),
  }
  // A list of one length brings that length with it, whatever the game's.
  const choosesLength = sweep.dictionaries.every(({ answers }) => lab.lists.get(answers).lengths.length > 1)
  return preset.length && choosesLength ? { ...sweep, lengths: sweep.lengths ?? [preset.length] } : sweep
}

/** The set-up flags of a command that takes one value of each. */
export async function readSettings(lab: Reading, flags: SetupFlags, games?: Games): Promise<SettingsInput> {
  const players = (['strategy', 'script', 'program'] as const).filter((flag) => flags[flag])
  if (players.length > 1) throw new InputError(`Give --${players[0]} or --${players[1]} here, not both.`)
  const sweep = await readSweep(lab, flags, games)
  return {
    ...variationOf(sweep),
    dictionary: one(flags.top && flags.top.length > 1 ? 'top' : 'dictionary', sweep.dictionaries),
    length: one('length', sweep.lengths),
    rules: one('rules', sweep.rules),
    limit: one('limit', sweep.limits),
    script: one('script', sweep.scripts),
    strategy: one('strategy', sweep.strategies),
    opener: one('opener', sweep.openers),
    seed: sweep.seed,
  }
}
