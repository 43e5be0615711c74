import type { QuickJSHandle } from 'quickjs-emscripten-core'
import { BUDGET } from '@shared/strategies/budget'
import type { ScriptExports, ScriptText } from '@shared/strategies/script'
import { OPTION_NAME } from '@shared/strategies/description'
import { blaming, ScriptFault } from './faults'
import guestSource from './guest.ts?raw'
import { Sandbox, type HostFunction } from './sandbox'
import { isJavaScript, withoutTypes } from './source'
import { people } from '@shared/strategies/people'

/** Where a script's `console.log` goes. */
export interface Log {
  wanted(): boolean
  add(line: string): void
}

const GUEST = withoutTypes(guestSource)
const MOST_OPTIONS = 20

/** Runs the guest and then the script. Gives a way to call the guest's functions on the script. */
export function loadScript(
  sandbox: Sandbox,
  { source, javascript }: ScriptText,
  log: Log,
  functions: Record<string, HostFunction> = {},
): (name: 'exportsOf' | 'prepare' | 'decide') => (text?: string) => unknown {
  sandbox.allow(BUDGET.loadingSteps)
  const guest = sandbox.load(GUEST, 'guest')
  const host = sandbox.offer({
    ...functions,
    logging: () => log.wanted(),
    log(line) {
      log.add(String(line).slice(0, BUDGET.logWidth))
      return log.wanted()
    },
  })
  sandbox.exported(guest, 'start', host)()
  const script: QuickJSHandle = sandbox.load(
    javascript && isJavaScript(source) ? source : withoutTypes(source),
  )
  return (name) => sandbox.exported(guest, name, script)
}

function readOptions(options: unknown = {}): ScriptExports['options'] {
  if (typeof options !== 'object' || !options || Array.isArray(options))
    throw new ScriptFault('options must be an object, as in "export const options = { turns: 1 }"')
  const entries = Object.entries(options)
  if (entries.length > MOST_OPTIONS) throw new ScriptFault(`It has over ${MOST_OPTIONS} options. Keep fewer`)
  for (const [name, usual] of entries) {
    if (name.toLowerCase() === 'probe')
      throw new ScriptFault('Every script already has the option probe. Give yours another name')
    if (!OPTION_NAME.test(name))
      throw new ScriptFault(
        `"${name}" cannot name an option. Use up to 40 letters and digits, with a letter first`,
      )
    if (typeof usual === 'object' || String(usual).length > 200)
      throw new ScriptFault(`The option ${name} must be a finite number, a short string, true or false`)
  }
  return Object.fromEntries(entries)
}

function readPerson({ person, choose, score }: Record<string, unknown>): ScriptExports {
  if (choose === 'function' || score === 'function')
    throw new ScriptFault('It exports both a person and a function. Keep one')
  const fits = ([name, value]: [string, unknown]): boolean => {
    const bounds = name === 'skill' || name === 'vocabulary' ? people.options[name] : undefined
    return (
      bounds !== undefined &&
      Number.isInteger(value) &&
      Number(value) >= bounds.min &&
      Number(value) <= bounds.max
    )
  }
  if (typeof person !== 'object' || !person || !Object.entries(person).every(fits))
    throw new ScriptFault(
      'person takes a whole skill from 0 to 100 and a vocabulary of 1 or more, as in "export const person = { skill: 70 }"',
    )
  return { person, random: true, options: {} }
}

function readExports(told: Record<string, unknown>): ScriptExports {
  if (told.person !== undefined) return readPerson(told)
  const { choose, score, from = 'pool', random = false, needsWeights, options } = told
  if (choose === 'function' && score === 'function')
    throw new ScriptFault('It exports both choose and score. Keep one')
  if (choose !== 'function' && score !== 'function')
    throw new ScriptFault(
      'It exports neither choose nor score. Start one with "export function choose(position)"',
    )
  if (from !== 'pool' && from !== 'any')
    throw new ScriptFault(`from must be 'pool' or 'any', not ${JSON.stringify(from)}`)
  if (typeof random !== 'boolean') throw new ScriptFault('random must be true or false')
  return {
    ...(score === 'function' && { from }),
    ...(needsWeights === true && { needsWeights }),
    random,
    options: readOptions(options),
  }
}

/** Runs a script's top level, and checks what it exports. */
export async function inspectScript(text: ScriptText, log: Log): Promise<ScriptExports> {
  const sandbox = await Sandbox.start()
  return blaming(
    text.name,
    () => '',
    () => readExports(JSON.parse(String(loadScript(sandbox, text, log)('exportsOf')()))),
  )
}
