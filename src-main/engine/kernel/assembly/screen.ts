// AssemblyScript. Bounds the costs of sixteen guesses at once from below, for a small pool.
//
// Counting a guess's parts takes a step for each word. With a guess in each lane, comparing every pair of
// words takes fewer, and tells how many earlier words share each word's pattern.

import { LANES, poolSize, storeTurned, stride } from './pool'
import { costOfPart } from './rough'
import { addUpTerms, keysOf, sheets, sheetSize } from './terms'

export const LARGEST_SCREENED: usize = 64
/** Four words under sixteen guesses. */
const GROUP: usize = 64
/** Four steps must fit in a byte. */
const LARGEST_STEP: f64 = 63

/** In the end, a vector for each word, with a guess in each lane. */
const rows = memory.data(<i32>LARGEST_SCREENED * 16, 16)
/**
 * What one more word costs at least, in `unit`s, by the size of its part so far. The last stands for all larger.
 * Sixteen zeros follow, for the words past the pool's end.
 */
const roughSteps = memory.data(32, 16)
/** A u16 for each guess, in `unit`s. */
const totals = memory.data(32, 16)
let unit: f64 = 1

/** Must come before the first guess on each pool. No step is lower than the one before. */
export function roundSteps(): void {
  unit = (costOfPart(16) - costOfPart(15)) / LARGEST_STEP
  for (let size: usize = 0; size < 16; size++)
    store<u8>(roughSteps + size, <u32>((costOfPart(size + 1) - costOfPart(size)) / unit))
}

/** Half turns the patterns on their side: each vector of a `GROUP` gets four guesses, word by word. */
function fillGroups(list: usize): void {
  const size = sheetSize
  const first = sheets
  const end = rows + stride * LANES
  for (let quarter: usize = 0; quarter < GROUP; quarter += 16) {
    const ofA = keysOf(load<u32>(list + quarter))
    const ofB = keysOf(load<u32>(list + quarter, 4))
    const ofC = keysOf(load<u32>(list + quarter, 8))
    const ofD = keysOf(load<u32>(list + quarter, 12))
    let sheet = first
    let to = rows + quarter
    do {
      const a = inline.always(addUpTerms(ofA, sheet))
      const b = inline.always(addUpTerms(ofB, sheet))
      const c = inline.always(addUpTerms(ofC, sheet))
      const d = inline.always(addUpTerms(ofD, sheet))
      inline.always(storeTurned(to, GROUP, a, b, c, d))
      sheet += size
    } while ((to += 4 * GROUP) < end)
  }
}

/** A true lane is -1, so `alike` counts downwards. */
function stepsOf(alike: v128, inPool: bool): v128 {
  const steps = v128.load(roughSteps + (inPool ? 0 : 16))
  return i8x16.swizzle(steps, i8x16.min_u(i8x16.abs(alike), i8x16.splat(15)))
}

/** Finds the `totals` of sixteen listed guesses. */
export function screen(list: usize): void {
  fillGroups(list)
  let low = i16x8.splat(0)
  let high = low
  for (let at = rows, left = <i32>poolSize; left > 0; at += GROUP, left -= 4) {
    const ab = i32x4.shuffle(v128.load(at), v128.load(at, 16), 0, 4, 1, 5)
    const cd = i32x4.shuffle(v128.load(at), v128.load(at, 16), 2, 6, 3, 7)
    const moreAb = i32x4.shuffle(v128.load(at, 32), v128.load(at, 48), 0, 4, 1, 5)
    const moreCd = i32x4.shuffle(v128.load(at, 32), v128.load(at, 48), 2, 6, 3, 7)
    const a = i64x2.shuffle(ab, moreAb, 0, 2)
    const b = i64x2.shuffle(ab, moreAb, 1, 3)
    const c = i64x2.shuffle(cd, moreCd, 0, 2)
    const d = i64x2.shuffle(cd, moreCd, 1, 3)
    v128.store(at, a)
    v128.store(at, b, 16)
    v128.store(at, c, 32)
    v128.store(at, d, 48)
    let likeA = i8x16.splat(0)
    let likeB = i8x16.eq(b, a)
    let likeC = i8x16.add(i8x16.eq(c, a), i8x16.eq(c, b))
    let likeD = i8x16.add(i8x16.add(i8x16.eq(d, a), i8x16.eq(d, b)), i8x16.eq(d, c))
    for (let earlier = rows; earlier < at; earlier += 2 * LANES) {
      const one = v128.load(earlier)
      const other = v128.load(earlier, 16)
      likeA = i8x16.add(likeA, i8x16.add(i8x16.eq(a, one), i8x16.eq(a, other)))
      likeB = i8x16.add(likeB, i8x16.add(i8x16.eq(b, one), i8x16.eq(b, other)))
      likeC = i8x16.add(likeC, i8x16.add(i8x16.eq(c, one), i8x16.eq(c, other)))
      likeD = i8x16.add(likeD, i8x16.add(i8x16.eq(d, one), i8x16.eq(d, other)))
    }
    const steps = i8x16.add(
      i8x16.add(inline.always(stepsOf(likeA, true)), inline.always(stepsOf(likeB, left > 1))),
      i8x16.add(inline.always(stepsOf(likeC, left > 2)), inline.always(stepsOf(likeD, left > 3))),
    )
    low = i16x8.add(low, i16x8.extend_low_i8x16_u(steps))
    high = i16x8.add(high, i16x8.extend_high_i8x16_u(steps))
  }
  v128.store(totals, low)
  v128.store(totals, high, 16)
}

/** A cost as `lanesWithin` takes it. */
export function roundCap(cost: f64): i32 {
  return <i32>min(cost / unit, 32767)
}

/** A bit for each of those guesses that may cost `cap` or less. */
export function lanesWithin(cap: i32): u32 {
  const most = i16x8.splat(<i16>cap)
  return i8x16.bitmask(
    i8x16.narrow_i16x8_s(i16x8.le_s(v128.load(totals), most), i16x8.le_s(v128.load(totals, 16), most)),
  )
}
