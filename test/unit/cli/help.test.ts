import { expect, test } from 'vitest'
import { VARIANT_NAMES } from '@shared/game/variants'
import { commandsPage } from '../../../scripts/docs/commands-page'
import { TASKS } from '../../../src-main/cli/help'
import { commandLine, words } from '../command'
import { ALL_COMMANDS } from '../games/crossings'

const TOP = ALL_COMMANDS.filter(({ path }) => path.length === 1)

test('the page of commands is what "npm run docs:commands" would write', async () => {
  const page = commandsPage(TOP.map(({ command }) => command))
  await expect(page).toMatchFileSnapshot('../../../docs/reference/commands.md')
})

test('--help has every command once, under its task', () => {
  const help = commandLine().text('--help')
  expect(Object.values(TASKS).flat().sort()).toEqual(TOP.map(({ name }) => name).sort())
  expect(help).toMatch(/^Set a puzzle:\n {2}vet +Vet a list as a puzzle/m)
})

test('each command’s help has an example, after its own flags and before the shared ones', () => {
  const { text } = commandLine({ many: true })
  for (const { path } of ALL_COMMANDS)
    expect(text(...path, '--help')).toMatch(new RegExp(`^Examples?:\\n {2}guesswork ${path[0]}.*--yes`, 'ms'))
  expect(text('help', 'run')).toMatch(/--target <word>.*Examples:.*--dictionary <id>/s)
})

const OTHER_GAMES = ['--boards 2', '--host adversary', '--feedback counts', '--commutative']

test.each([
  'calendar trend',
  'difficulty',
  'fmwm -a',
  'magic',
  'openers',
  'optimal',
  'run',
  'score crane slate',
  'sheet crane',
  'suggest',
  'why crane slate',
])('the help of %s offers the games that it plays, and no others', (line) => {
  const { run, text } = commandLine({ many: true })
  const help = text(...words(line), '--help')
  const variants = help
    .match(/--variant <game>([^;]+)/)[1]
    .trim()
    .split(/,\s+/)
  // A game is refused before its words are read, so no more than that need be done.
  const stop = line.startsWith('score') ? [] : ['--dictionary', 'none']
  const refuses = (flags) =>
    /this game has|hides no word/.test(run([...words(line), ...flags, ...stop]).stderr)

  expect(variants).toEqual(VARIANT_NAMES.filter((name) => !refuses(['--variant', name])))
  const offered = OTHER_GAMES.filter((flag) => help.includes(`  ${words(flag)[0]} `))
  expect(offered).toEqual(OTHER_GAMES.filter((flag) => !refuses(words(flag))))
})

test('a script is offered where it is played, and not where it is refused', () => {
  const { file, text, refusal } = commandLine()
  const script = ['--script', file('first.js', 'export const choose = ({ pool }) => pool[0]')]
  expect(refusal('forecast', 'eager', ...script)).toContain('is a machine')
  expect(text('forecast', '--help')).not.toMatch(/--script|--program/)
  expect(text('fmwm', '-t', 'eager', '-x', '1', '-l', ...script)).toContain("'eager', 'aback'")
})
