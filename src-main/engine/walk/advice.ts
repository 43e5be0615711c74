import { UNSHOWN, type Advice, type Suggestion, type WordsLeft } from '@shared/game/games'
import { sum } from '@shared/statistics/intervals'
import type { Kernel, Word, Words } from '../kernel/kernel'
import type { ExpectedGuesses } from '../strategies/expected-guesses'
import { evenlySpaced } from '../strategies/evenly-spaced'
import { indexOfHighest } from '../strategies/best'
import { ENTROPY, entropyCost } from '../strategies/metrics'
import type { Position } from '../position/position'
import { poolWordsOf, SummedScores } from './summed'
import { inPlay, type Boards } from './trace'

/** Each part is as likely as its size makes it, or its words' `weights`. */
export function describeGuess({ lexicon, pool }: Position, guess: Word, weights?: Float64Array): Suggestion {
  const parts = lexicon.kernel.partition(pool, guess).map(({ words }) => words)
  const masses = parts.map((words) => (weights ? sum(words.map((word) => weights[word])) : words.length))
  const total = sum(masses)
  return {
    word: lexicon.text(guess),
    inPool: pool.includes(guess),
    bits: (entropyCost(total) - sum(masses.map(entropyCost))) / total,
    expectedSize: sum(parts.map(({ length }, k) => length * masses[k])) / total,
    largestPart: parts.reduce((largest, { length }) => Math.max(largest, length), 0),
    parts: parts.length,
  }
}

/** Past this many pairs of a pool word and a guess, a sample of the pool picks the finalists. */
const MOST_PAIRS = 5e7
const FINALISTS = 300

/** The candidates that tell most about a pool. Among equals, the earlier comes first. */
function rank(kernel: Kernel, pool: Words, candidates: Words, count: number): Words {
  const costs: number[] = []
  // The kernel stops at each perfect split, and `count` of those cannot be beaten.
  for (let perfect = 0; perfect < count && costs.length < candidates.length; perfect++)
    for (const cost of kernel.splitScores(pool, candidates.slice(costs.length), entropyCost))
      costs.push(Math.round(cost * 1e6))
  // A typed array sorts far sooner, and leaves only the few that are wanted to put in order.
  const worst = Float64Array.from(costs).sort()[count - 1] ?? Infinity
  const order = [...costs.keys()].filter((k) => costs[k] <= worst).sort((a, b) => costs[a] - costs[b])
  return order.slice(0, count).map((k) => candidates[k])
}

/** Below these, scoring every guess is quicker. */
const WORTH_BOUNDING = { pool: 5, guesses: 200 }
const LEADERS = 24
/** Bits: far more than rounding or a tie can account for. */
const MARGIN = 1e-3

/** The guesses that could be among the best, in their order: those whose tiles tell what some good ones do. */
function shortlist(kernel: Kernel, pool: Words, guesses: Words, count: number): Words {
  if (!kernel.withinTiles || pool.length < WORTH_BOUNDING.pool || guesses.length < WORTH_BOUNDING.guesses)
    return guesses
  const ceilings = kernel.sumTiles(guesses, kernel.tileBits(pool))
  const cut = (k: number): number => Math.floor((k * guesses.length) / LEADERS)
  const leaders = Array.from(
    { length: LEADERS },
    (_, k) => guesses[indexOfHighest(ceilings, cut(k), cut(k + 1))],
  )
  const last = rank(kernel, pool, leaders, count).at(count - 1)
  if (last === undefined) return guesses
  const [cost] = kernel.splitScores(pool, [last], entropyCost)
  const bar = Math.log2(pool.length) - cost / pool.length - MARGIN
  return guesses.filter((_, k) => ceilings[k] >= bar)
}

type IsFamiliar = (word: Word) => boolean

function firstThose(words: Words, isWanted: IsFamiliar): Words {
  const [first, rest]: Word[][] = [[], []]
  for (const word of words) (isWanted(word) ? first : rest).push(word)
  return first.concat(rest)
}

