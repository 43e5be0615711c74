import { basename } from 'node:path'
import {
  DEFAULT_LENGTH,
  type Dictionary,
  type DictionaryChoice,
  type DictionaryEntry,
  type DictionaryFacts,
  type WordList,
} from '@shared/dictionary'
import { formatList } from '@shared/format'
import type { ImportOptions } from '@shared/import-options'
import { didYouMean, InputError } from '@shared/input-error'
import { lengthOf } from '@shared/letters'
import type { Store } from '../../store/store'
import { BUILT_IN, loadBuiltIn } from '../../words/built-in'
import type { Workers } from '../workers'
import { makeDictionary, mostFrequent } from './make-dictionary'

export type Side = 'answers' | 'guesses'

/** Whatever a list's name can stand for. */
interface Source {
  name: string
  credits: string[]
  lengths: number[]
  load(side: Side, length: number): Promise<WordList>
}

export interface ChosenDictionary {
  dictionary: Dictionary
  facts: DictionaryFacts
}

/** The name under which a saved job's words can be used again, even when their source has gone. */
export const listOfRun = (id: number): string => `run:${id}`

/** Turns the names of lists into words. */
export class Lists {
  private readonly files = new Map<string, Source>()

  constructor(
    private readonly store: Store,
    private readonly workers: Workers,
  ) {}

  entries(): DictionaryEntry[] {
    return BUILT_IN
  }

  has(name: string): boolean {
    return this.find(splitName(name).id) !== undefined
  }

  /** Reads a file, so that its path can name a list. Only the command line calls this. */
  async attach(path: string, options: ImportOptions): Promise<void> {
    const list = await this.workers.request('readFile', { path, options })
    const lengths = list.words.map(lengthOf)
    const load = async (_: Side, length: number): Promise<WordList> => ({
      words: list.words.filter((_, k) => lengths[k] === length),
      weights: list.weights?.filter((_, k) => lengths[k] === length),
      spelling: list.spelling,
    })
    this.files.set(path, { name: basename(path), credits: [], lengths: [...new Set(lengths)], load })
  }

  /** A list's words of one length. A plain id stands for the dictionary's `side`. */
  async list(name: string, side: Side, length: number): Promise<WordList> {
    const { id, guesses } = splitName(name)
    const source = this.source(id)
    const list = await source.load(guesses ? 'guesses' : side, length)
    if (list.words.length > 0) return list
    const lengths = formatList(source.lengths.toSorted((a, b) => a - b).map(String))
    throw new InputError(
      `${source.name} has no words of ${length} letters. Its words have ${lengths}.`,
      'length',
    )
  }

  async dictionary(choice: DictionaryChoice, chosenLength?: number): Promise<ChosenDictionary> {
    const sources = [choice.answers, choice.guesses ?? choice.answers].map((name) =>
      this.source(splitName(name).id),
    )
    const length = chosenLength ?? (sources[0].lengths.length === 1 ? sources[0].lengths[0] : DEFAULT_LENGTH)
    let answers = await this.list(choice.answers, 'answers', length)
    if (choice.top !== undefined) {
      if (!answers.weights)
        throw new InputError(
          `${sources[0].name} does not say which words are the most frequent. Use a weighted list, such as everyday.`,
          'dictionary',
        )
      answers = mostFrequent(answers, answers.weights, choice.top)
    }
    const guesses = choice.guesses ? (await this.list(choice.guesses, 'guesses', length)).words : []
    const dictionary = makeDictionary(length, answers, guesses)
    const name = [
      sources[0].name + (splitName(choice.answers).guesses ? ':guesses' : ''),
      choice.top && `top ${choice.top}`,
      choice.guesses && sources[1].name !== sources[0].name && `+ ${sources[1].name}`,
    ]
    const facts = {
      hash: dictionary.hash,
      name: name.filter(Boolean).join(' '),
      credits: [...new Set(sources.flatMap(({ credits }) => credits))],
      choice,
      length,
      answers: dictionary.answers.length,
      guesses: dictionary.guesses.length,
      weighted: dictionary.weights !== undefined,
    }
    return { dictionary, facts }
  }

  private source(id: string): Source {
    const source = this.find(id)
    if (source) return source
    const ids = this.entries().map((entry) => entry.id)
    throw new InputError(
      `There is no dictionary "${id}".${didYouMean(id, ids) || ` Choose from ${ids.join(', ')}.`}`,
      'dictionary',
    )
  }

  private find(id: string): Source | undefined {
    const entry = BUILT_IN.find((each) => each.id === id)
    if (entry) {
      const lengths = entry.lengths.map(({ length }) => length)
      return {
        name: id,
        credits: [entry.credit],
        lengths,
        load: (side, length) => loadBuiltIn(id, side, length),
      }
    }
    return /^run:\d+$/.test(id) ? this.sourceOfRun(Number(id.slice('run:'.length))) : this.files.get(id)
  }

  private sourceOfRun(id: number): Source {
    const { name, credits, length, hash } = this.store.jobs.get(id).dictionary
    const load = async (side: Side, wanted: number): Promise<WordList> => {
      const { weights, spelling, ...words } = this.store.dictionaries.get(hash)
      if (wanted !== length) return { words: [], spelling }
      return { words: words[side], weights: side === 'answers' ? weights : undefined, spelling }
    }
    return { name, credits, lengths: [length], load }
  }
}

function splitName(name: string): { id: string; guesses: boolean } {
  const id = name.replace(/:guesses$/, '')
  return { id, guesses: id !== name }
}
