import { decodePattern } from '@shared/game/pattern'
import type { MagicCounts, MagicTerms, MagicWord, TargetMagic } from '@shared/jobs/magic'
import type { Word } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'

/** One target's magic words of an order, and how many it has of every order. */
export function magicOfTarget(lexicon: Lexicon, terms: MagicTerms, target: Word): TargetMagic {
  const { kernel, length } = lexicon
  const guesses = lexicon[terms.from].filter((guess) => guess !== target)
  // Scored first, so that the kernel then keeps one pool loaded throughout.
  const targets = [target]
  const codes = guesses.map((guess) => kernel.patterns(targets, guess)[0])
  const words: MagicWord[] = []
  const orders: TargetMagic['orders'] = {}

  guesses.forEach((guess, k) => {
    const part = kernel.narrow(lexicon[terms.pool], guess, codes[k])
    // As in a game, the pool widens when the target is not an answer and none fits.
    const pool = part.length > 0 ? part : kernel.narrow(lexicon.guesses, guess, codes[k])
    orders[pool.length] = (orders[pool.length] ?? 0) + 1
    if (pool.length !== terms.order) return
    const leaves = pool.map((word) => lexicon.text(word))
    words.push({ word: lexicon.text(guess), pattern: decodePattern(codes[k], length), leaves })
  })
  const outside = !lexicon[terms.pool].includes(target)
  return { target: lexicon.text(target), ...(outside && { outside }), words, orders }
}

export interface MagicSlice extends MagicTerms {
  /** The first guesses to try, as a range of those that `from` names. */
  start: number
  end: number
  /** Tries only every so many of them, for an estimate. */
  step?: number
  listed?: boolean
}

/** Every target at once: a guess is magic for all the words of each of its parts that has the order's size. */
export function magicOfAll(lexicon: Lexicon, slice: MagicSlice): Omit<MagicCounts, 'targets'> {
  const { order, listed, step = 1 } = slice
  const pool = lexicon[slice.pool]
  const counts = new Int32Array(pool.length)
  const lists = listed ? pool.map((): Word[] => []) : undefined
  const sizes = new Int32Array(lexicon.win + 1)

  function tryGuess(guess: Word): void {
    const codes = lexicon.kernel.patterns(pool, guess)
    const { length } = pool
    for (let k = 0; k < length; k++) sizes[codes[k]]++
    // The target is not its own magic word.
    sizes[lexicon.win] = 0
    for (let k = 0; k < length; k++) {
      if (sizes[codes[k]] !== order) continue
      counts[k]++
      lists?.[k].push(guess)
    }
    if (sizes.length < length) sizes.fill(0)
    else for (let k = 0; k < length; k++) sizes[codes[k]] = 0
  }

  const guesses = lexicon[slice.from]
  for (let k = slice.start; k < Math.min(slice.end, guesses.length); k += step) tryGuess(guesses[k])
  return { counts: Array.from(counts), lists }
}
