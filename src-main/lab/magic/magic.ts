import { readWord } from '@shared/dictionary'
import { atField, InputError } from '@shared/input-error'
import { DEFAULT_LIMIT } from '@shared/rules'
import { validate } from '@shared/schema'
import { describeGame } from '@shared/settings'
import { magicSchema, type MagicInput } from '@shared/studies/inputs'
import type { Magic, MagicQuestion, MagicSetup, TargetMagic } from '@shared/studies/magic'
import type { NewJob } from '../../store/jobs'
import { checkBudget } from '../budget'
import type { Lab } from '../lab'

/** A listed word is held as a number, as JSON and as a blob, on its way to the database. */
const BYTES_PER_LISTED_WORD = 64

/** A guess is magic for at most `order` words in each pattern, and for no word twice. */
function mostListed({ dictionary, from, pool, order }: MagicSetup): number {
  return dictionary[from] * Math.min(dictionary[pool], order * 3 ** dictionary.length)
}

export async function draftMagic(lab: Lab, input: MagicInput): Promise<NewJob<MagicSetup>> {
  const { dictionary: choice, length, target: typed, listed, ...question } = validate(magicSchema, input)
  const { dictionary, facts } = await lab.lists.dictionary(choice, length)
  const target =
    typed === undefined ? undefined : atField('target', () => readWord(dictionary, typed, 'target'))
  const setup: MagicSetup = {
    dictionary: facts,
    rules: 'normal',
    limit: DEFAULT_LIMIT,
    strategy: '',
    opener: [],
    seed: 0,
    ...question,
    ...(target === undefined ? { listed } : { target }),
  }
  if (setup.listed)
    checkBudget(
      "Listing every target's magic words",
      mostListed(setup) * BYTES_PER_LISTED_WORD,
      'Ask for one target, or only count them with "guesswork magic".',
    )
  const whose = target?.toUpperCase() ?? (question.pool === 'answers' ? 'every answer' : 'every guess')
  const name = `Magic words of order ${question.order} for ${whose}, from the ${question.from} ${describeGame(setup)}`
  return { kind: 'magic', name, setup, dictionary }
}

export function getMagic({ store }: Lab, id: number): Magic {
  const job = store.jobs.get(id)
  if (job.kind !== 'magic') throw new InputError(`Run ${id}, "${job.name}", is not a search for magic words.`)
  return { job, setup: store.jobs.setup(id), outcome: store.jobs.outcome(id) }
}

/** One word's magic words on a saved job's dictionary. This is short work, and is not saved. */
export function magicOfWord(
  lab: Lab,
  id: number,
  word: string,
  question: MagicQuestion,
): Promise<TargetMagic> {
  const dictionary = lab.store.dictionaries.get(lab.store.jobs.get(id).dictionary.hash)
  const target = atField('word', () => readWord(dictionary, word, 'word'))
  return lab.workers.request('magicOfTarget', { ...question, target }, { dictionary })
}