/** The legal guesses that tell most. Among equals, pool words come first, and then familiar ones. */
function mostInformative({ lexicon, pool, legal }: Position, count: number, isFamiliar: IsFamiliar): Words {
  const { kernel } = lexicon
  const inPool = new Set(pool)
  const promising = pool.length <= 2 ? pool : shortlist(kernel, pool, legal, count)
  const candidates = firstThose(firstThose(promising, isFamiliar), (word) => inPool.has(word))
  const sample = evenlySpaced(pool, Math.ceil(MOST_PAIRS / candidates.length))
  return rank(kernel, pool, sample === pool ? candidates : rank(kernel, sample, candidates, FINALISTS), count)
}

/** The guesses that tell most on several boards together. */
function rankOnAll(
  boards: readonly Position[],
  count: number,
  weighted: boolean,
  isFamiliar: IsFamiliar,
): Words {
  const { guesses } = boards[0].lexicon
  const inPool = new Set(poolWordsOf(boards))
  const scores = new SummedScores({ metric: ENTROPY, perWord: true, from: 'any', weighted }, () => false)
    .all(boards, guesses)
    .map((score) => Math.round(score * 1e6))
  return firstThose(guesses, isFamiliar)
    .toSorted((a, b) => scores[a] - scores[b] || Number(inPool.has(b)) - Number(inPool.has(a)))
    .slice(0, count)
}

/** Each figure is summed over the boards. */
function describeOnAll(boards: readonly Position[], guess: Word, weights?: Float64Array): Suggestion {
  return boards
    .map((board) => describeGuess(board, guess, weights))
    .reduce((all, { word, inPool, bits, expectedSize, largestPart, parts }) => ({
      word,
      inPool: all.inPool || inPool,
      bits: all.bits + bits,
      expectedSize: all.expectedSize + expectedSize,
      largestPart: all.largestPart + largestPart,
      parts: all.parts + parts,
    }))
}

const wordsLeftOn = (boards: readonly Position[]): WordsLeft => ({
  remaining: sum(boards.map(({ pool }) => pool.length)),
  otherGuessesThatFit: sum(boards.map(({ fits, pool }) => fits.length - pool.length)),
  widened: boards.some(({ widened }) => widened),
  pool: poolWordsOf(boards).map((word) => boards[0].lexicon.text(word)),
})

const SUGGESTED = 10
/** More are ranked than are shown, so that a familiar word which is as good can move up. */
const RANKED = 30

export interface Advising {
  odds?: ExpectedGuesses
  isFamiliar?: IsFamiliar
}

/**
 * The pools of the boards, with any `choice` and then the guesses that tell most, or that look best by some
 * `odds`. Where two differ by less than is shown, the familiar word comes first. No pool may be empty.
 */
export function advise(
  boards: Boards,
  choice?: Word,
  { odds, isFamiliar = () => true }: Advising = {},
): Advice {
  const open = inPlay(boards)
  const [first] = open
  // Before the first guess the boards are alike, so one stands for all.
  const alike = open.every((board) => board === first)
  const means = alike && odds?.rank(first, RANKED, () => firstThose(first.legal, isFamiliar), choice)
  const ranked = means
    ? means.map(({ guess }) => guess)
    : alike
      ? mostInformative(first, RANKED, isFamiliar)
      : rankOnAll(open, RANKED, odds !== undefined, isFamiliar)

  const described = [...new Set([ranked, choice ?? []].flat())].map((guess, k) => {
    const suggestion = describeOnAll(open, guess, odds?.weights)
    const mean = means ? means[k].mean : undefined
    const figure = (mean ?? -suggestion.bits) + (isFamiliar(guess) ? 0 : UNSHOWN)
    return {
      suggestion: open.length === 1 && means ? { ...suggestion, mean } : suggestion,
      place: guess === choice ? -Infinity : Math.round(figure * 1e6),
    }
  })
  described.sort((a, b) => a.place - b.place || Number(b.suggestion.inPool) - Number(a.suggestion.inPool))
  return {
    ...wordsLeftOn(open),
    ...(boards.length > 1 && { boards: boards.map((board) => board && wordsLeftOn([board])) }),
    suggestions: described.slice(0, SUGGESTED).map(({ suggestion }) => suggestion),
  }
}
