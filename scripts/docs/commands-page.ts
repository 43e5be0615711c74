// Writes docs/reference/commands.md from the commands themselves. test/unit/cli/help.test.ts calls it.
import type { Command } from 'commander'
import { SHARED } from '../../src-main/cli/groups'
import { flagsOf, isShared, TASKS, termOf, type Item } from '../../src-main/cli/help'

const OPENING = `# Commands and flags

\`npm run docs:commands\` writes this page from the program. “Also” names a command's [shared flags](#shared-flags). \`--help\` adds arguments and examples, and [the command line](command-line.md) has the JSON and the exit statuses.`

const code = (text: string): string => `\`${text}\``
const nameOf = ([term]: Item): string => term.split(' ')[0]
const list = (items: Item[]): string => items.map(([term, text]) => `- ${code(term)}: ${text}`).join('\n')

export function commandsPage(commands: Command[]): string {
  const named = (name: string): Command => commands.find((each) => each.name() === name)!
  // `run` has nearly every shared flag, in its plainest words.
  const groups = [named('run'), ...commands].map(flagsOf)
  const sharedUnder = (heading: string): Item[] =>
    groups
      .flatMap((flags) => flags.get(heading) ?? [])
      .filter((item, k, all) => all.findIndex((each) => nameOf(each) === nameOf(item)) === k)

  /** The group's name, or the flags taken from it, or those left out: whichever is shortest. */
  function taken(heading: string, items: Item[], own: Item[]): string[] {
    const has = items.map(nameOf)
    if (heading === SHARED.general) return has.filter((name) => name === '--show').map(code)
    const lacks = sharedUnder(heading)
      .map(nameOf)
      .filter((name) => !has.includes(name) && !own.map(nameOf).includes(name))
    if (lacks.length >= has.length) return has.map(code)
    return [heading.toLowerCase() + (lacks.length > 0 ? ` (not ${lacks.map(code).join(', ')})` : '')]
  }

  function section(command: Command, parent = ''): string[] {
    const flags = flagsOf(command)
    const own = [...flags].flatMap(([heading, items]) => (isShared(heading) ? [] : items))
    const shared = Object.values(SHARED).flatMap((heading) => taken(heading, flags.get(heading) ?? [], own))
    const title = code(parent + (command.commands.length > 0 ? command.name() : termOf(command)))
    const about = command.description() + (shared.length > 0 ? ` Also: ${shared.join(', ')}.` : '')
    return [
      parent ? `**${title}** ${about}` : `### ${title}\n\n${about}`,
      list(own),
      ...command.commands.flatMap((each) => section(each, `${command.name()} `)),
    ]
  }

  const paragraphs = [
    OPENING,
    ...Object.entries(TASKS).flatMap(([task, names]) => [
      `## ${task}`,
      ...names.flatMap((name) => section(named(name))),
    ]),
    '## Shared flags',
    'Every command takes `--json`, `--yes` and `--workers`.',
    ...Object.values(SHARED).flatMap((heading) => [`### ${heading}`, list(sharedUnder(heading))]),
  ]
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`
}
