// Scores a strip of guesses against a pool.
//
// Each letter of an answer colours only the guess's tiles of that letter, so a pattern is a sum with
// one term for each of them. A term depends on the letter and its places alone, and many words share
// it: each is worked out once for the strip, and a word's patterns are then a few additions.
import { record, Slice, slice, takeLines } from './arena'
import { beginLabels, labelCount, labelOf } from './labels'
import { STRIP, PatternTable } from './table'
import { byCounts, byTiles, COUNTS_BASE, GREEN, length, letterAt, placesOf } from './words'
import { spend } from './work'

/** A byte holds five tiles. Longer words need a second layer of bytes, or a third. */
const TILES_PER_LAYER = 5
const POWERS_OF_THREE = memory.data<u8>([1, 3, 9, 27, 81, 1, 3, 9, 27, 81, 1, 3, 9, 27, 81])

export function layers(): i32 {
  return byCounts ? 1 : (length + TILES_PER_LAYER - 1) / TILES_PER_LAYER
}

@unmanaged
export class Terms {
  count: i32
  /** For each term, its letter above 16 bits of places. With no places, the letter's first tile in yellow. */
  codes: Slice<i32>
  /** For a letter in one place, the term that has the same letter and no places. */
  yellows: Slice<i32>
  /** For each row, `length` offsets into `values`. A repeated letter points at a strip of zeros. */
  ofRows: Slice<i32>
  values: usize
}

export function termsOf(table: PatternTable): Terms {
  const terms = record<Terms>()
  const tiles = table.rows * length
  terms.codes = slice<i32>(tiles + 256)
  terms.yellows = slice<i32>(tiles + 256)
  terms.ofRows = slice<i32>(tiles)
  beginLabels(tiles + 256)
  for (let row = 0; row < table.rows; row++) {
    const word = table.answers[row]
    for (let place = 0; place < length; place++) {
      const letter = letterAt(word, place)
      const places = inline.always(placesOf(word, letter))
      let term = -1
      if (ctz(places) === place) {
        const yellow = inline.always(labelOf(letter << 16))
        terms.codes[yellow] = letter << 16
        term = inline.always(labelOf((letter << 16) | places))
        terms.codes[term] = (letter << 16) | places
        terms.yellows[term] = yellow
      }
      terms.ofRows[row * length + place] = term * STRIP
    }
  }
  terms.count = labelCount
  terms.values = takeLines((terms.count + 1) * STRIP) + STRIP
  for (let lane = 0; lane < STRIP; lane += 16) v128.store(terms.values - STRIP + lane, i8x16.splat(0))
  spend((f64(terms.count + table.rows) * table.stride * layers()) / 2 + 40.0 * tiles)
  return terms
}

/** What a yellow tile at this place adds to this layer. */
function weightOf(place: i32, layer: i32): i32 {
  return u32(place - layer * TILES_PER_LAYER) < u32(TILES_PER_LAYER) ? load<u8>(POWERS_OF_THREE + place) : 0
}

function paint(from: usize, tiles: usize, letter: v128, colour: v128, to: usize): void {
  v128.store(to, v128.bitselect(colour, v128.load(from), i8x16.eq(v128.load(tiles), letter)))
}

/** Copies a strip, but for the guesses whose tile has the letter: they get the colour. */
function paintStrip(from: usize, tiles: usize, letter: v128, weight: i32, to: usize): void {
  const colour = i8x16.splat(i8(weight))
  inline.always(paint(from, tiles, letter, colour, to))
  inline.always(paint(from + 16, tiles + 16, letter, colour, to + 16))
  inline.always(paint(from + 32, tiles + 32, letter, colour, to + 32))
  inline.always(paint(from + 48, tiles + 48, letter, colour, to + 48))
}

function hasLetter(tiles: usize, letter: v128, unmatched: v128): v128 {
  return v128.and(i8x16.eq(v128.load(tiles), letter), i8x16.gt_s(unmatched, i8x16.splat(0)))
}

/** The term of a letter that the answer repeats, for half a strip: greens first, then yellows while copies are left. */
function repeatedTerm(tiles: usize, stride: i32, letter: v128, places: i32, layer: i32, to: usize): void {
  let lowLeft = i8x16.splat(i8(popcnt(places)))
  let highLeft = lowLeft
  let lowSum = i8x16.splat(0)
  let highSum = lowSum
  // Yellows go from the left, so those past this layer change nothing in it.
  const yellows = ~places & ((1 << min(length, (layer + 1) * TILES_PER_LAYER)) - 1)
  for (let rest = places | (yellows << 16); rest; rest &= rest - 1) {
    const place = ctz(rest) & 15
    const colour = i8x16.splat(i8(inline.always(weightOf(place, layer)) * (ctz(rest) < 16 ? GREEN : 1)))
    const low = inline.always(hasLetter(tiles + place * stride, letter, lowLeft))
    const high = inline.always(hasLetter(tiles + place * stride + 16, letter, highLeft))
    lowLeft = i8x16.add(lowLeft, low)
    highLeft = i8x16.add(highLeft, high)
    lowSum = i8x16.add(lowSum, v128.and(low, colour))
    highSum = i8x16.add(highSum, v128.and(high, colour))
  }
  v128.store(to, lowSum)
  v128.store(to, highSum, 16)
}

