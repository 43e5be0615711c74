// AssemblyScript. Bounds the cost of a split from below, in whole numbers, for patterns that fit in a byte.
//
// Costs are counted from that of a perfect split, so a part of one word or none costs nothing.

import { bytes, costs, poolSize } from './pool'

/** A count per pattern, all zero between calls. One that wraps round only makes the bound lower. */
const seen = memory.data(256, 16)
/** By a part's size: its cost in `unit`s, rounded down. Small parts' are bytes, for a shuffle to look up. */
const ofSmall = memory.data(16, 16)
const ofLarge = memory.data(256 * 4, 16)
let unit: f64 = 1

export function beyondPerfect(cost: f64, size: usize): f64 {
  return cost - <f64>size * load<f64>(costs, 8)
}

export function costOfPart(size: usize): f64 {
  return beyondPerfect(load<f64>(costs + size * 8), size)
}

/** Must come before the first guess on each pool. `costs` must reach sixteen words, whatever the pool has. */
export function roundCosts(): void {
  unit = costOfPart(15) / 255
  for (let size: usize = 0; size < 16; size++) store<u8>(ofSmall + size, <u32>(costOfPart(size) / unit))
  for (let size: usize = 16; size <= min(poolSize, 255); size++)
    store<u32>(ofLarge + size * 4, <u32>(costOfPart(size) / unit))
}

function count(pattern: usize): void {
  store<u8>(pattern, load<u8>(pattern, seen) + 1, seen)
}

/** No more than the cost of the patterns at `bytes`. */
export function roughCost(): f64 {
  let at = bytes
  const end = at + poolSize
  for (; at + 4 <= end; at += 4) {
    const a = <usize>load<u8>(at)
    const b = <usize>load<u8>(at, 1)
    const c = <usize>load<u8>(at, 2)
    const d = <usize>load<u8>(at, 3)
    inline.always(count(a))
    inline.always(count(b))
    inline.always(count(c))
    inline.always(count(d))
  }
  for (; at < end; at++) inline.always(count(load<u8>(at)))

  const table = v128.load(ofSmall)
  let small = i16x8.splat(0)
  let total: u32 = 0
  for (let first = seen; first < seen + 256; first += 64) {
    let large: u64 = 0
    for (let k: usize = 0; k < 64; k += 16) {
      const sizes = v128.load(first + k)
      small = i16x8.add(small, i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(table, sizes)))
      large |= (<u64>i8x16.bitmask(i8x16.add_sat_u(sizes, i8x16.splat(112)))) << k
    }
    for (; large !== 0; large &= large - 1)
      total += load<u32>(<usize>load<u8>(first + <usize>ctz(large)) * 4, ofLarge)
    for (let k: usize = 0; k < 64; k += 16) v128.store(first + k, i8x16.splat(0))
  }
  const fours = i32x4.extadd_pairwise_i16x8_u(small)
  const twos = i32x4.add(fours, i32x4.shuffle(fours, fours, 2, 3, 0, 1))
  return <f64>(total + i32x4.extract_lane(twos, 0) + i32x4.extract_lane(twos, 1)) * unit
}
