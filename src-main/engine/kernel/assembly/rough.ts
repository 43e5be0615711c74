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
  // Pairs are the commonest parts, so they lose nothing to rounding.
  unit = costOfPart(2) / floor((255 * costOfPart(2)) / costOfPart(15))
  for (let size: usize = 0; size < 16; size++) store<u8>(ofSmall + size, <u32>(costOfPart(size) / unit))
  for (let size: usize = 16; size <= min(poolSize, 255); size++)
    store<u32>(ofLarge + size * 4, <u32>(costOfPart(size) / unit))
}

function count(patterns: u32): void {
  const pattern = <usize>(patterns & 255)
  store<u8>(pattern, load<u8>(pattern, seen) + 1, seen)
}

function countFour(patterns: u32): void {
  inline.always(count(patterns))
  inline.always(count(patterns >> 8))
  inline.always(count(patterns >> 16))
  inline.always(count(patterns >> 24))
}

/** Patterns are read a round early: some processors hold a load back until they know where earlier stores go. */
function countPatterns(): void {
  let at = bytes
  const end = at + poolSize
  let eight = load<u64>(at)
  let next = load<u64>(at, 8)
  for (; at + 8 <= end; at += 8) {
    const later = load<u64>(at, 16)
    inline.always(countFour(<u32>eight))
    inline.always(countFour(<u32>(eight >> 32)))
    eight = next
    next = later
  }
  for (; at < end; at++, eight >>= 8) inline.always(count(<u32>eight))
}

function costOfLarge(): u32 {
  let total: u32 = 0
  for (let first = seen; first < seen + 256; first += 64) {
    let large: u64 = 0
    for (let k: usize = 0; k < 64; k += 16)
      large |= (<u64>i8x16.bitmask(i8x16.add_sat_u(v128.load(first + k), i8x16.splat(112)))) << k
    for (; large !== 0; large &= large - 1)
      total += load<u32>(<usize>load<u8>(first + <usize>ctz(large)) * 4, ofLarge)
  }
  return total
}

/** No more than the cost of the patterns at `bytes`. */
export function roughCost(): f64 {
  countPatterns()
  const table = v128.load(ofSmall)
  let small = i16x8.splat(0)
  let any = small
  for (let at = seen; at < seen + 256; at += 32) {
    const a = v128.load(at)
    const b = v128.load(at, 16)
    small = i16x8.add(small, i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(table, a)))
    small = i16x8.add(small, i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(table, b)))
    any = v128.or(any, v128.or(a, b))
  }
  const large = v128.any_true(i8x16.shr_u(any, 4)) ? costOfLarge() : 0
  for (let at = seen; at < seen + 256; at += 64) {
    v128.store(at, i8x16.splat(0))
    v128.store(at, i8x16.splat(0), 16)
    v128.store(at, i8x16.splat(0), 32)
    v128.store(at, i8x16.splat(0), 48)
  }
  const fours = i32x4.extadd_pairwise_i16x8_u(small)
  const twos = i32x4.add(fours, i32x4.shuffle(fours, fours, 2, 3, 0, 1))
  return <f64>(large + i32x4.extract_lane(twos, 0) + i32x4.extract_lane(twos, 1)) * unit
}
