import { readWord, type Dictionary } from '@shared/dictionary'
import { atField, InputError } from '@shared/input-error'
import { capitals } from '@shared/letters'
import { DEFAULT_LIMIT } from '@shared/rules'
import { validate } from '@shared/schema'
import { describeGame } from '@shared/settings'
import { sum } from '@shared/statistics'
import { magicSchema, type MagicInput } from '@shared/studies/inputs'
import type { Magic, MagicQuestion, MagicSetup, TargetMagic } from '@shared/studies/magic'
import type { NewJob } from '../../store/jobs'
import { checkBudget } from '../budget'
import type { Lab } from '../lab'

/** A listed word is held as a number, as JSON and as a blob, on its way to the database and back. */
const BYTES_PER_LISTED_WORD = 128
const GUESSES_SAMPLED = 100

/** About how many magic words all the targets have together, going by a sample of the first guesses. */
async function countListed(lab: Lab, question: MagicQuestion, dictionary: Dictionary): Promise<number> {
  const end = dictionary[question.from].length
  const step = Math.ceil(end / GUESSES_SAMPLED)
  const { counts } = await lab.workers.request(
    'magicOfAll',
    { ...question, start: 0, end, step },
    { dictionary },
  )
  return sum(counts) * step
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
      (await countListed(lab, question, dictionary)) * BYTES_PER_LISTED_WORD,
      'Ask for one target, or only count them with "guesswork magic".',
    )
  const whose = target ? capitals(target) : question.pool === 'answers' ? 'every answer' : 'every guess'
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
