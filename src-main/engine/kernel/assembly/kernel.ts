// AssemblyScript. What is made of a guess's patterns: codes, parts and scores.

import { fillBytes, TILES_PER_BYTE } from './patterns'
import {
  bytes,
  codes,
  costs,
  counts,
  guesses,
  keys,
  length,
  letters,
  marks,
  partCodes,
  partSizes,
  patternCount,
  pool,
  poolSize,
  scores,
  stride,
  sums,
  tileOffsets,
  tileValues,
  width,
  WORD,
  wordCount,
} from './pool'

function fourBytes(at: usize): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(at)))
}

/** Writes the pattern that `guess` gives for each pool word to `codes`. */
export function scorePool(guess: usize): void {
  fillBytes(guess)
  const step = stride
  const low = bytes
  const into = codes
  const second = width > TILES_PER_BYTE
  const third = width > 2 * TILES_PER_BYTE
  for (let k: usize = 0, size = poolSize; k < size; k += 4) {
    let code = fourBytes(low + k)
    if (second) code = i32x4.add(code, i32x4.mul(fourBytes(low + step + k), i32x4.splat(243)))
    if (third) code = i32x4.add(code, i32x4.mul(fourBytes(low + 2 * step + k), i32x4.splat(243 * 243)))
    v128.store(into + k * 4, code)
  }
}

function lanesWith(at: usize, byte: v128): u64 {
  return <u64>i8x16.bitmask(i8x16.eq(v128.load(at), byte))
}

/** Writes to `codes` the pool words whose patterns at `bytes` are this one, and says how many there are. */
export function pick(code: u32): usize {
  const step = stride
  const size = poolSize
  const words = pool
  const end = bytes + ((width + TILES_PER_BYTE - 1) / TILES_PER_BYTE) * step
  let found = codes
  for (let k: usize = 0; k < size; k += 64) {
    let same = u64.MAX_VALUE >> (64 - min<usize>(64, size - k))
    for (let at = bytes + k, rest = code; at < end; at += step, rest /= 243) {
      const byte = i8x16.splat(<i8>(rest % 243))
      const low = lanesWith(at, byte) | (lanesWith(at + 16, byte) << 16)
      same &= low | (lanesWith(at + 32, byte) << 32) | (lanesWith(at + 48, byte) << 48)
    }
    for (; same !== 0; same &= same - 1, found += 4)
      store<u32>(found, load<u32>(words + (k + <usize>ctz(same)) * 4))
  }
  return (found - codes) / 4
}

/** Splits the pool: `codes` gets each word's part, and `partCodes` and `partSizes` describe the parts. */
export function partition(guess: usize): u32 {
  scorePool(guess)
  let parts: u32 = 0
  for (let at = codes, end = codes + poolSize * 4; at < end; at += 4) {
    const code = load<u32>(at)
    let number = load<u32>(counts + code * 4)
    if (number === 0) {
      store<u32>(partCodes + parts * 4, code)
      store<u32>(partSizes + parts * 4, 0)
      store<u32>(counts + code * 4, (number = ++parts))
    }
    const size = partSizes + (number - 1) * 4
    store<u32>(size, load<u32>(size) + 1)
    store<u32>(at, number - 1)
  }
  for (let part: u32 = 0; part < parts; part++) store<u32>(counts + load<u32>(partCodes + part * 4) * 4, 0)
  return parts
}

/**
 * With each pool word as the guess, writes the key of the part that holds pool word `place`:
 * the sum of its words' marks, as two u32 halves.
 */
export function keyParts(place: usize): void {
  const size = poolSize
  const code = codes
  const mark = marks
  for (let guess: usize = 0; guess < size; guess++) {
    scorePool(load<u32>(pool + guess * 4))
    v128.store(code + size * 4, i32x4.splat(-1))
    const wanted = v128.load32_splat(code + place * 4)
    let sums = i32x4.splat(0)
    for (let k: usize = 0; k < size; k += 4) {
      const inPart = i32x4.eq(v128.load(code + k * 4), wanted)
      sums = i32x4.add(sums, v128.and(v128.load(mark + k * 8), i32x4.shuffle(inPart, inPart, 0, 0, 1, 1)))
      sums = i32x4.add(sums, v128.and(v128.load(mark + k * 8, 16), i32x4.shuffle(inPart, inPart, 2, 2, 3, 3)))
    }
    v128.store64_lane(keys + guess * 8, i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1)), 0)
  }
}

/** A bit for each position at which two words agree. */
export function matches(word: v128, other: v128): i32 {
  return i8x16.bitmask(i8x16.eq(word, other))
}

