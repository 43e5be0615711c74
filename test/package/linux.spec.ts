import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { DEB, TARBALL } from '../../scripts/package/linux.js'
import { isRoot, test } from './user'

const lines = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8' }).trim().split('\n')

function expectSandboxed(status: string) {
  expect(status, 'an ordinary user').toMatch(/^Uid:\s+[1-9]/m)
  expect(status, 'a filter on system calls').toMatch(/^Seccomp:\s+2/m)
  expect(status, 'a namespace of its own').toMatch(/^NSpid:\s+\d+\s+\d+/m)
}

test.skip(process.platform !== 'linux', 'These packages are for Linux.')

test.describe('the .deb', () => {
  const isInstalled = () => spawnSync('dpkg', ['--status', 'guesswork']).status === 0
  let isOurs = false

  test.beforeAll(() => {
    test.skip(!isRoot || !existsSync(DEB), 'Installing needs root, on a system with dpkg.')
    test.skip(isInstalled(), 'Guesswork is installed here already, and is left alone.')
    isOurs = true
    execFileSync('apt-get', ['update', '-qq'], { stdio: 'pipe' })
    execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', DEB], { stdio: 'pipe' })
  })

  test.afterAll(() => {
    if (!isOurs) return
    execFileSync('dpkg', ['--purge', 'guesswork'], { stdio: 'pipe' })
    expect(['/opt/guesswork', '/usr/bin/guesswork'].filter((path) => existsSync(path))).toEqual([])
  })

  test('its menu entry runs an experiment in a sandboxed window, with no Node', async ({ user }) => {
    const entry = readFileSync('/usr/share/applications/guesswork.desktop', 'utf8')
    const field = (name: string) => entry.match(new RegExp(`^${name}=(.*)`, 'm'))![1]
    expect(existsSync(`/usr/share/icons/hicolor/512x512/apps/${field('Icon')}.png`)).toBe(true)
    user.forgetNode()
    expect(() => user.run('node', '--version')).toThrow('ENOENT')
    expectSandboxed(await user.usesTheWindow(field('Exec')))
    expect(JSON.parse(user.run('guesswork', 'runs', '--json')).runs).toMatchObject([{ state: 'done' }])
  })

  test('its sandbox holds without user namespaces, as on Ubuntu 24.04', async ({ user }) => {
    user.forgetNode()
    expectSandboxed(await user.usesTheWindow('guesswork', '--disable-namespace-sandbox'))
  })

  test('its command line works with no Node', ({ user }) => {
    user.forgetNode()
    user.usesTheCommandLine('guesswork')
  })
})

test.describe('the .tar.gz', () => {
  test('works wherever it is unpacked, with no Node', async ({ user }) => {
    user.forgetNode()
    user.run('mkdir', 'my apps')
    execFileSync('tar', ['-xf', TARBALL, '-C', join(user.home, 'my apps')])
    const guesswork = join(user.home, 'my apps/guesswork/guesswork')
    user.usesTheCommandLine(guesswork)
    expectSandboxed(await user.usesTheWindow(guesswork))

    const notices = user.run('cat', 'my apps/guesswork/THIRD-PARTY-NOTICES.txt')
    for (const name of ['@vue/runtime-core', 'chart.js', 'zod', 'commander', 'better-sqlite3', 'word-list'])
      expect(notices).toContain(`\n${name} `)
    expect(notices).toContain('SIL OPEN FONT LICENSE')
    expect(user.run('find', 'my apps', '-xtype', 'l')).toBe('')
  })

  test('holds the licences, and nothing unused', () => {
    const paths = lines('tar', '-tf', TARBALL)
    const names = (pattern: RegExp) =>
      paths.filter((path) => pattern.test(path)).map((path) => path.split('/').at(-1))
    expect(names(/LICENSE/).sort()).toEqual(['LICENSE.electron.txt', 'LICENSE.txt', 'LICENSES.chromium.html'])
    expect(names(/\.node$/)).toEqual([`linux-${process.arch}.node`])
    expect(names(/locales\/.+/).sort()).toEqual(['en-GB.pak', 'en-US.pak'])
    expect(names(/default_app|\.(c|h|cpp|ts|map)$|\/scripts\/|\/bench\//)).toEqual([])
  })
})
