import type { Word, Words } from '../kernel/kernel'

/** Fills `totals` with the running total of some words' readiness. */
export function addUp(words: Words, readiness: Float64Array, totals: Float64Array): Float64Array {
  for (let k = 0, total = 0; k < words.length; k++) totals[k] = total += readiness[words[k]]
  return totals
}

/** The word at this fraction of the total, which lies from place `low` to place `high`. */
export function wordAt(
  words: Words,
  totals: Float64Array,
  fraction: number,
  low = 0,
  high = words.length - 1,
): Word {
  const point = fraction * totals[words.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if (totals[middle] > point) high = middle
    else low = middle + 1
  }
  return words[low]
}

/** Words that are drawn from again and again. An index by fraction spares most of the search. */
export class Urn {
  private readonly totals: Float64Array
  private readonly index: Int32Array

  constructor(
    private readonly words: Words,
    readiness: Float64Array,
  ) {
    const totals = (this.totals = addUp(words, readiness, new Float64Array(words.length)))
    const last = words.length - 1
    // A power of two divides a fraction exactly.
    const steps = 2 ** (32 - Math.clz32(last))
    this.index = new Int32Array(steps + 1)
    for (let step = 0, k = 0; step <= steps; step++) {
      while (k < last && totals[k] <= (step / steps) * totals[last]) k++
      this.index[step] = k
    }
  }

  at(fraction: number): Word {
    const { index } = this
    const step = (fraction * (index.length - 1)) | 0
    return wordAt(this.words, this.totals, fraction, index[step], index[step + 1])
  }
}
