import {
  DEFAULT_LENGTH,
  TODAYS_DICTIONARY,
  type Dictionary,
  type DictionaryChoice,
  type DictionaryEntry,
  type DictionaryFacts,
  type Side,
  type WordList,
} from '@shared/dictionary/dictionary'
import { describeLength, nounOf } from '@shared/dictionary/generated'
import { OF_A_DAY } from '@shared/dictionary/titles'
import { didYouMean, InputError } from '@shared/basics/input-error'
import { formatList } from '@shared/basics/format'
import type { SavedDictionaries } from '../../store/saved-dictionaries'
import type { Store } from '../../store/store'
import { BUILT_IN } from '../../words/built-in'
import { GENERATED, generatedEntry } from '../../words/generated'
import { makeDictionary, mostFrequent } from './make-dictionary'
import {
  builtInList,
  DAILY_ENTRY,
  dayList,
  noDayList,
  runList,
  savedList,
  type AttachedList,
  type NamedList,
} from './named-list'

export interface ChosenDictionary {
  dictionary: Dictionary
  facts: DictionaryFacts
}

/** Enough for a form that sweeps every length of two dictionaries, and is checked at each keystroke. */
const DICTIONARIES_KEPT = 32

const BUILT_IN_PREFIX = 'builtin:'

/** The name under which a saved job's words can be used again, even when their source has gone. */
export const listOfRun = (id: number): string => `run:${id}`

export function splitName(name: string): { id: string; guesses: boolean } {
  const id = name.replace(/:guesses$/, '')
  return { id, guesses: id !== name }
}

/** Turns the names of lists into words. */
export class Lists {
  /** Files and filtered lists, for the length of one command. The window has none, so it can name no file. */
  readonly attached = new Map<string, AttachedList>()
  private readonly made = new Map<string, ChosenDictionary>()

  /** The library has no store, and so only the built-in lists and those that it attaches. */
  constructor(private readonly store?: Store) {}

  get saved(): SavedDictionaries {
    return this.store!.saved
  }

  entries(): DictionaryEntry[] {
    const named = (entry: DictionaryEntry): DictionaryEntry => ({
      ...entry,
      id: this.nameOfBuiltIn(entry.id),
    })
    const todays = this.find(BUILT_IN_PREFIX + TODAYS_DICTIONARY)
      ? [{ ...DAILY_ENTRY, id: TODAYS_DICTIONARY, title: 'Daily Wordle, allowing for used answers' }]
      : []
    return [
      ...[...BUILT_IN, ...todays, ...GENERATED].map(named),
      ...(this.store?.saved.all() ?? []).map(({ entry }) => entry),
    ]
  }

  /** A saved dictionary keeps its id when a later release builds in one of the same. */
  nameOfBuiltIn(id: string): string {
    return this.store?.saved.find(id) ? BUILT_IN_PREFIX + id : id
  }

  has(name: string): boolean {
    return this.find(name) !== undefined
  }

  get(name: string): NamedList {
    const named = this.find(name)
    if (named) return named
    const { id } = splitName(name)
    if (OF_A_DAY.test(id)) throw noDayList(id)
    const ids = this.entries().map((entry) => entry.id)
    throw new InputError(
      `There is no dictionary "${id}".${didYouMean(id, ids) || ` Choose from ${ids.join(', ')}.`}`,
      'dictionary',
    )
  }

  /** The list's length if it has only one, else the usual one. */
  defaultLength(name: string): number {
    const { lengths } = this.get(name)
    return lengths.length === 1 ? lengths[0].length : DEFAULT_LENGTH
  }

  /** A list's words of one length, or the `top` most frequent. A plain id stands for the dictionary's `side`. */
  async list(name: string, side: Side, length: number, top?: number): Promise<WordList> {
    const named = this.get(name)
    const list = await named.load(splitName(name).guesses ? 'guesses' : side, length)
    if (list.words.length === 0) {
      const lengths = formatList(named.lengths.map((each) => String(each.length)))
      throw new InputError(
        `${named.name} has no ${nounOf(named.name)}s of ${describeLength(named.name, length)}. Its ${nounOf(named.name)}s have ${lengths}: choose such a length.`,
        'length',
      )
    }
    if (top === undefined) return list
    if (list.weights) return mostFrequent(list, list.weights, top)
    throw new InputError(
      `${named.name} does not say which ${nounOf(named.name)}s are the most frequent. Use a weighted list, such as everyday.`,
      'dictionary',
    )
  }

