import type { DictionaryFacts } from '../dictionary/dictionary'
import { coloursOf, PEGS } from '../dictionary/pegs'

/** `true` is a flag with no value, a list is a repeated flag, and nothing leaves the flag out. */
export type Flags = Record<string, string | number | boolean | undefined | readonly (string | number)[]>

/** A list's name as it was typed. */
export const typedList = ({ reading }: DictionaryFacts, list: string): string =>
  reading?.lists.find(({ name }) => name === list)?.typed ?? list

export function dictionaryFlags(dictionary: DictionaryFacts): Flags {
  const { top, allowUnlisted } = dictionary.choice
  // Tomorrow, today is another day.
  const dated = (name: string): string =>
    dictionary.past ? name.replace(/(?<=^(builtin:)?daily-)today$/, dictionary.past.on) : name
  const answers = dated(typedList(dictionary, dictionary.choice.answers))
  const guesses = dictionary.choice.guesses && dated(dictionary.choice.guesses)
  const flagOf = (option: string): string => option.replace(/[A-Z]/g, '-$&').toLowerCase()
  const colours = answers === guesses && answers !== PEGS ? coloursOf(answers) : undefined
  if (colours) return { dictionary: PEGS, colours, 'allow-unlisted': allowUnlisted }
  const reading = Object.entries(dictionary.reading?.options ?? {})
  return {
    ...(answers === guesses && /^[\w-]+$/.test(answers) ? { dictionary: answers } : { answers, guesses }),
    ...Object.fromEntries(reading.map(([option, value]) => [flagOf(option), value])),
    top,
    'allow-unlisted': allowUnlisted,
  }
}

/** cmd knows only double quotes. Single ones are for what another shell would act on inside those. */
function quoted(text: string): string {
  if (/^[\p{L}\p{M}\p{N}_+=:,./@-]+$/u.test(text)) return text
  return /["“”„$`!]|\\(\\|\n|$)/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`
}

/** A line to type. `words` are the command's name and arguments. */
export function commandLine(words: readonly string[], flags: Flags): string {
  const options = Object.entries(flags).flatMap(([flag, value]) => {
    if (value === undefined || value === false) return []
    return value === true ? [`--${flag}`] : [value].flat().flatMap((each) => [`--${flag}`, String(each)])
  })
  return ['guesswork', ...words, ...options].map(quoted).join(' ')
}
