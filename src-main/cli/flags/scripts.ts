import { basename } from 'node:path'
import type { Command } from 'commander'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { DEFAULT_TIMEOUT, type ProgramTerms } from '@shared/strategies/program'
import { isFileName, languageOf, type Script, type ScriptText } from '@shared/strategies/script'
import type { Uses } from '../../lab/lab'
import { readScriptFile } from '../../lab/scripts/file'
import { OWN_FLAGS, SHARED } from '../groups'

/** Each `FILE` or `FILE:option=value,…` as a script, and the strategy's text that names it. */
export async function readScripts(
  given: readonly string[] = [],
): Promise<{ strategy: string; script: ScriptText }[]> {
  const read: { strategy: string; script: ScriptText }[] = []
  for (const typed of given) {
    const [, path = typed, options = ''] = /^(.*\.[cm]?[jt]s)(:[^/\\]*)$/i.exec(typed) ?? []
    const source = await readScriptFile(path)
    const file = basename(path).replaceAll(':', '-').trim().slice(-150)
    const own = isFileName(file) ? file : `${file}.js`
    // Files of one name in different folders are different strategies.
    const clashes = read.some(({ script }) => script.name === own && script.source !== source)
    const name = clashes ? own.replace(/\.\w+$/, `-${read.length + 1}$&`) : own
    read.push({ strategy: name + options, script: { name, source, ...languageOf(path) } })
  }
  return read
}

export interface ProgramFlags {
  program?: string[]
  programRandom?: boolean
  programTimeout?: string
}

export const addProgramTerms = (command: Command): Command =>
  command
    .optionsGroup(SHARED.player)
    .option('--program-random', 'it uses chance, so is sent seeds and sampled')
    .option('--program-timeout <s>', `seconds for one answer (default: ${DEFAULT_TIMEOUT})`)
    .optionsGroup(OWN_FLAGS)

export const termsOf = ({ programRandom = false, programTimeout }: ProgramFlags): ProgramTerms => ({
  folder: process.cwd(),
  random: programRandom,
  timeout: optionalNumber('--program-timeout', programTimeout, BOUNDS.timeout) ?? DEFAULT_TIMEOUT,
})

/** Each `--program`, which may now be started, and the strategy's text that names it. */
export async function readPrograms(
  { scripts }: Uses<'scripts'>,
  flags: ProgramFlags,
): Promise<{ strategy: string; script: Script }[]> {
  const read: { strategy: string; script: Script }[] = []
  for (const command of flags.program ?? []) {
    let script = await scripts.nameProgram(command, termsOf(flags))
    // One file with other arguments is another strategy.
    if (read.some(({ strategy }) => strategy === script.name))
      script = await scripts.nameProgram(command, termsOf(flags), `${script.name}-${read.length + 1}`)
    read.push({ strategy: script.name, script })
  }
  return read
}
