import { sum } from '@shared/statistics/intervals'
import type { Metric, Word, Words } from '../kernel/kernel'
import { lowest } from '../strategies/best'
import type { Position } from '../position/position'

/** How a splitting strategy adds up its scores on several boards. */
export interface Summing {
  metric: Metric
  /** Each board's score is divided by the size of its pool. */
  perWord: boolean
  from: 'any' | 'pool'
  weighted?: boolean
}

/** One board's part of each guess's score. */
interface BoardScore {
  /** No guess scores lower. */
  floor: number
  known: boolean
  of(guesses: Words): ArrayLike<number>
}

/** Far more than rounding or a tie can account for. */
const MARGIN = 1e-6
/** The scores that are kept, at eight bytes each. */
const MOST_KEPT = 6_000_000

/** The words of any of the pools, in dictionary order. */
export const poolWordsOf = (boards: readonly Position[]): Words =>
  [...new Set(boards.flatMap(({ pool }) => pool))].sort((a, b) => a - b)

export class SummedScores {
  /** Every guess's score at positions that many games pass through. */
  private readonly kept = new WeakMap<Position, Float64Array>()
  private room = MOST_KEPT

  /** `isShared` says whether other games will come to a position too. */
  constructor(
    private readonly summing: Summing,
    private readonly isShared: (board: Position) => boolean,
  ) {}

  all(boards: readonly Position[], guesses: Words): Float64Array {
    return totalsOf(
      boards.map((board) => this.scoreOn(board)),
      guesses,
    )
  }

  /** The guess with the lowest sum. A word of any pool wins a tie. */
  best(boards: readonly Position[]): Word {
    const byBoard = boards
      .toSorted((a, b) => b.pool.length - a.pool.length)
      .map((board) => this.scoreOn(board))
      .sort((a, b) => Number(b.known) - Number(a.known))
    const bestOf = (guesses: Words): Word => {
      const totals = totalsOf(byBoard, guesses)
      return guesses[lowest([...guesses.keys()], (k) => totals[k])]
    }
    const poolWords = poolWordsOf(boards)
    const poolWord = bestOf(poolWords)
    const [toBeat] = totalsOf(byBoard, [poolWord])
    if (this.summing.from === 'pool' || toBeat <= sum(byBoard.map(({ floor }) => floor))) return poolWord
    return bestOf([poolWord, ...contenders(byBoard, boards[0].lexicon.guesses, toBeat)])
  }

  private scoreOn(board: Position): BoardScore {
    const { lexicon, pool } = board
    const { metric, perWord, weighted } = this.summing
    const { cost } = metric
    const size = perWord ? pool.length : 1
    const total = weighted ? sum(pool.map((word) => lexicon.weight(word))) : 0
    const weights = pool.map((word) => (total > 0 ? (lexicon.weight(word) / total) * pool.length : 1))
    const floor = (cost === 'largest' ? 1 : sum(weights.map(cost))) / size

    const scoresOf = (guesses: Words): Float64Array => {
      const scores =
        total > 0 && cost !== 'largest'
          ? Float64Array.from(guesses, lexicon.kernel.weightedScorer(pool, weights, cost))
          : lexicon.kernel.splitScores(pool, guesses, cost, true).slice()
      for (let k = 0; k < scores.length; k++) scores[k] /= size
      return scores
    }
    if (!this.kept.has(board) && this.summing.from === 'any' && this.room > 0 && this.isShared(board)) {
      this.kept.set(board, scoresOf(lexicon.guesses))
      this.room -= lexicon.guesses.length
    }
    const kept = this.kept.get(board)
    if (!kept) return { floor, known: false, of: scoresOf }
    const lookUp = (guesses: Words): ArrayLike<number> =>
      guesses === lexicon.guesses ? kept : guesses.map((guess) => kept[guess])
    return { floor, known: true, of: lookUp }
  }
}

function totalsOf(byBoard: readonly BoardScore[], guesses: Words): Float64Array {
  const totals = new Float64Array(guesses.length)
  for (const own of byBoard) {
    const scores = own.of(guesses)
    for (let k = 0; k < totals.length; k++) totals[k] += scores[k]
  }
  return totals
}

/** The guesses that could beat a score. Each board is scored only for those that the boards before it leave. */
function contenders(byBoard: readonly BoardScore[], all: Words, toBeat: number): Words {
  let guesses = all
  const totals = new Float64Array(all.length)
  let ceiling = toBeat - MARGIN / 1e4
  for (const [board, own] of byBoard.entries()) {
    const scores = own.of(guesses)
    let leader = 0
    for (let k = 0; k < guesses.length; k++) if ((totals[k] += scores[k]) < totals[leader]) leader = k
    const rest = byBoard.slice(board + 1)
    if (rest[0]?.known) continue

    ceiling = Math.min(ceiling, totals[leader] + totalsOf(rest, [guesses[leader]])[0] + MARGIN)
    const most = ceiling - sum(rest.map(({ floor }) => floor))
    const left: Word[] = []
    for (let k = 0; k < guesses.length; k++)
      if (totals[k] <= most) totals[left.push(guesses[k]) - 1] = totals[k]
    guesses = left
    if (guesses.length === 0) break
  }
  return guesses
}
