// Loaded only when help is asked for, so that no command's start pays for it.
import { Help, type Command, type Option } from 'commander'
import { FEEDBACKS } from '@shared/game/feedback'
import { HOSTS } from '@shared/game/hiding'
import { allows, VARIANT_NAMES, withPreset } from '@shared/game/variants'
import type { Explained, Games } from './command'
import { OWN_FLAGS, SHARED } from './groups'

export const TASKS = {
  Experiment: ['ask', 'run', 'compare', 'trace', 'strategies', 'mistakes'],
  'Play, and get better': ['suggest', 'play', 'review', 'why', 'games', 'coach', 'calendar', 'score'],
  'Rank your friends': ['shares', 'league', 'players'],
  'Set a puzzle': ['vet', 'puzzle', 'handouts', 'words', 'dictionaries'],
  'Study words and openers': [
    'forecast',
    'difficulty',
    'openers',
    'sheet',
    'optimal',
    'tree',
    'magic',
    'fmwm',
  ],
  'Keep and publish': ['runs', 'export', 'import', 'backup', 'restore'],
}

/** The flags that choose another game, each with the values that do. */
const OTHER_GAMES: Partial<Record<string, readonly unknown[]>> = {
  variant: VARIANT_NAMES.slice(1),
  boards: [2],
  host: HOSTS.slice(1),
  feedback: FEEDBACKS.slice(1),
  commutative: [true],
}

/** What a command says of a flag, without the games that it refuses. Nothing, if it refuses them all. */
function describeFlag(command: Command, option: Option): string | undefined {
  const { needs, people }: Games = command.getOptionValue('plays') ?? {}
  const name = option.attributeName()
  if (people && /^(script|program)/.test(name)) return undefined
  const values = OTHER_GAMES[name]
  const text = option.description + (option.defaultValue ? ` (default: ${option.defaultValue})` : '')
  if (!needs || !values) return text
  const refused = values.filter((value) => !allows(withPreset({ [name]: value }), needs))
  return refused.length < values.length
    ? refused.reduce<string>((rest, value) => rest.replace(`, ${value}`, ''), text)
    : undefined
}

export type Item = [term: string, meaning: string]

/** The flags that a command takes, by their headings. */
export function flagsOf(command: Command): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const option of command.options.filter(({ hidden }) => !hidden)) {
    const [heading, text] = [option.helpGroupHeading ?? OWN_FLAGS, describeFlag(command, option)]
    if (text) groups.set(heading, [...(groups.get(heading) ?? []), [option.flags, text]])
  }
  return groups
}

export const isShared = (heading: string): boolean => Object.values<string>(SHARED).includes(heading)

const argumentsOf = (command: Command): Item[] =>
  command.registeredArguments.flatMap((each) => (each.description ? [[each.name(), each.description]] : []))

/** A command's name and arguments. */
export const termOf = (command: Command): string =>
  new Help().subcommandTerm(command).replace(' [options]', '')

/** The program's own commands, by task, each with the start of its description. */
const tasksOf = ({ commands }: Command): [string, Item[]][] =>
  Object.entries(TASKS).map(([task, names]) => [
    task,
    names.map((name) => [
      name,
      commands
        .find((each) => each.name() === name)!
        .description()
        .split(/[.:] |\.$/)[0],
    ]),
  ])

function formatHelp(command: Command, help: Help): string {
  const flags = flagsOf(command)
  const own: [string, Item[]][] = command.parent
    ? [
        ['Arguments', argumentsOf(command)],
        ['Commands', command.commands.map((each) => [termOf(each), each.description()])],
        ...[...flags].filter(([heading]) => !isShared(heading)),
      ]
    : [...tasksOf(command), ...flags]
  const shared = Object.values(SHARED).map((heading): [string, Item[]] => [heading, flags.get(heading) ?? []])

  function aligned(sections: [string, Item[]][]): string[] {
    const width = Math.max(...sections.flatMap(([, items]) => items.map(([term]) => term.length)))
    return sections
      .filter(([, items]) => items.length > 0)
      .map(([heading, items]) =>
        [`${heading}:`, ...items.map(([term, text]) => help.formatItem(term, width, text, help))].join('\n'),
      )
  }

  const { examples } = command as Explained
  const paragraphs = [
    `Usage: ${help.commandUsage(command)}`,
    help.boxWrap(command.description(), help.helpWidth ?? 80),
    ...aligned(own),
    [examples.length > 1 ? 'Examples:' : 'Example:', ...examples].join('\n  guesswork '),
    ...aligned(shared),
  ]
  return `${paragraphs.join('\n\n')}\n`
}

function addHelp(command: Command): void {
  command.configureHelp({ formatHelp }).commands.forEach(addHelp)
}

export function introduce(program: Command): void {
  program.description(
    'A laboratory for Wordle and games like it. With no command, it opens the desktop app. Every command has its own --help.',
  )
  addHelp(Object.assign(program, { examples: ['ask hard-mode', 'suggest salet:bybbg', 'run --help'] }))
}
