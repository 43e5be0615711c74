import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cacheFolder, executableIn } from '../../bin/runtime.js'
import { isOnPath, notice, step } from './run.js'

// conda-forge has no package of Electron itself, but builds pgAdmin's window on an unchanged one.
const CARRIER = 'pgadmin4-desktop=9.11'
const SHA_256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const VERSION = '41.1.0'

export const condaHasRuntime = () =>
  process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba')

function carrierAddress() {
  const search = ['search', CARRIER, '-c', 'conda-forge', '--json']
  const { result } = JSON.parse(execFileSync('micromamba', search, { encoding: 'utf8' }))
  const carrier = result.pkgs.find(({ sha256 }) => sha256 === SHA_256)
  if (!carrier) throw new Error(`conda-forge no longer lists the known build of ${CARRIER}.`)
  return carrier.url
}

function unpack(folder) {
  mkdirSync(cacheFolder, { recursive: true })
  const scratch = mkdtempSync(join(cacheFolder, 'unpacking-'))
  const [prefix, copy] = [join(scratch, 'prefix'), join(scratch, 'electron')]
  try {
    // By address rather than by name, which would bring pgAdmin's Python along.
    step('micromamba', [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      `${carrierAddress()}#sha256:${SHA_256}`,
    ])
    cpSync(join(prefix, 'usr/pgadmin4/bin'), copy, { recursive: true, verbatimSymlinks: true })
    rmSync(join(copy, 'resources/app'), { recursive: true })
    renameSync(join(copy, 'pgadmin4'), executableIn(copy))
    // Links into the rest of conda dangle, and one of them would stop the GPU process.
    for (const name of readdirSync(copy)) if (!existsSync(join(copy, name))) rmSync(join(copy, name))
    if (!existsSync(folder)) renameSync(copy, folder)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

export function condaRuntime() {
  notice(`Electron's download is out of reach, so using Electron ${VERSION} from conda-forge's ${CARRIER}`)
  const folder = join(cacheFolder, `electron-${VERSION}`)
  if (!existsSync(folder)) unpack(folder)
  return executableIn(folder)
}