  /** A list's words of every length, or of those `wanted` that it has, one length after another. */
  async whole(name: string, side: Side, wanted?: ReadonlySet<number>): Promise<WordList> {
    const lengths = this.get(name).lengths.filter(({ length }) => wanted?.has(length) ?? true)
    const lists = await Promise.all(lengths.map(({ length }) => this.list(name, side, length)))
    const weights = lists.some((list) => list.weights)
      ? lists.map((list) => list.weights ?? list.words.map(() => 0))
      : undefined
    // concat is many times quicker than flat.
    return {
      words: Array<string>().concat(...lists.map(({ words }) => words)),
      weights: weights && Array<number>().concat(...weights),
      spelling: lists[0]?.spelling ?? {},
    }
  }

  async dictionary(
    choice: DictionaryChoice,
    length = this.defaultLength(choice.answers),
  ): Promise<ChosenDictionary> {
    const named = [choice.answers, choice.guesses ?? choice.answers].map((name) => this.get(name))
    const key = JSON.stringify([choice, length, named.map(({ version }) => version)])
    const chosen = this.made.get(key) ?? (await this.make(choice, length, named))
    this.made.delete(key)
    this.made.set(key, chosen)
    if (this.made.size > DICTIONARIES_KEPT) this.made.delete(this.made.keys().next().value!)
    return chosen
  }

  private async make(
    choice: DictionaryChoice,
    length: number,
    named: NamedList[],
  ): Promise<ChosenDictionary> {
    const answers = await this.list(choice.answers, 'answers', length, choice.top)
    const guesses = choice.guesses ? (await this.list(choice.guesses, 'guesses', length)).words : []
    const dictionary = makeDictionary(length, answers, guesses)
    const facts = {
      hash: dictionary.hash,
      name: nameOf(choice, named, dictionary),
      credits: [...new Set(named.flatMap(({ credits }) => credits))],
      choice,
      length,
      answers: dictionary.answers.length,
      guesses: dictionary.guesses.length,
      weighted: dictionary.weights !== undefined,
      ...(dictionary.weights && { byWeight: true as const }),
      ...(named[0].odds && dictionary.weights && { odds: named[0].odds }),
      ...(named[0].past && { past: named[0].past }),
      ...((choice.allowUnlisted || named[1].open) && { open: true as const }),
      ...(named[0].own && { own: { list: choice.answers, name: named[0].name, known: true } }),
      ...this.reading(),
    }
    return { dictionary, facts }
  }

  /** How the attached lists were read, where that took any options. */
  private reading(): Pick<DictionaryFacts, 'reading'> {
    const lists = Array.from(this.attached, ([name, { typed }]) => ({ name, typed }))
    const options = Object.assign({}, ...Array.from(this.attached.values(), (list) => list.options))
    return Object.keys(options).length > 0 ? { reading: { options, lists } } : {}
  }

  private find(name: string): NamedList | undefined {
    const { id } = splitName(name)
    if (this.store && /^run:\d+$/.test(id)) return runList(this.store, Number(id.slice('run:'.length)))
    const saved = this.store?.saved.find(id)
    if (saved) return savedList(this.saved, saved)
    const bare = id.startsWith(BUILT_IN_PREFIX) ? id.slice(BUILT_IN_PREFIX.length) : id
    const builtIn = BUILT_IN.find((entry) => entry.id === bare) ?? generatedEntry(bare)
    if (builtIn) return { ...builtInList(builtIn), name: this.nameOfBuiltIn(builtIn.id) }
    return this.attached.get(id) ?? (this.store && dayList(this.store, bare))
  }
}

/** Choices that give different words get different names, so that a sweep can tell its runs apart. */
function nameOf(
  choice: DictionaryChoice,
  [first, second]: NamedList[],
  { length, guesses }: Dictionary,
): string {
  const allowed = first.lengths.find((each) => each.length === length)!.guesses
  const narrowed = !choice.guesses && (first.base !== undefined || guesses.length < allowed)
  return [
    first.name + (splitName(choice.answers).guesses ? ':guesses' : ''),
    choice.top && `top ${choice.top}`,
    narrowed && '(answers only)',
    choice.guesses && second.name !== first.name && second.name !== first.base && `+ ${second.name}`,
  ]
    .filter(Boolean)
    .join(' ')
}
