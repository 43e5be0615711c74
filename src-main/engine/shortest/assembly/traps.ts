// AssemblyScript. A trap is a few words that no guess tells apart, so no pool that holds one is won in two.
import { cells, LANES, rowAt, stride } from './table'

/** Larger traps seldom turn up again. */
const LARGEST_KEPT: usize = 7
const MOST_KEPT: usize = 4096
/** Each is its size, then its rows. */
export const TRAP_BYTES: usize = 4 * (1 + LARGEST_KEPT)
/** Two words' likeness is judged by this many guesses. */
const SAMPLES: usize = 96
/** The likest pair is looked for among this many words. */
const PAIRED: usize = 64

export let traps: usize = 0
export let trapCount: usize = 0
/** The words that `separatingGuesses` had to look at. It has moved them to the front of its list. */
export let wordsNeeded: usize = 0

/** For each vector of columns in which some guess still tells the words apart: its offset, and those lanes. */
let offsets: usize = 0
let lanes: usize = 0
let likenesses: usize = 0
/** For each row, a byte of each of those guesses' labels. Side by side, they stay in the cache. */
let samples: usize = 0

export function reserveTraps(rows: usize): void {
  traps = heap.alloc(MOST_KEPT * TRAP_BYTES)
  offsets = heap.alloc((stride / LANES) * 4)
  lanes = heap.alloc(stride * 2)
  likenesses = heap.alloc(rows * 4)
  samples = heap.alloc(rows * SAMPLES)
}

/** Once the table is filled. */
export function takeSamples(rows: usize): void {
  for (let row: usize = 0; row < rows; row++)
    for (let k: usize = 0; k < SAMPLES; k++)
      store<u8>(samples + row * SAMPLES + k, load<u16>(cells + (row * stride + (k * stride) / SAMPLES) * 2))
}

function likeness(list: usize, a: usize, b: usize): i32 {
  const row = samples + <usize>load<u32>(list + a * 4) * SAMPLES
  const other = samples + <usize>load<u32>(list + b * 4) * SAMPLES
  let alike = 0
  for (let at: usize = 0; at < SAMPLES; at += 32) {
    const low = i8x16.bitmask(i8x16.eq(v128.load(row + at), v128.load(other + at)))
    const high = i8x16.bitmask(i8x16.eq(v128.load(row + at, 16), v128.load(other + at, 16)))
    alike += popcnt(low | (high << 16))
  }
  return alike
}

function swap(list: usize, a: usize, b: usize): void {
  const first = load<u32>(list + a * 4)
  store<u32>(list + a * 4, load<u32>(list + b * 4))
  store<u32>(list + b * 4, first)
}

/** The word that is likest to the others, among the first few. */
function centreOf(list: usize, size: usize): usize {
  const count = min(size, PAIRED)
  memory.fill(likenesses, 0, size * 4)
  for (let a: usize = 1; a < count; a++)
    for (let b: usize = 0; b < a; b++) {
      const alike = likeness(list, a, b)
      store<i32>(likenesses + a * 4, load<i32>(likenesses + a * 4) + alike * alike * alike)
      store<i32>(likenesses + b * 4, load<i32>(likenesses + b * 4) + alike * alike * alike)
    }
  return likest(0, count)
}

function likest(from: usize, end: usize): usize {
  let best = from
  for (let k = from + 1; k < end; k++)
    if (load<i32>(likenesses + k * 4) > load<i32>(likenesses + best * 4)) best = k
  return best
}

/** Drops the guesses that confuse word `last` with an earlier one. Returns how many vectors are left. */
function narrow(list: usize, last: usize, vectors: usize): usize {
  const row = rowAt(list, last)
  for (let k: usize = 0; k < vectors; k++) {
    const at = last === 1 ? k * 16 : <usize>load<u32>(offsets + k * 4)
    let left = last === 1 ? i16x8.splat(-1) : v128.load(lanes + k * 16)
    const own = v128.load(row + at)
    for (let earlier: usize = 0; earlier < last; earlier++)
      left = v128.andnot(left, i16x8.eq(own, v128.load(rowAt(list, earlier) + at)))
    store<u32>(offsets + k * 4, at)
    v128.store(lanes + k * 16, left)
  }
  let kept: usize = 0
  for (let k: usize = 0; k < vectors; k++) {
    const left = v128.load(lanes + k * 16)
    if (!v128.any_true(left)) continue
    store<u32>(offsets + kept * 4, load<u32>(offsets + k * 4))
    v128.store(lanes + kept++ * 16, left)
  }
  return kept
}

function keep(list: usize, size: usize): void {
  if (size > LARGEST_KEPT || trapCount === MOST_KEPT) return
  const trap = traps + TRAP_BYTES * trapCount++
  store<u32>(trap, size)
  memory.copy(trap + 4, list, size * 4)
}

/**
 * How many guesses tell all of two or more words apart. Look-alikes are taken first, so that where none
 * does, the words that show it are few, and are a trap.
 */
export function separatingGuesses(list: usize, size: usize): u32 {
  swap(list, 0, centreOf(list, size))
  memory.fill(likenesses, 0, size * 4)
  let vectors = stride / LANES
  for (wordsNeeded = 1; wordsNeeded < size && vectors > 0; wordsNeeded++) {
    const last = wordsNeeded
    for (let k = last; k < size; k++) {
      const alike = likeness(list, last - 1, k)
      store<i32>(likenesses + k * 4, load<i32>(likenesses + k * 4) + alike * alike)
    }
    const next = likest(last, size)
    swap(list, last, next)
    swap(likenesses, last, next)
    vectors = narrow(list, last, vectors)
  }
  if (vectors === 0) keep(list, wordsNeeded)
  let count: u32 = 0
  for (let k: usize = 0; k < vectors; k++) count += popcnt(i16x8.bitmask(v128.load(lanes + k * 16)))
  return count
}
