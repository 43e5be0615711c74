import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BUDGET } from '@shared/strategies/budget'
import { recipePlay } from '@shared/strategies/recipe'
import { recipeScript } from '@shared/strategies/recipe-script'
import { POSITION } from '../../../src-renderer/screens/strategies/editor/members'
import { commandLine, words } from '../command'

const SMALL = words('--dictionary everyday --top 60')
const NTH = `// Plays a word from the start of the pool.
export const options = { skip: 0 }
export const choose = ({ pool, options }) => pool[Math.min(options.skip, pool.length - 1)]
`

test('a script is saved, listed, shown, swept and removed @slow', () => {
  const { file, json, text, refusal } = commandLine()
  const path = file('nth.js', NTH)
  expect(refusal('strategies', 'add', path, '--name', 'Entropy')).toContain('entropy is a built-in strategy')
  text('strategies', 'add', path, '--name', 'nth')
  expect(refusal('strategies', 'add', path, '--name', 'nth')).toContain('--replace')
  expect(text('strategies')).toContain('Plays a word from the start of the pool.')
  expect(text('strategies', 'show', 'nth')).toBe(NTH)

  const { runs } = json('run', ...SMALL, '--script', `${path}:skip=1`, '--strategy', 'nth:skip=0..1')
  expect(runs.map(({ strategy }) => strategy)).toEqual(['nth:skip=0', 'nth:skip=1', 'nth.js:skip=1'])
  expect(runs[2].words).toEqual(runs[1].words)
  expect(runs[0].words).not.toEqual(runs[1].words)

  text('strategies', 'remove', 'nth')
  expect(refusal('run', '--strategy', 'nth')).toContain('There is no strategy "nth"')
  expect(text('strategies', 'show', '--run', '1')).toBe(NTH)
})

test('a script ranks openers, assists and is traced as the strategy that it copies @slow', () => {
  const { file, json } = commandLine()
  const copy = ['--script', file('copy.js', "export const choose = (position) => position.ask('hybrid')")]
  for (const [command, field] of [
    ['openers', 'openers'],
    ['suggest about:bbbbb', 'suggestions'],
    ['trace --target about', 'steps'],
  ]) {
    const result = (strategy) => json(...words(command), ...SMALL, ...strategy)[field]
    expect(result(copy)).toEqual(result(['--strategy', 'hybrid']))
    expect(result(copy).length).toBeGreaterThan(0)
  }
})

test('a log goes to standard error, without its control characters', () => {
  const { file, run } = commandLine()
  const source =
    "export const choose = ({ turn, pool }) => (turn > 1 || console.log('\\x1b[2Jpool', pool.length), pool[0])"
  const { stdout, stderr } = run(['run', ...SMALL, '--json', '--script', file('log.js', source)])
  expect(JSON.parse(stdout).runs).toHaveLength(1)
  expect(stderr).toContain('pool 60')
  expect(stderr).not.toContain('\x1b')
})

test('a file as Windows saves it is the same script @slow', () => {
  const { file, json } = commandLine()
  const saved = Buffer.from(`\ufeff${NTH.replaceAll('\n', '\r\n')}`, 'utf16le')
  const scripts = [file('plain.js', NTH), file('notepad.js.txt', saved)].flatMap((path) => ['--script', path])
  const [plain, windows] = json('run', ...SMALL, ...scripts).runs
  expect(windows.words).toEqual(plain.words)
})

describe('the manual', () => {
  const page = readFileSync('docs/reference/own-strategies.md', 'utf8')
  const examples = [...page.matchAll(/^### (.+)\n[^]*?```[jt]s\n([^]*?)```\n+```sh\n([^]*?)```([^#]*)/gm)]

  test('has three examples, and every member of a position', () => {
    expect(examples).toHaveLength(3)
    expect(POSITION.filter(({ name }) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([])
  })

  for (const [, title, source, commands, told] of examples)
    test(`${title} gives the means that it states @slow`, () => {
      const { file, json } = commandLine()
      file(/\S+\.[jt]s/.exec(commands)[0], source)
      const runs = commands
        .trim()
        .split('\n')
        .flatMap((line) => json(...words(line).slice(1)).runs ?? [])
      expect(runs.map(({ mean }) => mean.toFixed(3))).toEqual(told.match(/(?<!± )\b\d\.\d{3}\b/g))
    })
})

test('a .js file is read as JavaScript, and can call as deeply as the manual says', () => {
  const { file, json } = commandLine()
  const source = `const down = (n) => (n === 0 ? 0 : down(n - 1))
export const choose = ({ pool }) => (1 < 2 > (down(${BUDGET.depth})) ? pool[0] : 'zzzzz')`
  const typed = file('typed.js', 'export const choose = (position: any) => position.pool[0]')
  const { runs } = json('run', ...SMALL, '--script', file('plain.js', source), '--script', typed)
  expect(runs[0].words).toEqual(runs[1].words)
})

test('a recipe of commonness is refused on a list without weights', () => {
  const { file, json, refusal } = commandLine()
  const path = file('common.js', recipeScript({ rows: [], otherwise: recipePlay({ most: 'weight' }) }))
  expect(refusal('run', '--script', path)).toContain('needs to know how common each word is')
  expect(json('run', ...SMALL, '--script', path).runs[0].games).toBe(60)
})

test('a report repeats a script as it was run, whatever has been done to it since', () => {
  const { file, json, text, refusal, home } = commandLine()
  text('strategies', 'add', file('nth.js', NTH), '--name', 'nth')
  const { runs } = json('run', ...SMALL, '--strategy', 'nth:skip=1', '--script', file('nth.js', NTH))
  const edited = file('nth.js', 'export const choose = ({ pool }) => pool.at(-1)')
  text('strategies', 'add', edited, '--name', 'nth', '--replace')
  for (const { id, words: games } of runs) {
    text('export', `${id}`, '--out', `${id}.md`)
    const [, repeat] = /guesswork (run .*)$/m.exec(readFileSync(join(home, `${id}.md`), 'utf8'))
    expect(json(...words(repeat)).runs[0].words).toEqual(games)
  }
  expect(refusal('run', '--strategy', 'nth@0000000')).toContain('Import the JSON export')
})
