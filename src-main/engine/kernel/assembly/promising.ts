// AssemblyScript. Picks the guesses whose tiles, one by one, tell most.

import { reaching, roundBar, roundValues, RUN } from './ceilings'
import { placeTiles, sumOfTiles } from './kernel'
import { codes, guesses, scores } from './pool'

/** Bits: far more than rounding can account for. */
const MARGIN: f32 = 1e-3

function guessAt(k: usize, everyWord: bool): usize {
  return everyWord ? k : <usize>load<u32>(guesses + k * 4)
}

/** Among every `step`th guess, the sum that has this `rank` from the top. */
function barOf(count: usize, everyWord: bool, step: usize, rank: usize): f32 {
  const rising = scores
  const last = rising + (rank - 1) * 4
  for (let at = rising; at <= last; at += 4) store<f32>(at, -1)
  for (let k: usize = 0; k < count; k += step) {
    const sum = inline.always(sumOfTiles(guessAt(k, everyWord)))
    if (sum <= load<f32>(rising)) continue
    let at = rising
    for (; at < last && load<f32>(at, 4) < sum; at += 4) store<f32>(at, load<f32>(at, 4))
    store<f32>(at, sum)
  }
  return load<f32>(rising)
}

/**
 * Of the first `count` words at `guesses`, or of the dictionary, writes to `codes` those whose sums of
 * `tileValues` reach a bar that a sample sets. Returns how many.
 */
export function promising(count: usize, everyWord: bool, step: usize, rank: usize): usize {
  placeTiles()
  const bar = barOf(count, everyWord, step, rank)
  if (everyWord) roundValues(max<f32>(bar, 1))
  const roundedBar = roundBar(bar - MARGIN)
  let found: usize = 0
  for (let first: usize = 0; first < count; first += RUN) {
    let run = u64.MAX_VALUE >> (RUN - min(RUN, count - first))
    if (everyWord) run &= reaching(first, roundedBar)
    for (; run !== 0; run &= run - 1) {
      const guess = guessAt(first + <usize>ctz(run), everyWord)
      if (sumOfTiles(guess) >= bar) store<u32>(codes + found++ * 4, guess)
    }
  }
  return found
}
