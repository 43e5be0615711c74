// What every start needs to know, kept in CommonJS because that loads sooner than a module.
const { existsSync, readFileSync } = require('node:fs')
const { join } = require('node:path')

const { env, platform } = process

function userCache() {
  if (platform === 'win32' && env.LOCALAPPDATA) return env.LOCALAPPDATA
  const home = env.HOME ?? require('node:os').homedir()
  return platform === 'darwin' ? join(home, 'Library', 'Caches') : env.XDG_CACHE_HOME || join(home, '.cache')
}

const cacheFolder = join(userCache(), 'guesswork')
const runtimeRecord = join(cacheFolder, 'runtime.json')

const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }
const executableIn = (folder) => join(folder, EXECUTABLES[platform] ?? 'electron')

/** In the Windows installer's folder, this file is resources/app/bin/runtime.js. */
const WINDOWS_APP = join(__dirname, '../../../Guesswork.exe')

/** The Electron that needs no search: the app's own, the one named in the environment, or the one found last time. */
function knownRuntime() {
  if (platform === 'win32' && existsSync(WINDOWS_APP)) return { executable: WINDOWS_APP }
  try {
    const override = env.ELECTRON_OVERRIDE_DIST_PATH
    const runtime = override
      ? { executable: executableIn(override) }
      : JSON.parse(readFileSync(runtimeRecord, 'utf8'))
    return existsSync(runtime.executable) ? runtime : undefined
  } catch {
    return undefined
  }
}

/** better-sqlite3 crashes a Node without Node-API 10, which came in 22.14. */
const nodeIsRecent = Number(process.versions.napi) >= 10

module.exports = { cacheFolder, executableIn, knownRuntime, nodeIsRecent, runtimeRecord }
