// AssemblyScript. Scores one guess against sixteen pool words per instruction.
//
// A pattern is a base-3 number, built five tiles to the byte, since 3^5 = 243.

import { fillCounts } from './counts'
import {
  bytes,
  copiesOf,
  COUNTS,
  equals,
  feedback,
  hasEquals,
  LANES,
  length,
  letters,
  patternCount,
  places,
  planes,
  pool,
  poolSize,
  repeats,
  stride,
  TILES,
  WORD,
} from './pool'

export const TILES_PER_BYTE: usize = 5

/**
 * Adds tile `i` to every pattern. A tile that is not green is yellow when the answer has more copies
 * of its letter than the guess uses up: one for each earlier copy, and one for each later green copy.
 */
function addTile(word: usize, i: usize, into: usize, place: i32): void {
  const step = stride
  const letter = <usize>load<u8>(word + i)
  const held = inline.always(copiesOf(letter))
  const wanted = i8x16.splat(<i8>letter)
  const same = i8x16.bitmask(i8x16.eq(v128.load(word), wanted))
  const earlier = i8x16.splat(<i8>popcnt(same & ((1 << (<i32>i)) - 1)))
  const later = same & (-2 << (<i32>i))
  const yellow = i8x16.splat(<i8>place)
  const green = i8x16.add(yellow, yellow)
  const kept = i8x16.splat(place === 1 ? 0 : -1)
  const plane = planes + i * step

  for (let k: usize = 0; k < step; k += LANES) {
    let used = earlier
    for (let rest = later; rest !== 0; rest &= rest - 1)
      used = i8x16.sub(used, i8x16.eq(v128.load(planes + <usize>ctz(rest) * step + k), wanted))
    const unlessGreen = v128.and(i8x16.gt_s(v128.load(held + k), used), yellow)
    const tile = i8x16.max_u(v128.and(i8x16.eq(v128.load(plane + k), wanted), green), unlessGreen)
    v128.store(into + k, i8x16.add(v128.and(v128.load(into + k), kept), tile))
  }
}

function fillTiles(word: usize): void {
  let into = bytes
  let place = 1
  for (let i: usize = 0; i < length; i++) {
    inline.always(addTile(word, i, into, place))
    place *= 3
    if (place === 243) {
      place = 1
      into += stride
    }
  }
}

/** Appends a tile to some patterns, counting downwards, for a letter that the guess has once. */
function withTile(patterns: v128, plane: usize, letter: v128, held: usize): v128 {
  const tile = i8x16.add(i8x16.eq(v128.load(plane), letter), i8x16.gt_s(v128.load(held), i8x16.splat(0)))
  return i8x16.add(i8x16.add(patterns, patterns), i8x16.add(patterns, tile))
}

/** The commonest case by far, written out: five letters, all different. */
function fillFive(word: usize): void {
  const step = stride
  const a = inline.always(copiesOf(load<u8>(word)))
  const b = inline.always(copiesOf(load<u8>(word, 1)))
  const c = inline.always(copiesOf(load<u8>(word, 2)))
  const d = inline.always(copiesOf(load<u8>(word, 3)))
  const e = inline.always(copiesOf(load<u8>(word, 4)))
  for (let k: usize = 0, plane = planes, into = bytes; k < step; k += LANES, plane += LANES) {
    let sum = inline.always(withTile(i8x16.splat(0), plane + 4 * step, v128.load8_splat(word, 4), e + k))
    sum = inline.always(withTile(sum, plane + 3 * step, v128.load8_splat(word, 3), d + k))
    sum = inline.always(withTile(sum, plane + 2 * step, v128.load8_splat(word, 2), c + k))
    sum = inline.always(withTile(sum, plane + step, v128.load8_splat(word, 1), b + k))
    v128.store(into + k, i8x16.neg(inline.always(withTile(sum, plane, v128.load8_splat(word), a + k))))
  }
}

/** A tile is 0 where the answer's letter is earlier than the guess's, 1 where it is later, and 2 where it is the same. */
function fillOrder(word: usize): void {
  const step = stride
  for (let i: usize = 0, place = 1; i < length; i++, place = place === 81 ? 1 : place * 3) {
    const into = bytes + (i / TILES_PER_BYTE) * step
    const wanted = v128.load8_splat(word + i)
    const one = i8x16.splat(<i8>place)
    const kept = i8x16.splat(place === 1 ? 0 : -1)
    for (let k: usize = 0; k < step; k += LANES) {
      const hidden = v128.load(planes + i * step + k)
      const tile = i8x16.add(
        v128.and(i8x16.ge_u(hidden, wanted), one),
        v128.and(i8x16.eq(hidden, wanted), one),
      )
      v128.store(into + k, i8x16.add(v128.and(v128.load(into + k), kept), tile))
    }
  }
}

/** Gives the winning pattern to the pool words that are the guess's equals. */
function letEqualsWin(guess: u32): void {
  for (let word = load<u32>(equals + guess * 4); word !== guess; word = load<u32>(equals + word * 4)) {
    const place = <usize>load<u32>(places + word * 4)
    if (place >= poolSize || load<u32>(pool + place * 4) !== word) continue
    for (let rest = patternCount - 1, at = bytes + place; rest > 0; rest /= 243, at += stride)
      store<u8>(at, rest % 243)
  }
}

export function fillBytes(guess: usize): void {
  const word = letters + guess * WORD
  if (feedback === TILES && length === 5 && load<u16>(repeats + guess * 2) === 0) fillFive(word)
  else if (feedback === TILES) inline.always(fillTiles(word))
  else if (feedback === COUNTS) fillCounts(word)
  else fillOrder(word)
  if (hasEquals) letEqualsWin(<u32>guess)
}
