import chunks from 'virtual:built-in-lists'
import type { DictionaryEntry, Side, WordList } from '@shared/dictionary/dictionary'
import { WORD_LENGTHS, type Spelling } from '@shared/basics/letters'
import languages from './languages.json'

type Description = Pick<DictionaryEntry, 'id' | 'title' | 'credit' | 'open' | 'odds'> &
  Record<Side, string> & { weighted?: boolean; spelling?: Spelling }

/** A real game's dictionary: its weights are chances, and the game may accept words that it lacks. */
const BY_CHANCE = { weighted: true, open: true, odds: true } as const

const DESCRIPTIONS: Description[] = [
  {
    id: 'wordle',
    title: 'Wordle (New York Times, February 2022)',
    credit: 'The New York Times lists, which come with no licence, by way of the wordles package',
    answers: 'wordle',
    guesses: 'wordle-guesses',
  },
  {
    id: 'english',
    title: 'English, common and obscure',
    credit: 'The Letterpress list (CC0), by way of the word-list package',
    answers: 'english',
    guesses: 'english',
  },
  {
    id: 'everyday',
    title: 'Everyday English, weighted by use in film subtitles',
    credit:
      'Words from Letterpress (CC0); counts from SUBTLEX-US, freely available data by Marc Brysbaert and Boris New (CC BY-SA)',
    answers: 'everyday',
    guesses: 'english',
    weighted: true,
  },
  {
    id: 'daily',
    title: 'Daily Wordle, as it is played today',
    credit:
      'Words from The New York Times and Letterpress (CC0); weights from SUBTLEX-US by Marc Brysbaert and Boris New (CC BY-SA), SCOWL by Kevin Atkinson, and WordNet by Princeton University',
    answers: 'daily',
    guesses: 'daily-guesses',
    ...BY_CHANCE,
  },
  ...languages.map((each) => ({ ...each, answers: each.id, guesses: each.id, ...BY_CHANCE })),
]

const sizeOf = (list: string, length: number): number => chunks[`${list}-${length}`]?.size ?? 0

export const BUILT_IN: DictionaryEntry[] = DESCRIPTIONS.map(
  ({ answers, guesses, spelling: _, ...about }) => ({
    ...about,
    origin: 'built-in',
    weighted: about.weighted ?? false,
    lengths: WORD_LENGTHS.filter((length) => sizeOf(answers, length) > 0).map((length) => ({
      length,
      answers: sizeOf(answers, length),
      guesses: sizeOf(guesses, length),
    })),
  }),
)

async function loadList(
  list: string | undefined,
  length: number,
  spelling: Spelling = {},
): Promise<WordList> {
  const chunk = await chunks[`${list}-${length}`]?.load()
  if (!chunk) return { words: [], spelling }
  return { words: chunk.text.split(' '), ...(chunk.weights && { weights: chunk.weights }), spelling }
}

/** One side of a built-in dictionary at one length: empty where it has none. The guesses include the answers. */
export function loadBuiltIn(id: string, side: Side, length: number): Promise<WordList> {
  const description = DESCRIPTIONS.find((each) => each.id === id)
  return loadList(description?.[side], length, description?.spelling)
}

/** English words, each weighted from 0 to 1 by how common it is, on the scale that weighs `daily`. */
export const loadCommonness = (length: number): Promise<WordList> => loadList('commonness', length)
