import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'

// The Node that started npm, so that an old one hands over to Electron's as it does for a user.
const NODE = process.env.npm_node_execpath ?? process.execPath
const LAUNCHER = resolve('bin/guesswork.js')
const home = mkdtempSync(join(tmpdir(), 'guesswork-'))
const env = { ...process.env, GUESSWORK_HOME: home }

afterAll(() => rmSync(home, { recursive: true, force: true }))

const run = (...args: string[]) => spawnSync(NODE, [LAUNCHER, ...args], { env, encoding: 'utf8' })
const newestState = () => JSON.parse(run('runs', '--json').stdout).runs[0]?.state

test("the command's output and exit status are the launcher's", () => {
  const scored = run('score', 'geese', 'those', '--json')
  expect([scored.status, JSON.parse(scored.stdout).pattern]).toEqual([0, 'bbbgg'])
  expect(run('score', 'geese', 'the')).toMatchObject({ status: 2, stdout: '' })
})

describe.skipIf(process.platform === 'win32')('a signal to the launcher ends the work @slow', () => {
  test.each([
    ['SIGINT', 130],
    ['SIGKILL', null],
  ] as const)('%s', async (signal, status) => {
    const args = [LAUNCHER, 'run', '--strategy', 'random', '--samples', '1000000', '--workers', '1', '--yes']
    const launcher = spawn(NODE, args, { env, stdio: ['ignore', 'pipe', 'ignore'] })
    launcher.stdout.resume()
    await expect.poll(newestState, { timeout: 60_000 }).toBe('running')
    launcher.kill(signal)
    // The output closes only when every process that holds it has ended.
    expect((await once(launcher, 'close'))[0]).toBe(status)
    expect(newestState()).toBe('interrupted')
  })
})

test('a quick command needs no Electron, even to rescue a damaged database, and others read what it saves', () => {
  const own = { GUESSWORK_HOME: join(home, 'quick'), XDG_CACHE_HOME: join(home, 'cache') }
  const quick = () =>
    spawnSync(NODE, [LAUNCHER, 'run', '--opener', 'salet', '--json'], {
      env: { ...env, ...own, GUESSWORK_ELECTRON: join(home, 'no electron') },
      encoding: 'utf8',
    })
  const spoil = (file: string, from: number, to: number) =>
    writeFileSync(file, readFileSync(file).fill(0xff, from, to))
  const [first] = JSON.parse(quick().stdout).runs

  // The schema is on the first page, so only the pages themselves can tell what they hold.
  spoil(join(own.GUESSWORK_HOME, 'guesswork.db'), 100, 200)
  if (process.platform === 'linux') {
    const code = join(own.XDG_CACHE_HOME, 'guesswork', 'code')
    expect(readdirSync(code)).toHaveLength(2)
    for (const name of readdirSync(code)) spoil(join(code, name), 5000, 50_000)
  }
  expect(quick()).toMatchObject({ status: 0, stderr: expect.stringContaining('damaged') })

  const shown = spawnSync(NODE, [LAUNCHER, 'runs', 'show', '1', '2', '--json'], {
    env: { ...env, ...own },
    encoding: 'utf8',
  })
  expect(JSON.parse(shown.stdout).runs).toMatchObject([{ words: first.words }, { words: first.words }])
})
