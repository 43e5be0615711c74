import { readWord, type Dictionary } from '@shared/dictionary/dictionary'
import { InputError } from '@shared/basics/input-error'
import { parseNumber } from '@shared/basics/numbers'
import { FMWM_MODES } from '@shared/present/runs/fmwm'
import type { SetupFlags } from '../flags/setup'
import { tell } from '../output'
import { ask, onTerminal } from '../ask'

/** The Finite Monkey Wordle Machine's flags have one letter each, and no other name. */
export interface FmwmFlags extends SetupFlags {
  t?: string
  a?: boolean
  p?: string
  s?: string
  n?: boolean
  r?: string
  x?: string
  l?: boolean
  q?: string
  d?: boolean
  m?: string
  v?: boolean
  z?: boolean
  w?: boolean
}

/** Asks until `read` accepts the reply. */
async function askFor<Value>(question: string, read: (reply: string) => Value): Promise<Value> {
  for (;;) {
    const reply = await ask(question)
    if (reply === undefined) throw new InputError('Nothing was started.')
    try {
      return read(reply)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      tell(error.message)
    }
  }
}

function readYesOrNo(reply: string): boolean {
  if (/^(y|yes|n|no)$/i.test(reply)) return /^y/i.test(reply)
  throw new InputError('Answer y or n.')
}

const readMode = (what: string, text: string): string =>
  FMWM_MODES[parseNumber(what, text, { min: 0, max: FMWM_MODES.length - 1 })]

/** Nothing when every answer is a target. */
export async function chooseTarget({ t, a }: FmwmFlags, dictionary: Dictionary): Promise<string | undefined> {
  if (a) return undefined
  if (t !== undefined) return t
  if (!onTerminal())
    throw new InputError('There is no target. Give one with -t WORD, or -a for every answer.')
  return askFor('Target word: ', (reply) => readWord(dictionary, reply, 'target'))
}

/** Nothing when `--opener` decides, or the first guess is left to chance. */
export async function chooseOpener(
  { s, n, opener }: FmwmFlags,
  dictionary: Dictionary,
): Promise<string[] | undefined> {
  if (opener && (s !== undefined || n)) throw new InputError('Give --opener, or -s or -n, not both.')
  if (s !== undefined) return [s]
  if (n || opener || !onTerminal() || !(await askFor('Fix the first guess? (y/n): ', readYesOrNo)))
    return undefined
  return [await askFor('First guess: ', (reply) => readWord(dictionary, reply, 'first guess'))]
}

export async function chooseStrategy({ r }: FmwmFlags, strategy?: string): Promise<string> {
  if (strategy && r !== undefined) throw new InputError('Give --strategy or -r, not both.')
  if (strategy) return strategy
  if (r === '4')
    throw new InputError('-r must be from 0 to 3. For entropy, give --strategy entropy in its place.')
  if (r !== undefined || !onTerminal()) return readMode('-r', r ?? '0')
  const modes = FMWM_MODES.map((name, number) => `${number} ${name}`).join(', ')
  return askFor(`Guess mode (${modes}): `, (reply) => readMode('The mode', reply))
}
