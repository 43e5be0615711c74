import type { Spelling } from '../basics/letters'
import { listedName, PEGS } from './pegs'

/** What the generated dictionaries have in place of words and letters. */
const NAMES = new Map([
  [PEGS, { noun: 'code', unit: 'pegs' }],
  ['digits', { noun: 'code', unit: 'digits' }],
  ['primes', { noun: 'prime', unit: 'digits' }],
  ['equations', { noun: 'equation', unit: 'symbols' }],
])

export const nounOf = (list: string): string => NAMES.get(listedName(list))?.noun ?? 'word'
/** For where the words are at hand, and their list's name is not. */
export const nounBySpelling = ({ equations, symbols }: Spelling): string =>
  equations ? 'equation' : symbols ? 'code' : 'word'
export const unitOf = (list: string): string => NAMES.get(listedName(list))?.unit ?? 'letters'

/** `5 letters`, `4 pegs`. */
export const describeLength = (list: string, length: number): string => `${length} ${unitOf(list)}`
