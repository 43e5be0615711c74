import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { cacheFolder, executableIn, knownRuntime, nodeIsRecent, runtimeRecord } from '../../bin/runtime.js'
import { condaHasRuntime, condaRuntime } from './conda-runtime.js'
import { notice } from './run.js'
import { ensureLibraries } from './system.js'

const require = createRequire(import.meta.url)

function fetchRuntime() {
  notice('fetching Electron')
  const installer = require.resolve('electron/install.js')
  const { status, stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' })
  if (status === 0) return executableIn(join(dirname(installer), 'dist'))
  if (condaHasRuntime()) return condaRuntime()
  throw new Error(
    `Electron could not be downloaded (${stderr.split('\n')[0]}). Check the connection, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron 41 or later.`,
  )
}

/** The path of an Electron that can run here: the user's own, the one found before, or a new one. */
export function ensureRuntime() {
  const known = knownRuntime()
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override && !known)
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executableIn(override)}.`)

  const wanted = require('electron/package.json').version
  const usable = override || known?.wanted === wanted
  const executable = usable ? known.executable : fetchRuntime()
  ensureLibraries(executable)
  if (!usable) {
    mkdirSync(cacheFolder, { recursive: true })
    writeFileSync(runtimeRecord, JSON.stringify({ executable, wanted }))
  }
  return executable
}

/** The program and variables that give a Node able to load better-sqlite3. */
export function recentNode(electron) {
  return nodeIsRecent
    ? { node: process.execPath, env: { GUESSWORK_ELECTRON: electron } }
    : { node: electron, env: { GUESSWORK_ELECTRON: electron, ELECTRON_RUN_AS_NODE: '1' } }
}
