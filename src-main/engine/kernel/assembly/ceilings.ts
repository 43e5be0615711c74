// AssemblyScript. Bounds the sums of `tileValues` from above, for sixteen guesses per instruction.
//
// The values are rounded up to bytes, so that one shuffle looks sixteen of them up. A letter has an entry
// for its first copy. Later copies share the entries that are left over, which hold the highest of their values.

import { matches } from './kernel'
import { alphabet, length, letters, tileValues, WORD, wordCount } from './pool'

/** Guesses held to the bar at once, a bit each. */
export const RUN: usize = 64
/** Entries for two shuffles. */
const PAGE: usize = 32

/** In each position's table. */
let entries: usize = 0
/** By run of the dictionary, then page of the tables: each guess's entry, counted from that page. */
let kinds: usize = 0
let kindsKnown = false
let tables: usize = 0
let scale: f32 = 0

export function setUpCeilings(): void {
  // Long words repeat letters so often that shared entries would let too many through.
  const least: usize = length > 5 ? alphabet * 2 : alphabet
  entries = min<usize>((least + PAGE) & ~(PAGE - 1), 256)
  kinds = heap.alloc((wordCount + RUN) * length * (entries / PAGE))
  tables = heap.alloc(length * entries)
}

function laterEntry(letter: usize): usize {
  return alphabet + (letter % (entries - alphabet))
}

function fillKinds(): void {
  for (let k: usize = 0; k < wordCount; k++) {
    const word = letters + k * WORD
    let at = kinds + (k & ~(RUN - 1)) * length * (entries / PAGE) + (k & (RUN - 1))
    for (let i: usize = 0; i < length; i++) {
      const later = matches(v128.load(word), v128.load8_splat(word + i)) & ((1 << (<i32>i)) - 1)
      const letter = <usize>load<u8>(word + i)
      const entry = later ? laterEntry(letter) : letter
      for (let page: usize = 0; page < entries; page += PAGE, at += RUN) store<u8>(at, entry - page)
    }
  }
  kindsKnown = true
}

/** Must come before `reaching`, whenever the values change. Bars above `highest` are taken to be that. */
export function roundValues(highest: f32): void {
  if (!kindsKnown) fillKinds()
  const full = f32x4.splat(255)
  const step = entries
  const end = tables + length * step
  const times = f32x4.splat((scale = 255 / highest))
  memory.fill(tables, 0, length * step)
  for (let letter: usize = 0, at = tileValues; letter < alphabet; letter++) {
    const later = laterEntry(letter)
    for (let table = tables; table < end; table += step, at += 8) {
      const both = f32x4.pmin(f32x4.ceil(f32x4.mul(v128.load64_zero(at), times)), full)
      // Adding 2^23 leaves a whole number in the low bits, which is far quicker than converting.
      const whole = f32x4.add(f32x4.abs(both), f32x4.splat(8388608))
      v128.store8_lane(table + letter, whole, 0)
      v128.store8_lane(table + later, i8x16.max_u(whole, v128.load8_splat(table + later)), 4)
    }
  }
}

/** A shuffle gives 0 for an entry outside its sixteen. */
function addEntries(sums: v128, low: v128, high: v128, kinds: v128, flip: v128): v128 {
  const values = v128.or(i8x16.swizzle(low, kinds), i8x16.swizzle(high, v128.xor(kinds, flip)))
  return i8x16.add_sat_u(sums, values)
}

function reached(sums: v128, least: v128): u64 {
  return <u64>i8x16.bitmask(i8x16.ge_u(sums, least))
}

/** The bar as `reaching` takes it. */
export function roundBar(bits: f32): i32 {
  return <i32>max<f32>(0, min<f32>(ceil(bits * scale), 255))
}

/** A bit for each word of the run from `first` whose sum may reach the bar. */
export function reaching(first: usize, bar: i32): u64 {
  let a = i8x16.splat(0)
  let b = a
  let c = a
  let d = a
  // Sixteen, from a variable: V8 would build a constant afresh at each use.
  const flip = i8x16.splat(<i8>((entries & 1) + 16))
  const size = length * entries
  let at = kinds + first * (size / PAGE)
  for (let table = tables, end = table + size; table < end; table += PAGE, at += RUN) {
    const low = v128.load(table)
    const high = v128.load(table, 16)
    a = inline.always(addEntries(a, low, high, v128.load(at), flip))
    b = inline.always(addEntries(b, low, high, v128.load(at, 16), flip))
    c = inline.always(addEntries(c, low, high, v128.load(at, 32), flip))
    d = inline.always(addEntries(d, low, high, v128.load(at, 48), flip))
  }
  const least = i8x16.splat(<i8>bar)
  return reached(a, least) | (reached(b, least) << 16) | (reached(c, least) << 32) | (reached(d, least) << 48)
}
