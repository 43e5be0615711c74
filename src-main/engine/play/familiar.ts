import type { WordList } from '@shared/dictionary/dictionary'
import type { Word, Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import { bestSplit, lowest } from '../strategies/best'
import { ENTROPY, MOST_PARTS } from '../strategies/metrics'
import type { Position } from '../position/position'
import { SummedScores } from '../walk/summed'

/** On the scale of commonness, this takes in DOGMA and CRONY, and leaves out WHELK. */
const COMMON = 0.3
/** Answers that are a smaller share of the guesses than this were picked for being well known. */
const PICKED_SHARE = 1 / 2

/** Whether most people know a word. `english` is given for an English dictionary; in another, the answers stand in. */
export function familiarity(
  { answers, guesses, dictionary }: Lexicon,
  english?: WordList,
): (word: Word) => boolean {
  const picked = !english || (!dictionary.weights && answers.length < PICKED_SHARE * guesses.length)
  const known = new Set(picked ? answers : [])
  const common = new Set(english?.words.filter((_, k) => english.weights![k] >= COMMON))
  return (word) => known.has(word) || common.has(dictionary.guesses[word])
}

/** The few familiar guesses that split the pool best: of all that are legal, and of those that could win. */
export function familiarCandidates(boards: readonly Position[], isFamiliar: (word: Word) => boolean): Words {
  const [position] = boards
  if (boards.length > 1) {
    const known = position.legal.filter(isFamiliar)
    const scores = new SummedScores({ metric: ENTROPY, perWord: true, from: 'any' }, () => false).all(
      boards,
      known,
    )
    return known.length > 0 ? [known[lowest([...known.keys()], (k) => scores[k])]] : []
  }
  const [winning, legal] = [position.pool, position.legal].map((words) => words.filter(isFamiliar))
  const best = (words: Words, metric = MOST_PARTS): Words =>
    words.length > 0 ? [bestSplit(position, words, metric)] : []
  const all = [...new Set([...winning, ...legal])]
  return [...new Set([...best(all), ...best(all, ENTROPY), ...best(winning)])]
}
