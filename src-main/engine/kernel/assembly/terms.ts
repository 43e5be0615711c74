// AssemblyScript. Patterns of up to five tiles, for many guesses against one small pool.
//
// A letter's tiles do not depend on the guess's other letters. So a pattern is a sum of terms, one for
// each letter and the one or two places that it holds, and each term is worked out once.

import { matches } from './kernel'
import { fillBytes } from './patterns'
import { alphabet, bytes, LANES, length, letters, planes, stride, WORD, wordCount } from './pool'

export const LARGEST_POOL: usize = 1024
const TILES: usize = 5
/** The terms that come before the letters': all zeros, and one in which no two words are alike. */
const NONE: usize = 0
const APART: usize = 16
const FIRST: usize = 32
/** A letter's terms: five places, and ten pairs of them. */
const OF_LETTER: usize = 15 * 16

/** Per word, five u16 offsets into a `sheet`. */
let keys: usize = 0
let keysKnown = false
/** A sheet has every term for sixteen words of the pool. */
export let sheets: usize = 0
export let sheetSize: usize = 0

export function setUpTerms(): void {
  // A batch may be filled up with numbers a little past the last word's.
  keys = heap.alloc((wordCount + 128) * TILES * 2)
  sheetSize = FIRST + alphabet * OF_LETTER
  sheets = heap.alloc((min(wordCount, LARGEST_POOL) / LANES + 1) * sheetSize)
}

/** Where the term of places `i` and `j` is among a letter's. For one place, they are the same. */
function slotOf(i: usize, j: usize): usize {
  return ((j * (j + 1)) / 2 + i) * 16
}

/** The rare guess with three copies of a letter is made to look perfect, so that it is never screened out. */
function fillKeys(): void {
  for (let guess: usize = 0; guess < wordCount; guess++) {
    const word = letters + guess * WORD
    const own = keys + guess * TILES * 2
    for (let i: usize = 0; i < length; i++) {
      const places = matches(v128.load(word), v128.load8_splat(word + i))
      if (popcnt(places) > 2) {
        memory.fill(own, <u8>NONE, TILES * 2)
        store<u16>(own, APART)
        break
      }
      const term = FIRST + <usize>load<u8>(word + i) * OF_LETTER + slotOf(i, 31 - clz(places))
      store<u16>(own + i * 2, <usize>ctz(places) === i ? term : NONE)
    }
  }
  keysKnown = true
}

/** A tile's worth: twice its `place` where it is green, and else once where the answer has a copy to spare. */
function tileOf(green: v128, spare: v128, place: i8): v128 {
  return i8x16.max_u(v128.and(green, i8x16.splat(2 * place)), v128.and(spare, i8x16.splat(place)))
}

const laterTiles = memory.data(<i32>TILES * 16, 16)

/** The term of two places, once that of the first alone is known. */
function addPair(terms: usize, i: usize, j: usize, green: v128, second: v128): void {
  const first = v128.bitselect(v128.load(laterTiles + i * 16), v128.load(terms + slotOf(i, i)), green)
  v128.store(terms + slotOf(i, j), i8x16.add(first, second))
}

/** The terms whose last place is `j`. This is written out, so that every offset is a constant. */
function addPlace(terms: usize, j: usize, place: i8, green: v128, once: v128, twice: v128): void {
  const second = inline.always(tileOf(green, twice, place))
  v128.store(terms + slotOf(j, j), inline.always(tileOf(green, once, place)))
  v128.store(laterTiles + j * 16, second)
  if (j > 0) inline.always(addPair(terms, 0, j, green, second))
  if (j > 1) inline.always(addPair(terms, 1, j, green, second))
  if (j > 2) inline.always(addPair(terms, 2, j, green, second))
  if (j > 3) inline.always(addPair(terms, 3, j, green, second))
}

function greens(i: usize, k: usize, letter: v128): v128 {
  return i < length ? i8x16.eq(v128.load(planes + i * stride + k), letter) : i8x16.splat(0)
}

/** Must come before the first guess on each pool. */
export function fillTerms(): void {
  if (!keysKnown) fillKeys()
  for (let k: usize = 0, sheet = sheets; k < stride; k += LANES, sheet += sheetSize) {
    const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
    v128.store(sheet + APART, i8x16.add(lanes, i8x16.splat(<i8>k)))
    for (let letter: usize = 0, terms = sheet + FIRST; letter < alphabet; letter++, terms += OF_LETTER) {
      const wanted = i8x16.splat(<i8>letter)
      const a = inline.always(greens(0, k, wanted))
      const b = inline.always(greens(1, k, wanted))
      const c = inline.always(greens(2, k, wanted))
      const d = inline.always(greens(3, k, wanted))
      const e = inline.always(greens(4, k, wanted))
      // A true lane is -1, so this counts the copies downwards.
      const copies = i8x16.add(i8x16.add(i8x16.add(a, b), i8x16.add(c, d)), e)
      const once = i8x16.lt_s(copies, i8x16.splat(0))
      const twice = i8x16.lt_s(copies, i8x16.splat(-1))
      inline.always(addPlace(terms, 0, 1, a, once, twice))
      inline.always(addPlace(terms, 1, 3, b, once, twice))
      inline.always(addPlace(terms, 2, 9, c, once, twice))
      inline.always(addPlace(terms, 3, 27, d, once, twice))
      inline.always(addPlace(terms, 4, 81, e, once, twice))
    }
  }
}

export function keysOf(guess: usize): usize {
  return keys + guess * TILES * 2
}

/** A guess's patterns on one sheet's words. */
export function addUpTerms(own: usize, sheet: usize): v128 {
  const two = i8x16.add(v128.load(sheet + load<u16>(own)), v128.load(sheet + load<u16>(own, 2)))
  const more = i8x16.add(v128.load(sheet + load<u16>(own, 4)), v128.load(sheet + load<u16>(own, 6)))
  return i8x16.add(i8x16.add(two, more), v128.load(sheet + load<u16>(own, 8)))
}

/** As `fillBytes`. */
export function fillBytesByTerms(guess: usize): void {
  const own = keysOf(guess)
  if (load<u16>(own) === APART) return fillBytes(guess)
  const a = <usize>load<u16>(own)
  const b = <usize>load<u16>(own, 2)
  const c = <usize>load<u16>(own, 4)
  const d = <usize>load<u16>(own, 6)
  const e = <usize>load<u16>(own, 8)
  for (
    let to = bytes, end = to + stride, sheet = sheets, size = sheetSize;
    to < end;
    to += LANES, sheet += size
  ) {
    const four = i8x16.add(
      i8x16.add(v128.load(sheet + a), v128.load(sheet + b)),
      i8x16.add(v128.load(sheet + c), v128.load(sheet + d)),
    )
    v128.store(to, i8x16.add(four, v128.load(sheet + e)))
  }
}