/** Of counts, a letter's term is one for each copy that both words have, and the rest of the base for each green. */
function countedTerm(tiles: usize, stride: i32, letter: v128, places: i32): v128 {
  let copies = i8x16.splat(0)
  let greens = copies
  for (let place = 0; place < length; place++) {
    const same = i8x16.eq(v128.load(tiles + place * stride), letter)
    copies = i8x16.sub(copies, same)
    if ((places >> place) & 1) greens = i8x16.add(greens, v128.and(same, i8x16.splat(i8(COUNTS_BASE - 1))))
  }
  return i8x16.add(greens, i8x16.min_u(copies, i8x16.splat(i8(popcnt(places)))))
}

/** Of order, a letter's term is a tile for each of its places. */
function orderedTerm(tiles: usize, stride: i32, letter: v128, places: i32, layer: i32): v128 {
  let sum = i8x16.splat(0)
  for (let rest = places; rest; rest &= rest - 1) {
    const guessed = v128.load(tiles + ctz(rest) * stride)
    const one = i8x16.splat(i8(weightOf(ctz(rest), layer)))
    sum = i8x16.add(sum, v128.and(i8x16.ge_u(letter, guessed), one))
    sum = i8x16.add(sum, v128.and(i8x16.eq(letter, guessed), one))
  }
  return sum
}

/** The term of a letter that the answer has once, and the guess nowhere in that place. */
function yellowTerm(tiles: usize, stride: i32, letter: v128, layer: i32, to: usize): void {
  let a = i8x16.splat(0)
  let b = a
  let c = a
  let d = a
  const end = min(length, (layer + 1) * TILES_PER_LAYER)
  for (let place = layer * TILES_PER_LAYER; place < end; place++) {
    const at = tiles + place * stride
    const weight = v128.load8_splat(POWERS_OF_THREE + place)
    a = v128.or(a, v128.and(i8x16.eq(v128.load(at), letter), weight))
    b = v128.or(b, v128.and(i8x16.eq(v128.load(at, 16), letter), weight))
    c = v128.or(c, v128.and(i8x16.eq(v128.load(at, 32), letter), weight))
    d = v128.or(d, v128.and(i8x16.eq(v128.load(at, 48), letter), weight))
  }
  v128.store(to, a)
  v128.store(to, b, 16)
  v128.store(to, c, 32)
  v128.store(to, d, 48)
}

function workOutTerms(table: PatternTable, terms: Terms, strip: i32, layer: i32): void {
  const tiles = table.planes + strip
  const firstCopies = table.tiles + strip
  const stride = table.stride
  const values = terms.values
  for (let term = 0; term < terms.count; term++) {
    const letter = i8x16.splat(i8(terms.codes[term] >> 16))
    const places = terms.codes[term] & 0xffff
    const to = values + term * STRIP
    if (!byTiles) {
      for (let lane = 0; lane < STRIP && places !== 0; lane += 16)
        v128.store(
          to + lane,
          byCounts
            ? countedTerm(tiles + lane, stride, letter, places)
            : orderedTerm(tiles + lane, stride, letter, places, layer),
        )
    } else if (places === 0) inline.always(yellowTerm(firstCopies, stride, letter, layer, to))
    else if (popcnt(places) === 1) {
      const from = values + terms.yellows[term] * STRIP
      const place = ctz(places)
      const green = GREEN * inline.always(weightOf(place, layer))
      inline.always(paintStrip(from, tiles + place * stride, letter, green, to))
    } else {
      for (let lane = 0; lane < STRIP; lane += 32)
        inline.always(repeatedTerm(tiles + lane, stride, letter, places, layer, to + lane))
    }
  }
}

/** Writes one layer of the strip's patterns, each row `step` bytes after the last. */
export function scoreStrip(
  table: PatternTable,
  terms: Terms,
  strip: i32,
  layer: i32,
  to: usize,
  step: i32,
): void {
  workOutTerms(table, terms, strip, layer)
  const values = terms.values
  const ofRows = terms.ofRows
  const tiles = table.rows * length
  for (let tile = 0; tile < tiles; to += step) {
    let a = i8x16.splat(0)
    let b = a
    let c = a
    let d = a
    for (const last = tile + length; tile < last; tile++) {
      const term = values + ofRows[tile]
      a = i8x16.add(a, v128.load(term))
      b = i8x16.add(b, v128.load(term, 16))
      c = i8x16.add(c, v128.load(term, 32))
      d = i8x16.add(d, v128.load(term, 48))
    }
    v128.store(to, a)
    v128.store(to, b, 16)
    v128.store(to, c, 32)
    v128.store(to, d, 48)
  }
}
