import type { Word, Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import { PoolMemo, randomMarks } from '../kernel/pool-memo'

/** With `n` targets, the chance that target `k` takes `g` more guesses is at `(g - 1) * n + k`. */
type Chances = number[]

/** What is kept for one target. `codes` has the pattern that each guess gives for it. */
interface ForOne {
  target: Word
  memo: PoolMemo
  codes: Int32Array
}

let marks: Int32Array = new Int32Array()

/**
 * Exact chances where every guess from here on is a random pool word. Many orders of play lead to
 * the same pool, so each pool is worked out once. `spend` is told of the memory that this takes.
 */
export class RandomPlay {
  private readonly forAll: PoolMemo
  private forOne?: ForOne
  private readonly placeOf: Int32Array

  constructor(
    private readonly lexicon: Lexicon,
    private readonly spend: (bytes: number) => void,
  ) {
    const words = lexicon.guesses.length
    if (marks.length < 2 * words) marks = randomMarks(words)
    this.forAll = new PoolMemo(spend)
    this.placeOf = new Int32Array(words)
  }

  /** For each target, its chances of one more guess, two more, and so on. */
  chances(pool: Words, targets: Words): number[][] {
    if (targets.length === 1) {
      const [target] = targets
      if (this.forOne?.target !== target)
        this.forOne = { target, memo: new PoolMemo(this.spend), codes: new Int32Array(this.placeOf.length) }
      for (const guess of pool) this.forOne.codes[guess] = this.lexicon.kernel.patterns(targets, guess)[0]
      return [this.solveOne(pool, this.forOne)]
    }
    const chances = this.solveAll(pool)
    return targets.map((target) => {
      const row: number[] = []
      for (let at = pool.indexOf(target); chances[at] > 0; at += pool.length) row.push(chances[at])
      return row
    })
  }

  private solveAll(pool: Words): Chances {
    const { forAll: memo, placeOf } = this
    const { kernel, win } = this.lexicon
    const n = pool.length
    const sums: Chances = pool.map(() => 1 / n)
    const place = (): void => pool.forEach((word, k) => (placeOf[word] = k))
    place()
    for (const guess of pool)
      for (const { code, words } of kernel.partition(pool, guess)) {
        if (code === win) continue
        let high = 0
        let low = 0
        for (const word of words) {
          high = (high + marks[2 * word]) | 0
          low = (low + marks[2 * word + 1]) | 0
        }
        let at = memo.get(high, low)
        if (at === 0) {
          at = memo.set(high, low, this.solveAll(words))
          place()
        }
        const { rows } = memo
        for (let end = at + rows[at], layer = n; at < end; layer += n) {
          while (sums.length < layer + n) sums.push(0)
          for (const word of words) sums[layer + placeOf[word]] += rows[++at] / n
        }
      }
    return sums
  }

  /** Follows only the parts that hold the target, and lists one only when it is new. */
  private solveOne(pool: Words, shared: ForOne): Chances {
    const { kernel } = this.lexicon
    const { target, memo, codes } = shared
    const n = pool.length
    const sums: Chances = [1 / n]
    const keys = kernel.keysOfParts(pool, target, marks)
    // All the look-ups come first, so that their waits for memory overlap.
    const starts = new Array<number>(n)
    let missing: number[] | undefined
    for (let k = 0; k < n; k++) {
      starts[k] = memo.get(keys[2 * k], keys[2 * k + 1])
      if (starts[k] === 0 && pool[k] !== target) (missing ??= []).push(k, keys[2 * k], keys[2 * k + 1])
    }
    for (let next = 0; missing && next < missing.length; next += 3) {
      const [k, high, low] = [missing[next], missing[next + 1], missing[next + 2]]
      starts[k] =
        memo.get(high, low) ||
        memo.set(high, low, this.solveOne(kernel.narrow(pool, pool[k], codes[pool[k]]), shared))
    }
    const { rows } = memo
    for (let k = 0; k < n; k++) {
      if (pool[k] === target) continue
      const at = starts[k]
      const later = rows[at]
      while (sums.length <= later) sums.push(0)
      for (let i = 1; i <= later; i++) sums[i] += rows[at + i] / n
    }
    return sums
  }
}
