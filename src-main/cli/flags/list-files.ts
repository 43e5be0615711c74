import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { CATALOGUE } from '@shared/dictionary/catalogue'
import type { Side } from '@shared/dictionary/dictionary'
import { SHAPES, spellingOf, type ImportOptions } from '@shared/dictionary/import-options'
import type { DictionaryPreview } from '@shared/dictionary/import-report'
import { didYouMean, InputError, parseChoice } from '@shared/basics/input-error'
import type { UserFile } from '@shared/input/user-file'
import { formatCount } from '@shared/basics/format'
import { readUserFile } from '../../files/read'
import type { Uses } from '../../lab/lab'
import { gather } from '../../lab/dictionaries/importing'
import type { Lists } from '../../lab/lists/lists'
import { noDayList, packedList } from '../../lab/lists/named-list'
import { OF_A_DAY } from '@shared/dictionary/titles'
import { tell } from '../output'

export interface Attached {
  /** What the lab now knows the list by. */
  name: string
  /** Nothing for a dictionary that was taken as it is. */
  preview?: DictionaryPreview
}

function unknownList(lists: Lists, list: string): InputError {
  if (OF_A_DAY.test(list)) return noDayList(list)
  const listed = CATALOGUE.find(({ id }) => id === list.replace(/:guesses$/, ''))
  if (listed)
    return new InputError(
      `${list} has not been downloaded yet. Run: guesswork dictionaries fetch ${listed.id}`,
    )
  const ids = lists.entries().map(({ id }) => id)
  const hint = didYouMean(list, ids) || ` Check the path, or choose from ${ids.join(', ')}.`
  return new InputError(`There is no file or dictionary "${list}".${hint}`)
}

/** A dictionary's id wins over a file of the same name, which `./name` reaches. */
export async function fileOrName(lists: Lists, list: string): Promise<UserFile | string> {
  if (lists.has(list)) return list
  if (!existsSync(list)) throw unknownList(lists, list)
  return readUserFile(list)
}

/** Checks the options, and reads the files that they name. */
export async function prepareOptions(
  lab: Uses<'lists' | 'workers'>,
  options: ImportOptions,
): Promise<ImportOptions> {
  const spelling = spellingOf(options)
  for (const other of [options.within, options.weightsFrom])
    if (other !== undefined && !lab.lists.has(other)) await attachQuietly(lab, other, spelling)
  return { ...options, shape: options.shape && parseChoice('--shape', options.shape, SHAPES) }
}

function filtersOf({ foldAccents, splitSyllables, noRepeats, within, weightsFrom }: ImportOptions): string[] {
  return [
    foldAccents && 'accents folded',
    splitSyllables && 'syllables split',
    noRepeats && 'no repeats',
    within && `within ${basename(within)}`,
    weightsFrom && `weights from ${basename(weightsFrom)}`,
  ].filter((filter) => typeof filter === 'string')
}

/** Reads a file, or filters a dictionary, and lets the lab know the result by a name until the command ends. */
export async function attachList(
  lab: Uses<'lists' | 'workers'>,
  list: string,
  given: ImportOptions,
  side: Side | 'both' = 'both',
): Promise<Attached> {
  const { attached } = lab.lists
  const role = side === 'guesses' ? side : attached.size > 0 ? 'later' : undefined
  const options = await prepareOptions(lab, given)
  const filters = filtersOf(options)
  const answers = await fileOrName(lab.lists, list)
  if (typeof answers === 'string' && (filters.length === 0 || attached.has(list))) return { name: list }

  const { guesses, ...inputs } = await gather(lab.lists, { answers, options })
  const { packed, preview, order } = await lab.workers.request('readDictionary', {
    ...inputs,
    role,
    guesses: side === 'both' ? guesses : undefined,
  })
  if (typeof answers === 'string') {
    const [name, base] = [`${list} (${filters.join(', ')})`, lab.lists.get(list)]
    const lender = options.weightsFrom ? lab.lists.get(options.weightsFrom).credits : []
    attached.set(name, {
      ...packedList(name, packed),
      typed: list,
      options: given,
      base: base.name,
      own: base.own,
      order: base.order,
      credits: [...base.credits, ...lender],
    })
    return { name, preview }
  }
  const taken =
    lab.lists.has(answers.name) || [...attached.values()].some(({ name }) => name === answers.name)
  attached.set(list, {
    ...packedList(taken ? list : answers.name, packed),
    own: true,
    order,
    typed: list,
    options: given,
  })
  return { name: list, preview }
}

/** Where the whole preview is not shown, one line tells of any doubt, and of skips that might be words. */
export function tellDoubts(list: string, { answers, guesses }: DictionaryPreview, guessList = list): void {
  for (const [name, preview] of [
    [list, answers],
    [guessList, guesses],
  ] as const) {
    if (!preview?.shape) continue
    const skipped = preview.skipped
      .filter(({ reason }) => reason !== 'comment' && reason !== 'header')
      .map(({ reason, count }) => `${reason}: ${formatCount(count)}`)
    const remarks = [
      ...(skipped.length > 0 ? [`Some entries were skipped (${skipped.join('; ')}).`] : []),
      ...preview.doubts,
    ]
    if (remarks.length > 0)
      tell(`${basename(name)}: ${remarks.join(' ')} "guesswork words" shows how it was read.`)
  }
}

/** For commands that go on to other work. */
export async function attachQuietly(
  lab: Uses<'lists' | 'workers'>,
  list: string,
  options: ImportOptions,
  side: Side | 'both' = 'answers',
): Promise<string> {
  const { name, preview } = await attachList(lab, list, options, side)
  if (preview) tellDoubts(list, preview)
  return name
}

/** Words that are in no file. They are known by the name that they come with. */
export async function attachFile(
  { lists, workers }: Uses<'lists' | 'workers'>,
  file: UserFile,
  options: ImportOptions,
  side: Side,
): Promise<string> {
  const inputs = await gather(lists, { answers: file, options })
  const { packed, preview } = await workers.request('readDictionary', {
    ...inputs,
    role: side === 'guesses' ? side : undefined,
  })
  lists.attached.set(file.name, {
    ...packedList(file.name, packed),
    own: true,
    typed: file.name,
    options: {},
  })
  tellDoubts(file.name, preview)
  return file.name
}
