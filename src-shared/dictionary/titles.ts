import { CATALOGUE } from './catalogue'
import type { DictionaryFacts } from './dictionary'
import { coloursOf, PEGS } from './pegs'

const LANGUAGES = ['Spanish', 'French', 'German', 'Portuguese', 'Italian', 'Dutch']

const TITLES = new Map([
  ['wordle', 'Wordle'],
  ['english', 'English'],
  ['everyday', 'Everyday English'],
  ['daily', 'Daily Wordle'],
  ...LANGUAGES.map((name) => [name.toLowerCase(), name] as const),
  ...CATALOGUE.map(({ id, name }) => [id, name] as const),
])

/** The names of `daily` with the weights of one day. */
export const OF_A_DAY = /^daily-(today|\d{4}-\d\d-\d\d)$/

/** What a reader calls a job's words. The user's own lists keep the names that they were given. */
export function listTitle({ name }: Pick<DictionaryFacts, 'name'>): string {
  if (name !== PEGS && coloursOf(name)) return `${coloursOf(name)}-colour pegs`
  return name
    .replace(
      /(?<=^|\+ )[a-z\d-]+(?=$|[ ,:])/g,
      (id) => TITLES.get(id) ?? id.replace(OF_A_DAY, 'Daily Wordle ($1)'),
    )
    .replace(':guesses', ' guesses')
}
