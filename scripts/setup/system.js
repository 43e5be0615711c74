import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isOnPath, isRoot, notice, ROOT, step } from './run.js'

export const ELECTRON_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6']
const DISPLAY_PACKAGES = ['xvfb', 'xauth', 'fonts-dejavu-core', 'fonts-noto-color-emoji']

const isLinux = process.platform === 'linux'
const hasDisplay = !isLinux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Ubuntu 24.04 and Debian 13 added "t64" to the names of some libraries. */
const currentName = (name) => (spawnSync('apt-cache', ['show', `${name}t64`]).status ? name : `${name}t64`)

function install(what, packages) {
  if (!isOnPath('apt-get'))
    throw new Error(`this system lacks ${what}. Install its equivalents of: ${packages.join(' ')}`)
  if (!isRoot)
    throw new Error(
      `this system lacks ${what}. Type:\n  sudo apt-get install ${packages.map(currentName).join(' ')}`,
    )
  notice(`installing ${what}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  step('apt-get', ['update', '-qq'], { env })
  step('apt-get', ['install', '-qq', '--no-install-recommends', ...packages.map(currentName)], { env })
}

export function ensureLibraries(electron) {
  if (!isLinux) return
  const { stdout } = spawnSync('ldd', [electron], { encoding: 'utf8' })
  if (stdout?.includes('not found')) install('libraries that Electron needs', ELECTRON_PACKAGES)
}

/** A command that has a screen to draw on: the user's, or else a virtual one. */
export function withDisplay(command) {
  if (hasDisplay) return command
  if (!isOnPath('xvfb-run') || !isOnPath('xauth')) install('a virtual display', DISPLAY_PACKAGES)
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command]
}

const kernelSetting = (name) =>
  existsSync(`/proc/sys/kernel/${name}`) ? readFileSync(`/proc/sys/kernel/${name}`, 'utf8').trim() : undefined

/** Chromium's sandbox needs user namespaces, or else a helper that belongs to root. */
function checkSandbox(electron) {
  const restricted = kernelSetting('apparmor_restrict_unprivileged_userns') === '1'
  if (!restricted && kernelSetting('unprivileged_userns_clone') !== '0') return
  const helper = join(dirname(electron), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  if (stats?.uid === 0 && stats.mode & 0o4000) return
  const setting = restricted ? 'apparmor_restrict_unprivileged_userns=0' : 'unprivileged_userns_clone=1'
  throw new Error(
    `this system does not let Electron start its sandbox. Either give the sandbox's helper to root:
  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"
or allow user namespaces until the next restart:
  sudo sysctl kernel.${setting}`,
  )
}

/** What to give Electron so that it opens the app. Chromium refuses to sandbox root. */
export function appArguments(electron) {
  if (!hasDisplay)
    throw new Error('there is no display to open the app on. For the commands, type: guesswork --help')
  if (isLinux && !isRoot) checkSandbox(electron)
  const flags = process.env.GUESSWORK_FLAGS?.match(/\S+/g) ?? []
  return [ROOT, ...(isRoot ? ['--no-sandbox'] : []), ...flags]
}
