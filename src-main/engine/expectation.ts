import { InputError } from '@shared/input-error'
import { sum } from '@shared/statistics'
import type { Word, Words } from './kernel/kernel'
import type { Player } from './player'
import type { Move, Position } from './position'

/** For each target, in order, the chance of needing one more guess, two more, and so on. */
type Chances = number[][]

const BYTES_PER_ENTRY = 160
const BYTES_PER_ROW = 130

/**
 * The exact distribution of guesses under `random`, by recursion over pools: every pool word is as
 * likely to be played, and many orders of play lead to the same pool. The targets must be answers.
 */
export class RandomExpectation {
  private readonly memo = new Map<string, Chances>()
  private bytes = 0

  constructor(
    private readonly player: Player,
    private readonly budget: number,
  ) {}

  chances(position: Position, targets: Words): Chances {
    if (position.pool.length === 1) return [[1]]
    // Until the opener is over, the turn matters as well as the pool.
    if (position.turn < this.player.opener.length) return this.average(position, targets)
    if (position.pool.length === 2) return targets.map(() => [0.5, 0.5])

    const key = this.keyOf(position)
    let chances = this.memo.get(key)
    if (!chances) {
      this.memo.set(key, (chances = this.average(position, targets)))
      this.bytes += BYTES_PER_ENTRY + key.length + BYTES_PER_ROW * targets.length
      if (this.bytes > this.budget)
        throw new InputError(
          `The exact figures need more than ${Math.round(this.budget / 2 ** 20)} MB in one worker. Sample instead, or use an opener that splits the words better.`,
          'exact',
        )
    }
    return chances
  }

  /** The chance that each word of the opener is played against a target, summed over the targets. */
  openerPlays(position: Position, targets: Words, weigh: (target: Word) => number): number[] {
    const { opener, lexicon } = this.player
    const plays = opener.map(() => 0)
    const visit = (position: Position, targets: Words, chance: number): void => {
      if (position.turn >= opener.length) return
      const moves = this.moves(position)
      if (moves[0].by === 'opener') plays[position.turn] += chance * sum(targets.map(weigh))
      for (const move of moves)
        for (const { code, words } of lexicon.kernel.partition(targets, move.guess))
          if (code !== lexicon.win) visit(position.after(move, code), words, chance / moves.length)
    }
    visit(position, targets, 1)
    return plays
  }

  /** The moves that can be made at a position, all equally likely. */
  private moves(position: Position): Move[] {
    const forced = this.player.forcedMove(position)
    return forced ? [forced] : position.pool.map((guess) => ({ guess, by: 'strategy' }))
  }

  /** A probe may be any legal word, so under hard rules the legal words are part of the position. */
  private keyOf(position: Position): string {
    const probesDiffer = this.player.probe >= 3 && position.rules !== 'normal'
    return probesDiffer ? `${position.pool.join()}/${position.legal.join()}` : position.pool.join()
  }

  private average(position: Position, targets: Words): Chances {
    const { kernel, win } = this.player.lexicon
    const { pool } = position
    const moves = this.moves(position)
    const sums: Chances = targets.map(() => [0])
    const rowOf = new Map(targets.map((target, row) => [target, sums[row]]))

    for (const move of moves)
      for (const { code, words } of kernel.partition(targets, move.guess)) {
        if (code === win) {
          rowOf.get(words[0])![0]++
          continue
        }
        const next = position.after(move, code, targets.length === pool.length ? words : undefined)
        this.chances(next, words).forEach((later, k) => {
          const row = rowOf.get(words[k])!
          for (let i = 0; i < later.length; i++) row[i + 1] = (row[i + 1] ?? 0) + later[i]
        })
      }
    return sums.map((row) => row.map((total) => total / moves.length))
  }
}
