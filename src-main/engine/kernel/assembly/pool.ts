// AssemblyScript. The kernel's memory, and the pool that is loaded into it.
//
// A word is 16 bytes, one per letter. The pool is turned on its side, into one byte plane per position.

export const WORD: usize = 16
export const LANES: usize = 16
/** Of counts, a code is this many times the greens, plus the yellows. */
export const COUNTS_BASE: usize = 16

/** Places in `FEEDBACKS`. */
export const TILES = 0
export const COUNTS = 1

export let wordCount: usize = 0
export let alphabet: usize = 0
export let length: usize = 0
/** The tiles that patterns are as wide as. Counts always fit in one byte. */
export let width: usize = 0
export let feedback = TILES
/** Some guesses win for answers that they are not. */
export let hasEquals = false
export let patternCount: usize = 0
export let poolSize: usize = 0
/** The pool's size in whole vectors, and so the distance between planes. */
export let stride: usize = 0
let poolNumber: u32 = 0

/** Shared with the caller: every word's letters; a pool and some guesses, as u32 indices. */
export let letters: usize = 0
export let pool: usize = 0
export let guesses: usize = 0
/** Shared with the caller: the same letters with no gaps; a u16 per word, of the tiles that repeat an earlier letter. */
export let spelt: usize = 0
export let repeats: usize = 0
/** Shared with the caller: u32 results, one per pool word or per part. */
export let codes: usize = 0
export let partCodes: usize = 0
export let partSizes: usize = 0
/** Shared with the caller: the f64 cost of a part by its size, and an f64 score per guess. */
export let costs: usize = 0
export let scores: usize = 0
/** Shared with the caller: a u64 mark per pool word, and a u64 key per guess. */
export let marks: usize = 0
export let keys: usize = 0
/** Shared with the caller: an f32 by letter, position, and first copy or later; and an f32 sum per guess. */
export let tileValues: usize = 0
export let sums: usize = 0
/** Shared with the caller: an f64 weight per pool word. */
export let weights: usize = 0

/** Shared with the caller: the u32 guesses that a choice has found, among two lists at most. */
export let chosen: usize = 0
/** Shared with the caller: for each word, the next in its ring of equals, as a u32. */
export let equals: usize = 0
/** For each word of the pool, its u32 place there. Others keep a stale one. */
export let places: usize = 0

export let planes: usize = 0
/** One plane per letter: its copies in each pool word. Filled when a guess first needs it. */
let copies: usize = 0
let copiesOfPool: usize = 0
export let bytes: usize = 0
/** One u32 per pattern, all zero between calls. */
export let counts: usize = 0
/** Per word and tile, a u16 offset into `tileValues`. */
export let tileOffsets: usize = 0
/** Per part, 32 bytes: its words' summed weights, summed squares and largest weight, and its slot in `counts`. */
export let partWeights: usize = 0

export function setUp(
  words: usize,
  wordLength: usize,
  letterCount: usize,
  told: i32,
  anyEquals: bool,
  digits: usize,
  patterns: usize,
): void {
  const room = (words + 2 * LANES) & ~(LANES - 1)
  wordCount = words
  alphabet = letterCount
  length = wordLength
  patternCount = patterns
  feedback = told
  hasEquals = anyEquals
  width = digits
  letters = heap.alloc(room * WORD)
  spelt = heap.alloc(room * length)
  repeats = heap.alloc(room * 2)
  pool = heap.alloc(room * 4)
  guesses = heap.alloc(room * 4)
  codes = heap.alloc(room * 4)
  partCodes = heap.alloc(room * 4)
  partSizes = heap.alloc(room * 4)
  costs = heap.alloc(room * 8)
  scores = heap.alloc(room * 8)
  marks = heap.alloc(room * 8)
  keys = heap.alloc(room * 8)
  tileValues = heap.alloc(alphabet * length * 8)
  sums = heap.alloc(room * 4)
  weights = heap.alloc(room * 8)
  chosen = heap.alloc(room * 8)
  equals = heap.alloc(room * 4)
  places = heap.alloc(room * 4)
  partWeights = heap.alloc(room * 32)
  tileOffsets = heap.alloc(room * length * 2)
  planes = heap.alloc(room * length)
  copies = heap.alloc(room * alphabet)
  copiesOfPool = heap.alloc(alphabet * 4)
  bytes = heap.alloc(room * 3)
  counts = heap.alloc(patternCount * 4)
}

/** Takes every word's letters, as they lie in a row at `spelt`, and fills in `letters` and `repeats`. */
export function readWords(): void {
  const inWord = i8x16.lt_u(
    i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
    i8x16.splat(<i8>length),
  )
  for (let k: usize = 0; k < wordCount; k++) {
    const word = v128.or(v128.load(spelt + k * length), v128.not(inWord))
    let later = 0
    for (let i: usize = 0; i < length; i++)
      later |= i8x16.bitmask(i8x16.eq(word, v128.load8_splat(spelt + k * length + i))) & (-2 << (<i32>i))
    v128.store(letters + k * WORD, word)
    store<u16>(repeats + k * 2, later)
  }
}

function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
}

function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
}

/** Turns four vectors on their side, into four that lie `apart` bytes from each other. */
export function storeTurned(to: usize, apart: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, i16x8.shuffle(lowBytes(a, b), lowBytes(c, d), 0, 8, 1, 9, 2, 10, 3, 11))
  v128.store(to + apart, i16x8.shuffle(lowBytes(a, b), lowBytes(c, d), 4, 12, 5, 13, 6, 14, 7, 15))
  v128.store(to + 2 * apart, i16x8.shuffle(highBytes(a, b), highBytes(c, d), 0, 8, 1, 9, 2, 10, 3, 11))
  v128.store(to + 3 * apart, i16x8.shuffle(highBytes(a, b), highBytes(c, d), 4, 12, 5, 13, 6, 14, 7, 15))
}

/** A u32 per position: the letters that four words have there. */
const turned = memory.data(64, 16)

function wordAt(listed: usize): v128 {
  return v128.load(letters + <usize>load<u32>(listed) * WORD)
}

/** Takes the first `size` words at `pool` as the pool for the calls below. */
export function loadPool(size: usize): void {
  poolSize = size
  poolNumber++
  const step = (stride = (size + LANES - 1) & ~(LANES - 1))
  const first = planes
  const end = first + step * length
  for (let k: usize = 0, from = pool; k < size; k += 4, from += 16) {
    inline.always(
      storeTurned(turned, 16, wordAt(from), wordAt(from + 4), wordAt(from + 8), wordAt(from + 12)),
    )
    for (let at = first + k, four = turned; at < end; at += step, four += 4) store<u32>(at, load<u32>(four))
  }
  for (let k: usize = 0; hasEquals && k < size; k++) store<u32>(places + load<u32>(pool + k * 4) * 4, k)
}

function countCopies(letter: usize): void {
  const step = stride
  const wanted = i8x16.splat(<i8>letter)
  const end = planes + step * length
  for (let k: usize = 0; k < step; k += LANES) {
    let found = i8x16.splat(0)
    // A true lane is -1, so subtracting it counts.
    for (let at = planes + k; at < end; at += step) found = i8x16.sub(found, i8x16.eq(v128.load(at), wanted))
    v128.store(copies + letter * step + k, found)
  }
  store<u32>(copiesOfPool + letter * 4, poolNumber)
}

/** The plane of a letter's copies in each pool word. */
export function copiesOf(letter: usize): usize {
  if (load<u32>(copiesOfPool + letter * 4) !== poolNumber) countCopies(letter)
  return copies + letter * stride
}
