import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const inRoot = (...parts) => join(ROOT, ...parts)

export const PLAYWRIGHT = [process.execPath, inRoot('node_modules/@playwright/test/cli.js'), 'test']

export const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined)

/** An installed package has no sources, and comes ready built. */
export const isCheckout = existsSync(inRoot('src-main'))
export const isRoot = process.getuid?.() === 0

/** Set-up speaks on standard error only, since standard output may be a command's JSON. */
export const notice = (text) => console.error(`guesswork: ${text}`)

export const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))

/** Runs a set-up step, with its output on standard error. */
export function step(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options })
  if (status !== 0) throw new Error(`"${[program, ...args].join(' ')}" failed. ${error?.message ?? ''}`)
}

/** Runs a program on the user's terminal, and ends this process if it fails. */
export function runOrExit([program, ...args], env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}

/** Runs a script's work, and reports a failed set-up in a line rather than a stack trace. */
export async function script(work) {
  try {
    await work(process.argv.slice(2))
  } catch (error) {
    notice(error.message)
    process.exit(1)
  }
}
