// Scores only the guesses whose tiles could carry enough bits to matter: about one in ten.
import { mark, record, release, Slice, slice } from './arena'
import { bitsOf, countLetters, ENOUGH, enoughFor, LARGEST_ALPHABET, LetterCounts } from './bits'
import { applyCeilings } from './ceilings'
import { foundColumns, foundExcesses } from './found'
import { Shortlist, tableOfList, wordsOfRows } from './listed'
import { layers } from './patterns'
import { movedTo, Position } from './position'
import { legalColumns } from './prepare'
import { rankFound, Ranking, scanCrediting } from './scan'
import { alphabet, byTiles, length } from './words'

const SMALLEST_POOL = 12
const FEWEST_CELLS = 150_000
/** So many of the guesses with most bits are scored first, to see what the others must beat. */
const FAVOURITES = 64

/** The guess with the least excess in the last scan of a shortlist that found one. */
export let bestShortlisted = -1

/** The tiles of very long words and of counts could carry far more bits than their patterns do. */
export function worthShortlisting(position: Position): bool {
  return (
    position.size >= SMALLEST_POOL &&
    i64(position.size) * position.table.columns >= FEWEST_CELLS &&
    layers() <= 2 &&
    alphabet <= LARGEST_ALPHABET &&
    byTiles
  )
}

/** About as many parts as the best guess will make. Only speed depends on it. */
export function likelyParts(size: i32): i32 {
  return min(size, i32(min((length > 5 ? 3.2 : 2.2) * Math.pow(size, 0.68), 0.6 * Math.pow(3, length))))
}

function lanesReaching(bits: Slice<u8>, first: i32, least: v128): i32 {
  const at = changetype<usize>(bits) + first
  return (
    i8x16.bitmask(i8x16.ge_u(v128.load(at), least)) |
    (i8x16.bitmask(i8x16.ge_u(v128.load(at, 16), least)) << 16)
  )
}

/** The pool words with `forPool` bits or more, and the other guesses with `least`. It spoils the bits. */
export function reaching(position: Position, bits: Slice<u8>, forPool: i32, least: i32): Shortlist {
  const list = record<Shortlist>()
  const columns = slice<i32>(position.table.stride)
  let count = 0
  for (let i = 0; i < position.size; i++) {
    const column = position.pool[i]
    if (i32(bits[column]) >= forPool) columns[count++] = column
    bits[column] = 0
  }
  list.poolWords = count
  for (let first = 0; first < position.table.stride; first += 32)
    for (
      let lanes = inline.always(lanesReaching(bits, first, i8x16.splat(i8(least))));
      lanes;
      lanes &= lanes - 1
    )
      columns[count++] = first + ctz(lanes)
  list.columns = columns
  list.count = count
  return list
}

export function favourites(position: Position, bits: Slice<u8>): Shortlist {
  let least = 0
  for (let step = 128; step > 0; step >>= 1) {
    let count = 0
    for (let first = 0; first < position.table.stride && count <= FAVOURITES; first += 32)
      count += popcnt(inline.always(lanesReaching(bits, first, i8x16.splat(i8(least + step)))))
    if (count > FAVOURITES) least += step
  }
  least = min(least + 1, 255)
  return reaching(position, bits, least, least)
}

/** The guesses that could make so many parts, or one fewer as a pool word. */
function couldMake(position: Position, counts: LetterCounts, legal: Slice<u8>, parts: i32): Shortlist {
  const bits = bitsOf(position.table, counts, parts, legal)
  const list = reaching(position, bits, enoughFor(parts - 1, parts), ENOUGH)
  applyCeilings(position.table, counts, list, parts)
  return list
}

/** As `scan`. What is found is left as columns of the position's own table. */
function scanAmong(position: Position, list: Shortlist, ceiling: i32, forParts: bool, onlyBetter: bool): i32 {
  if (list.count === 0) return 0
  const answers = wordsOfRows(position.table, position.pool, position.size)
  const here = movedTo(tableOfList(position.table, list, answers, position.size), position)
  const found = scanCrediting(here, ceiling, forParts ? 0 : list.poolWords, onlyBetter)
  for (let i = 0; i < found; i++) foundColumns[i] = list.columns[foundColumns[i]]
  return found
}

function leastExcess(position: Position, list: Shortlist, ceiling: i32, forParts: bool): i32 {
  const found = scanAmong(position, list, ceiling, forParts, true)
  if (found === 0) return ceiling + 1
  bestShortlisted = position.table.words[foundColumns[found - 1]]
  return foundExcesses[found - 1]
}

/** As `rankGuesses`, for a ceiling of 1 or more that asks for three parts or more. */
export function rankShortlist(position: Position, ceiling: i32): Ranking {
  const counts = countLetters(position.table, position.pool, position.size)
  const list = couldMake(position, counts, legalColumns(position), position.size + 1 - ceiling)
  return rankFound(position, scanAmong(position, list, ceiling, false, false))
}

/**
 * The least excess of any guess, or one past the ceiling where none is within it. An excess of 1 may hide one of 0.
 * With `forParts`, a pool word gets no credit for being one.
 */
export function scanShortlist(position: Position, ceiling: i32, forParts: bool): i32 {
  const top = mark()
  const table = position.table
  const size = position.size
  const counts = countLetters(table, position.pool, size)
  const legal = legalColumns(position)
  let excess = min(ceiling, size - 1) + 1

  // Step 1. Unless the ceiling asks for many parts already, see how many the favourites make.
  const likely = likelyParts(size)
  if (size + 2 - excess < likely)
    excess = leastExcess(
      position,
      favourites(position, bitsOf(table, counts, likely, legal)),
      excess - 1,
      forParts,
    )

  // Step 2. Score every guess that could make more.
  if (excess > 1)
    excess = leastExcess(
      position,
      couldMake(position, counts, legal, size + 2 - excess),
      excess - 1,
      forParts,
    )
  release(top)
  return excess
}