/** Copies to `codes` those of the first `count` words at `guesses` that pass a `Sieve`, and says how many did. */
export function sieve(count: usize, guess: usize, kept: i32, moved: i32, banned: i32, needed: i32): usize {
  const tiles = letters + guess * WORD
  const guessed = v128.load(tiles)
  let passed: usize = 0
  for (let k: usize = 0; k < count; k++) {
    const index = load<u32>(guesses + k * 4)
    const word = v128.load(letters + <usize>index * WORD)
    let faults = (matches(word, guessed) & (kept | moved)) ^ kept
    for (let rest = banned; rest !== 0; rest &= rest - 1)
      faults |= matches(word, v128.load8_splat(tiles + ctz(rest)))
    for (let rest = needed; rest !== 0; rest &= rest - 1) {
      const letter = v128.load8_splat(tiles + ctz(rest))
      faults |= <i32>(popcnt(matches(word, letter)) < popcnt(matches(guessed, letter) & needed))
    }
    store<u32>(codes + passed * 4, index)
    passed += <usize>(faults === 0)
  }
  return passed
}

let tilesPlaced = false

/** Must come before `sumOfTiles`. */
export function placeTiles(): void {
  for (let word: usize = 0; word < wordCount && !tilesPlaced; word++)
    for (let i: usize = 0; i < length; i++) {
      const at = letters + word * WORD
      const later = (matches(v128.load(at), v128.load8_splat(at + i)) & ((1 << (<i32>i)) - 1)) !== 0
      store<u16>(
        tileOffsets + (word * length + i) * 2,
        (<usize>load<u8>(at + i) * length + i) * 8 + (later ? 4 : 0),
      )
    }
  tilesPlaced = true
}

/** The sum of a word's `tileValues`. */
export function sumOfTiles(word: usize): f32 {
  const values = tileValues
  let at = tileOffsets + word * length * 2
  let sum: f32 = 0
  for (const end = at + length * 2; at < end; at += 2) sum += load<f32>(values + <usize>load<u16>(at))
  return sum
}

/** Writes that to `sums` for each of the first `count` words at `guesses`. */
export function sumTiles(count: usize): void {
  placeTiles()
  for (let k: usize = 0; k < count; k++)
    store<f32>(sums + k * 4, inline.always(sumOfTiles(load<u32>(guesses + k * 4))))
}

/** The largest part of the last guess that `sumOfCosts` took. */
export let largest: u32 = 0

function addOne(count: usize): void {
  store<u32>(count, load<u32>(count) + 1)
}

/** Where the counts of the four patterns at `at` are. Reading four at once keeps loads from waiting on stores. */
function fourCounts<Code>(at: usize, table: v128): v128 {
  return i32x4.add(table, i32x4.shl(sizeof<Code>() === 1 ? fourBytes(at) : v128.load(at), 2))
}

/** `Code` is u8 for patterns at `bytes`, u32 for those at `codes`. */
function sumOfCosts<Code>(first: usize): f64 {
  const table = counts
  const tables = i32x4.splat(<i32>table)
  const cost = costs
  const step = sizeof<Code>()
  const end = first + poolSize * step
  const fours = first + (poolSize & ~3) * step
  for (let at = first, four = fourCounts<Code>(at, tables); at < fours;) {
    const next = inline.always(fourCounts<Code>((at += 4 * step), tables))
    addOne(i32x4.extract_lane(four, 0))
    addOne(i32x4.extract_lane(four, 1))
    addOne(i32x4.extract_lane(four, 2))
    addOne(i32x4.extract_lane(four, 3))
    four = next
  }
  for (let at = fours; at < end; at += step) addOne(table + <usize>load<Code>(at) * 4)

  // Read and clear the counts by pattern or by word, whichever is fewer. A cleared count costs nothing.
  const byPattern = patternCount < poolSize
  let total: f64 = 0
  let most: u32 = 0
  let next = <usize>load<Code>(first)
  for (let k: usize = 0, steps = min(patternCount, poolSize); k < steps; k++) {
    const count = table + (byPattern ? k : next) * 4
    next = <usize>load<Code>(first + k * step, sizeof<Code>())
    const size = load<u32>(count)
    store<u32>(count, 0)
    total += load<f64>(cost + size * 8)
    most = max(most, size)
  }
  largest = most
  return total
}

/** The summed costs of the parts that the patterns at `bytes` make, or the largest part. */
export function scoreBytes(byLargest: bool): f64 {
  const total = sumOfCosts<u8>(bytes)
  return byLargest ? <f64>largest : total
}

/** The same for a guess of any length. */
export function scoreSplit(guess: usize, byLargest: bool): f64 {
  if (width <= TILES_PER_BYTE) {
    fillBytes(guess)
    return scoreBytes(byLargest)
  }
  scorePool(guess)
  const total = sumOfCosts<u32>(codes)
  return byLargest ? <f64>largest : total
}

/**
 * Writes that to `scores` for each of the first `count` words at `guesses`. Unless `all`, it stops after
 * a guess that tells every word apart. Returns how many it scored.
 */
export function scoreSplits(count: usize, byLargest: bool, all: bool): usize {
  for (let k: usize = 0; k < count; k++) {
    store<f64>(scores + k * 8, scoreSplit(load<u32>(guesses + k * 4), byLargest))
    if (largest === 1 && !all) return k + 1
  }
  return count
}
