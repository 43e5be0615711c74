import { InputError } from '@shared/basics/input-error'
import { inDictionaryOrder, lengthOf, speller } from '@shared/basics/letters'
import { dateOfPuzzle, puzzleOfDate, today, weekdayOf, WEEKDAYS } from '@shared/calendar/day'
import { validate } from '@shared/game/schema'
import { handingSchema, type Handing, type HandingInput } from '@shared/input/handout'
import { endedAt } from '@shared/jobs/forecast'
import type { Finished } from '@shared/jobs/kinds'
import { vettingOf } from '@shared/jobs/vet-figures'
import { usualTitle } from '@shared/present/handout'
import { describePlayer } from '@shared/present/vet'
import {
  forecastMean,
  isSameTitle,
  limitToHandOut,
  nameBeside,
  titleWords,
  type Handout,
} from '@shared/records/handout'
import { cleanName } from '@shared/records/players'
import { readLead, TITLES } from '@shared/shares/share-titles'
import { describeModel } from '@shared/present/people-model'
import { traitsOf } from '@shared/strategies/strategy'
import { strategyTitle } from '@shared/present/players'
import { Chance } from '../../engine/kernel/chance'
import { excerpt } from '../../files/excerpt'
import { writeWhole } from '../../files/write'
import { currentName } from '../history/versions'
import type { Uses } from '../lab'
import { finishedVetting } from '../vet/vetting'

/** With its title and seed settled, and its first day as a date. */
export type CheckedHanding = Handing & { title: string; seed: number }

/** So that the same request gives the same page again. */
const seedOf = (title: string): number =>
  [...title].reduce((seed, letter) => (seed * 31 + letter.codePointAt(0)!) % 2 ** 31, 0)

function checkedTitle(typed: string | undefined, listTitle: string): string {
  const title = cleanName(typed ?? usualTitle(listTitle))
  if (titleWords(title).length === 0)
    throw new InputError('A title needs a letter or a digit, by which its results are known. Give one.', {
      setting: 'title',
    })
  const other = readLead(`${title} 1 `).title.name
  const isTaken = TITLES.some(
    ({ name, heading }) => isSameTitle(name, title) || title.match(heading!)?.[0] === title,
  )
  if (isTaken)
    throw new InputError(
      `Results under “${title}” would be taken for those of ${other}. Give a title of your own.`,
      { setting: 'title' },
    )
  return title
}

async function firstDay(typed: string, { dateOrder }: Pick<Handing, 'dateOrder'>): Promise<string> {
  const { orderOf, outsideTheGame, parseDate } = await import('../../words/calendar/dates')
  const date = /^today$/i.test(typed) ? today() : parseDate(typed, dateOrder ?? orderOf([typed]))
  if (date && !outsideTheGame(date)) return date
  throw new InputError(
    `"${excerpt(typed)}" is not a day to start on. Give a whole date of these years, such as 2027-01-08 or 8 January 2027.`,
    'start',
  )
}

/** Refuses what it can before any work is done, or a file chosen. */
export async function checkHanding(input: HandingInput, listTitle: string): Promise<CheckedHanding> {
  const { start, ...handing } = validate(handingSchema, input)
  const title = checkedTitle(handing.title, listTitle)
  if (handing.weekdays && start === undefined)
    throw new InputError('Weekends can be skipped only with one word a day. Give the first day.', {
      setting: 'start',
    })
  const first = start === undefined ? undefined : await firstDay(start.trim(), handing)
  return { ...handing, title, start: first, seed: handing.seed ?? seedOf(title) }
}

function* daysFrom(start: string, weekdays: boolean): Generator<string, never> {
  for (let day = puzzleOfDate(start); ; day++)
    if (!weekdays || weekdayOf(dateOfPuzzle(day)) < WEEKDAYS.indexOf('Saturday')) yield dateOfPuzzle(day)
}

function puzzlesOf(
  parts: Finished<'vet'>[],
  { order, seed, start, weekdays, limit: given }: CheckedHanding,
  listed: string[],
): Handout['puzzles'] {
  const limits = new Map(parts.map((part) => [part.setup.dictionary.length, given ?? limitToHandOut(part)]))
  const vetted = new Map(vettingOf(parts).words.map((each) => [each.word, each]))
  const places = new Map(listed.map((word, k) => [word, k]))
  const days = start === undefined ? undefined : daysFrom(start, weekdays)
  return inDictionaryOrder([...vetted.keys()])
    .map((word, k) => {
      const limit = limits.get(lengthOf(word))!
      const puzzle = { word, limit, forecast: endedAt(limit, vetted.get(word)!.games) }
      const ranks = {
        list: places.get(word) ?? listed.length,
        shuffled: Chance.of(seed).branch(k, 0).fraction(),
        'easy-first': forecastMean(puzzle),
      }
      return { puzzle, rank: ranks[order] }
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ puzzle }) => ({ ...puzzle, ...(days && { date: days.next().value }) }))
}

/** Writes the page that plays a vetted list, and keeps its key. */
export async function handOut(
  lab: Uses<'store' | 'lists' | 'workers'>,
  vetting: number,
  handing: CheckedHanding,
  file: string,
): Promise<Handout> {
  const { store, lists, workers } = lab
  const parts = finishedVetting(lab, vetting)
  const [{ setup }] = parts
  const { title } = handing
  const { rules } = setup
  const dictionaries = parts.map((part) => store.dictionaries.get(part.setup.dictionary.hash))
  const [{ spelling }] = dictionaries
  const list = currentName(lists, setup.list.id)
  const listed = (lists.has(list) && lists.get(list).order) || []
  const puzzles = puzzlesOf(parts, handing, listed.map(speller(spelling)))
  const handout = {
    title,
    name: title,
    rules,
    knows: setup.dictionary.choice.answers,
    player: `${describePlayer(setup)} ${traitsOf(setup).modelsPeople ? describeModel(setup) : `It is no person, but the strategy ${strategyTitle(setup)}.`}`,
    puzzles,
  }
  handout.name = nameBeside(store.handouts.all(), handout)

  const alphabets = await Promise.all(
    dictionaries.map((dictionary) => workers.request('alphabet', null, { dictionary })),
  )
  const page = await workers.request('printPuzzlePage', {
    title,
    name: handout.name,
    rules,
    spelling,
    alphabet: inDictionaryOrder([...new Set(alphabets.flat())]),
    puzzles: puzzles.map(({ word, limit, date }) => ({ word, limit, date })),
    guesses: dictionaries.flatMap(({ guesses }) => guesses),
    credits: setup.dictionary.credits,
  })
  await writeWhole(file, page)
  store.handouts.put(handout)
  return handout
}
