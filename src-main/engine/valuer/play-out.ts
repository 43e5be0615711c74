import { sum } from '@shared/statistics/intervals'
import type { Word, Words } from '../kernel/kernel'
import { WORK_PER_SECOND } from '../optimal/work'
import { bestSplit, lowest } from '../strategies/best'
import { evenlySpaced } from '../strategies/evenly-spaced'
import type { ExpectedGuesses } from '../strategies/expected-guesses'
import { MOST_PARTS } from '../strategies/metrics'
import type { Position } from '../position/position'

export interface PlayedOut {
  guess: Word
  /** Guesses from here, summed over the pool. */
  total: number
  /** The pool words found with the guesses that were left. */
  wins: number
  /** Seconds of work. */
  spent: number
  /** Whether every legal word was tried as the first guess. */
  triedAll: boolean
}

export interface Allowance {
  seconds: number
  limit?: number
  /** Must be played first. */
  guess?: Word
  /** Choose the guesses instead, in whatever time they take. */
  odds?: ExpectedGuesses
  /** Whether the last guess left must be one that can win. */
  lastMustWin?: boolean
  /** Told of each pool word, with the guesses that it took. */
  found?(word: Word, guesses: number): void
}

/** What playing out costs for each pool word and each word of its width. */
const WORK_PER_TRY = 50
const NARROWEST = 20

/**
 * Plays on against every pool word, each time with the most parts among a few of the words.
 * Its cost is known beforehand, so it serves where even the narrowest optimal search would take too long.
 */
export function playOut(
  start: Position,
  { seconds, limit = Infinity, guess: first, odds, lastMustWin, found }: Allowance,
): PlayedOut {
  const { kernel, win, commutative } = start.lexicon
  const { pool, legal, turn } = start
  const guessesLeft = limit - turn
  // So many pool words, and so many other words, are tried at each position.
  const width = Math.max(NARROWEST, Math.floor((seconds * WORK_PER_SECOND) / WORK_PER_TRY / pool.length))
  const result = { total: 0, wins: 0 }

  function choose(position: Position, tried: () => Words, left: number): Word {
    const { pool } = position
    if (odds) return odds.best(position)
    if (pool.length <= 2 || (lastMustWin && left === 1)) return pool[0]
    const best = bestSplit(position, evenlySpaced(pool, width), MOST_PARTS, { others: tried })
    if (!commutative) return best
    // A word that wins for several makes fewer parts, and may be quicker all the same.
    const leastAfter = (guess: Word): number =>
      sum(kernel.partition(pool, guess).map(({ code, words }) => (code === win ? 0 : 2 * words.length - 1)))
    return lowest([...evenlySpaced(pool, NARROWEST), best], leastAfter)
  }

  function visit(position: Position, tried: () => Words, depth: number, given?: Word): Word {
    const guess = given ?? choose(position, tried, guessesLeft - depth)
    for (const { code, words } of kernel.partition(position.pool, guess)) {
      if (code === win || words.length === 1) {
        const guesses = depth + (code === win ? 1 : 2)
        if (found) for (const word of words) found(word, guesses)
        result.total += guesses * words.length
        if (guesses <= guessesLeft) result.wins += words.length
        continue
      }
      const next = position.after({ guess, by: 'strategy' }, code, words)
      let left: Words | undefined
      visit(next, () => (left ??= next.stillLegal(tried())), depth + 1)
    }
    return guess
  }

  const tried = evenlySpaced(legal, width)
  const guess = visit(start, () => tried, 0, first)
  const spent = (pool.length * Math.min(width, legal.length) * WORK_PER_TRY) / WORK_PER_SECOND
  return { guess, ...result, spent, triedAll: width >= legal.length }
}
