import { execFileSync } from 'node:child_process'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test } from './user'

const ROOT = resolve(import.meta.dirname, '../..')
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' })

const SOURCES = {
  "npm pack's tarball": (folder: string) =>
    join(folder, JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', folder))[0].filename),
  // This one is the last commit, not the working tree.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
}

test.skip(process.platform !== 'linux', 'The stand-in user is written for Linux.')

for (const [name, source] of Object.entries(SOURCES))
  test(`installed from ${name}, the command runs and the app opens`, async ({ user }) => {
    const prefix = ['--prefix', user.home]
    npm(user.home, 'install', ...prefix, '--prefer-offline', '--no-audit', '--no-fund', source(user.home))
    // The Electron that is here already, which only its owner may be able to read.
    user.ids = {}
    user.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(process.env.GUESSWORK_ELECTRON!)
    user.env.PATH = process.env.PATH
    const guesswork = join(user.home, 'node_modules/.bin/guesswork')
    user.usesTheCommandLine(guesswork)
    await user.usesTheWindow(guesswork)
  })
