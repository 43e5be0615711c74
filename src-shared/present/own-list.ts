import type { DictionaryFacts } from '../dictionary/dictionary'
import type { Job } from '../jobs/job'
import { commandLine, typedList } from './command'
import { plural } from '../basics/format'
import { uncheckedNotes } from './people-model'
import { listTitle } from '../dictionary/titles'

/** How a saved job stands to the saved lists that it was made on. */
export interface ListStanding {
  /** The list of the user's own that could be vetted, by its name today. */
  toVet?: string
  /** The list that has been edited since. */
  changed?: string
}

/** Whether a result's player knows the user's own list. Empty for any other list, and where nobody played. */
export function describeKnowledge({ dictionary, strategy }: Pick<Job, 'dictionary' | 'strategy'>): string {
  const { own, answers } = dictionary
  if (!own) return ''
  if (!own.known)
    return `The player does not know the list “${own.name}”, only the words of ${listTitle(dictionary)}.`
  const who = strategy ? 'The player knows' : 'This is for a player who knows'
  return `${who} the list “${own.name}” by heart, and expects one of its ${plural(answers, 'word')}. People who do not know it will find other words hard, and need more guesses.`
}

const vetCommand = (dictionary: DictionaryFacts): string =>
  commandLine(['vet', typedList(dictionary, dictionary.own!.list)], {})

/** The same for each of some results, with the command that vets the list; and where their model of people is unchecked. */
export const knowledgeNotes = (jobs: readonly Job[]): string[] =>
  [...new Map(jobs.map((job) => [job.dictionary.own?.name, job])).values()]
    .filter(describeKnowledge)
    .map((job) => `${describeKnowledge(job)} To vet it as a puzzle: ${vetCommand(job.dictionary)}`)
    // A vetting says so itself, for all its lengths.
    .concat(uncheckedNotes(jobs.filter(({ kind }) => kind !== 'vet')))

export const describeChanged = (list: string): string =>
  `This result was made on an earlier version of ${list}, which has been edited since.`
