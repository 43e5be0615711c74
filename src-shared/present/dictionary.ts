import type { DictionaryEntry, DictionaryFacts } from '../dictionary/dictionary'
import { unitOf } from '../dictionary/generated'
import { listTitle } from '../dictionary/titles'
import { capitalised, formatCount, plural } from '../basics/format'

export const ORIGIN_NAMES: Record<DictionaryEntry['origin'], string> = {
  'built-in': 'Built in',
  catalogue: 'Downloaded',
  imported: 'Imported',
}

/** What the window calls a dictionary. The title of one that is not the user's is a line about it. */
export const entryTitle = ({ id, title, origin }: DictionaryEntry): string =>
  origin === 'imported' ? title : capitalised(listTitle({ name: id }))

/** What `called` does not already say: its title, and the file that it came from. */
export const describeEntry = ({ id, title, source }: DictionaryEntry, called = id): string =>
  [title !== called && title, source && `From ${source}`].filter(Boolean).join('. ')

/** `2,309 answers and 12,947 guesses of 5 letters`, or `168,551 words of 2 to 15 letters`. */
export function describeSize({
  lengths,
  id = '',
}: Pick<DictionaryEntry, 'lengths'> & { id?: string }): string {
  const total = (side: 'answers' | 'guesses'): number => lengths.reduce((sum, each) => sum + each[side], 0)
  const [answers, guesses] = [total('answers'), total('guesses')]
  const size =
    guesses > answers
      ? `${plural(answers, 'answer')} and ${formatCount(guesses)} guesses`
      : plural(answers, 'word')
  const span = lengths.length > 1 ? `${lengths[0].length} to ${lengths.at(-1)!.length}` : lengths[0].length
  return `${size} of ${span} ${unitOf(id)}`
}

/** `the Wordle list`, `the Everyday English top 500`. */
export const theList = (dictionary: Pick<DictionaryFacts, 'name'>): string =>
  `the ${listTitle(dictionary)}${/ top \d+|\)$/.test(dictionary.name) ? '' : ' list'}`
