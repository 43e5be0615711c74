import { InputError } from '@shared/basics/input-error'
import { isHidden, today } from '@shared/calendar/day'
import { pastOf, remembered, weightsAfter } from '@shared/calendar/used'
import {
  DAILY_DICTIONARY,
  type DictionaryEntry,
  type DictionaryFacts,
  type DictionaryTraits,
  type Side,
  type WordList,
} from '@shared/dictionary/dictionary'
import { OF_A_DAY } from '@shared/dictionary/titles'
import type { ImportOptions } from '@shared/dictionary/import-options'
import type { SavedDictionaries, SavedDictionary } from '../../store/saved-dictionaries'
import type { Store } from '../../store/store'
import { BUILT_IN, loadBuiltIn } from '../../words/built-in'
import { generate } from '../../words/generated'
import { unpackSide, type PackedDictionary } from '../../words/packed'

/** Whatever a list's name can stand for. */
export interface NamedList extends DictionaryTraits {
  name: string
  /** The name of the dictionary that it was filtered from. */
  base?: string
  /** Differs whenever the words behind the name do. */
  version?: number | string
  past?: DictionaryFacts['past']
  /** The user brought it, so no player can be taken to know it. */
  own?: boolean
  credits: string[]
  order?: DictionaryEntry['order']
  lengths: DictionaryEntry['lengths']
  load(side: Side, length: number): WordList | Promise<WordList>
}

/** A file or a filtered dictionary, as a command named it. */
export interface AttachedList extends NamedList {
  typed: string
  options: ImportOptions
}

const about = ({
  id,
  credit,
  lengths,
  open,
  odds,
  origin,
  order,
}: DictionaryEntry): Omit<NamedList, 'load'> => ({
  name: id,
  order,
  own: origin === 'imported',
  credits: credit ? [credit] : [],
  lengths,
  open,
  odds,
})

export const builtInList = (entry: DictionaryEntry): NamedList => ({
  ...about(entry),
  load: (side, length) =>
    entry.generated ? generate(entry.id, length) : loadBuiltIn(entry.id, side, length),
})

export const DAILY_ENTRY = BUILT_IN.find(({ id }) => id === DAILY_DICTIONARY)!

/** `daily-today` or `daily-2026-08-22`: `daily` as a regular weighs it on that day. It needs earlier answers. */
export function dayList({ calendar }: Store, id: string): NamedList | undefined {
  const named = OF_A_DAY.exec(id)?.[1]
  const on = named === 'today' ? today() : named
  if (!on || new Date(on).toJSON()?.slice(0, 10) !== on) return undefined
  const past = pastOf(
    calendar.days().filter(({ date }) => !isHidden(date)),
    on,
  )
  if (past.days.length === 0) return undefined
  const daily = builtInList(DAILY_ENTRY)
  return {
    ...daily,
    name: `daily-${on}`,
    version: JSON.stringify(past),
    past: { on, ...remembered(past, []).past! },
    credits: [...daily.credits, ...calendar.credits()],
    async load(side, length): Promise<WordList> {
      const list = await daily.load(side, length)
      if (!list.weights) return list
      return { ...list, weights: weightsAfter({ answers: list.words, weights: list.weights }, past) }
    },
  }
}

export const noDayList = (id: string): InputError =>
  new InputError(
    `${id} needs a real day, and earlier answers in the calendar. Import past answers, or download them.`,
    { command: 'calendar fetch' },
  )

export const savedList = (
  saved: SavedDictionaries,
  { serial, entry, spelling }: SavedDictionary,
): NamedList => ({
  ...about(entry),
  version: serial,
  load: (side, length) => unpackSide(saved.words(serial, length), side, spelling),
})

export const packedList = (name: string, { lengths, spelling }: PackedDictionary): NamedList => ({
  name,
  credits: [],
  lengths,
  load: (side, length) => unpackSide(lengths.find((each) => each.length === length)?.words, side, spelling),
})

export function runList(store: Store, id: number): NamedList {
  const { name, credits, length, hash, answers, guesses, open, odds } = store.jobs.get(id).dictionary
  const load = (side: Side, wanted: number): WordList => {
    const { weights, spelling, ...words } = store.dictionaries.get(hash)
    if (wanted !== length) return { words: [], spelling }
    return { words: words[side], weights: side === 'answers' ? weights : undefined, spelling }
  }
  return { name, credits, lengths: [{ length, answers, guesses }], load, open, odds }
}
