import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { examples } from '../../manual'
import { commandLine, words } from '../command'

const SMALL = words('--dictionary everyday --top 60 --workers 1')

/** A command for a solver whose `answer` sees each position. It notes its process in the file `started`. */
function solver({ file }, answer, name = 'solver.mjs') {
  const path = file(
    name,
    `import { appendFileSync } from 'node:fs'
     import { createInterface } from 'node:readline'
     appendFileSync(new URL('started', import.meta.url), process.pid + ' ')
     let asked = 0
     for await (const line of createInterface({ input: process.stdin })) {
       const { pool, clues, seed } = JSON.parse(line)
       if (pool && ++asked) { ${answer} }
     }`,
  )
  return `node "${path}"`
}

const FIRST = 'console.log(pool[0].toUpperCase())'
const started = ({ home }) => readFileSync(join(home, 'started'), 'utf8').trim().split(' ').map(Number)
// A process that has ended stays in the table until it is reaped.
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }).stdout.trim())
const allEnd = (cli) => expect.poll(() => started(cli).filter(isRunning), { timeout: 20_000 }).toEqual([])

test('a program plays as the same script does, and its run needs it no more', async () => {
  const cli = commandLine()
  const script = cli.file('first.js', 'export const choose = ({ pool }) => pool[0]')
  const { runs } = cli.json(
    'run',
    ...SMALL,
    '--rules',
    'hard',
    '--script',
    script,
    '--program',
    solver(cli, FIRST),
  )
  expect(runs[1].words).toEqual(runs[0].words)
  await allEnd(cli)

  rmSync(join(cli.home, 'started'))
  cli.text('export', '2', '--out', 'run.json')
  cli.text('import', 'run.json')
  expect(cli.text('runs', 'verify', '3')).toContain('is verified')
  const target = Object.keys(runs[1].words).at(-1)
  expect(cli.json('trace', '--run', '3', '--target', target).steps).toHaveLength(runs[1].words[target])
  expect(cli.json('mistakes', '3').total).toBeCloseTo(cli.json('mistakes', '1').total)
  expect(cli.refusal('runs', 'again', '3')).toContain('only you can start')
  expect(cli.refusal('runs', 'again', '3', '--limit', '5')).toContain('only you can start')
  expect(existsSync(join(cli.home, 'started'))).toBe(false)
})

test('a saved program is told apart by its versions, and a backup cannot start it', () => {
  const [cli, other] = [commandLine(), commandLine()]
  cli.text('strategies', 'add', '--program', solver(cli, FIRST), '--name', 'mine')
  expect(cli.text('run', ...SMALL, '--strategy', 'mine')).toMatch(
    /more than the proven\s+optimum.*mistakes 1/s,
  )
  cli.text('export', '1', '--out', 'mine.md')
  expect(readFileSync(join(cli.home, 'mine.md'), 'utf8')).toContain('more than the proven optimum')
  solver(cli, 'console.log(pool.at(-1))')
  cli.json('run', ...SMALL, '--strategy', 'mine')
  expect(new Set(cli.text('runs').match(/program \w{7}/g)).size).toBe(2)

  cli.json('backup', '--out', 'all.json')
  rmSync(join(cli.home, 'started'))
  expect(other.run(['restore', join(cli.home, 'all.json')]).stderr).toContain('cannot start until')
  expect(other.refusal('run', ...SMALL, '--strategy', 'mine')).toContain('save it again')
  expect(other.refusal('runs', 'again', '2')).toContain('only you can start')
  expect(existsSync(join(cli.home, 'started'))).toBe(false)
})

test.each([
  ['plays no word', `console.log(clues.length ? 'a b' : pool[0])`, /turn 2, after \w+:[byg]{5}.*"a b"/],
  ['dies', `console.error('out of luck'); process.exit(3)`, /status 3.*out of luck/s],
  [
    'floods a line',
    `for (;;) await new Promise((go) => process.stdout.write('x'.repeat(1e5), go))`,
    /more than a guess/,
  ],
  ['chatters', `console.log(pool[0] + '\\nthinking')`, /more than a guess/],
  ['remembers', `console.log(pool[asked % pool.length])`, /position alone/],
])('a program that %s is refused, and ended', async (_, answer, message) => {
  const cli = commandLine()
  expect(cli.refusal('run', ...SMALL, '--program', solver(cli, answer))).toMatch(message)
  await allEnd(cli)
})

test('a command that cannot be run says why', () => {
  const { refusal } = commandLine()
  const refused = (command) => refusal('run', ...SMALL, '--program', command)
  expect(refused('no-such-solver')).toContain('There is no command "no-such-solver"')
  expect(refused('node "open')).toContain('left open')
  expect(refused('node a.js | sort')).toContain('No shell')
})

test('a program that hangs is ended by its time limit, and by a kill of Guesswork @slow', async () => {
  const cli = commandLine()
  const args = ['run', ...SMALL, '--program', solver(cli, 'for (;;);')]
  expect(cli.refusal(...args, '--program-timeout', '2')).toContain('flush')
  await allEnd(cli)

  rmSync(join(cli.home, 'started'))
  const child = spawn(process.execPath, [resolve('bin/guesswork.js'), ...args], {
    env: cli.env,
    stdio: 'ignore',
  })
  await expect.poll(() => started(cli).some(isRunning), { timeout: 60_000 }).toBe(true)
  child.kill('SIGKILL')
  await allEnd(cli)
})

test('runs with chance and on several boards verify from their moves', () => {
  const cli = commandLine()
  const program = solver(cli, 'console.log(pool[(seed ?? 0) % pool.length])')
  const [sampled] = cli.json('run', ...SMALL, '--program', program, '--program-random', '--samples', '4').runs
  expect(sampled).toMatchObject({ exact: false, samples: 4 })
  expect(sampled.ci95).toBeGreaterThan(0)
  cli.json('run', ...SMALL, '--program', program, '--boards', '2', '--samples', '20')
  rmSync(join(cli.home, 'solver.mjs'))
  expect(cli.text('runs', 'verify', '1', '2').match(/is verified/g)).toHaveLength(2)
})

test.skipIf(spawnSync('python3', ['-V']).error)('the solvers in the manual play as it says @slow', () => {
  const { file, json } = commandLine()
  file(
    'mine.py',
    `def colours(guess, answer):
    spare = [a for g, a in zip(guess, answer) if g != a]
    return "".join("g" if g == a else "y" if g in spare and not spare.remove(g) else "b" for g, a in zip(guess, answer))
class Solver:
    def __init__(self, words): self.words = words
    def read(self, guess, pattern): self.words = [w for w in self.words if colours(guess, w) == pattern]
    def guess(self): return self.words[0]`,
  )
  const [plain, wrapped] = examples('programs.md', 'python').map(
    (code, k) => `python3 "${file(`${k}.py`, code)}"`,
  )
  const node = `node "${file('first.mjs', examples('programs.md', 'js')[0])}"`
  expect(json('run', '--program', plain).runs[0].mean.toFixed(3)).toBe('4.347')
  const { runs } = json('run', ...SMALL, ...[plain, wrapped, node].flatMap((each) => ['--program', each]))
  for (const { words } of runs.slice(1)) expect(words).toEqual(runs[0].words)
})
