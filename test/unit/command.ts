import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect } from 'vitest'
import { scratchFolder } from './scratch'

export const words = (line) => line.split(' ')

/** The real command line, in a data folder that lasts for one test. */
export function commandLine() {
  const home = scratchFolder()
  const env = { ...process.env, GUESSWORK_HOME: home, NO_COLOR: '1' }

  const run = (args, options = {}) =>
    spawnSync(process.execPath, [resolve('bin/guesswork.js'), ...args], {
      env,
      cwd: home,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      ...options,
    })

  function text(...args) {
    const { status, stdout, stderr } = run(args)
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    return stdout
  }

  /** The one message that bad input gets. */
  function refusal(...args) {
    const { status, stdout, stderr } = run(args)
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
    expect(stderr).not.toMatch(/^\s+at /m)
    return stderr
  }

  function file(name, contents) {
    writeFileSync(join(home, name), contents)
    return join(home, name)
  }

  return { home, env, run, text, refusal, file, json: (...args) => JSON.parse(text(...args, '--json')) }
}
