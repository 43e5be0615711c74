// Bounds for games of counts. A guess makes so few parts that the floor of 2n − 1 is far out of reach:
// with b parts besides the win, one word is found at once, b more by the next guess, b² by the one after.
import { mark, release, take } from './arena'
import { foundColumns, foundExcesses } from './found'
import { scoreStrip, Terms, termsOf } from './patterns'
import { Position } from './position'
import { rankFound, Ranking, rowsOf } from './scan'
import { STRIP } from './table'
import { byCounts, COUNTS_BASE, length } from './words'
import { spend } from './work'

/** So many codes are counted in one pass over the pool, which fills the processor's registers. */
const CODES_AT_ONCE = 5
const NO_CODE: u8 = 255
const MOST_LEVELS = 16
/** In a pool this small, counting the parts gives nearly the same bounds, and sooner. */
const SMALL_POOL = 20
/** Sizes are counted in 16 bits. */
const LARGEST_POOL = 10_000

/** Every code but the win's, then enough of none to fill the last pass. */
const codes = memory.data(256)
let codeCount = 0
/** For each code, its part's size under 16 guesses, as u16. */
const sizes = memory.data(256 * 32, 16)
const capacities = memory.data(MOST_LEVELS * 16, 16)
const excesses = memory.data(32, 16)

/** No guess splits the pool in hand into more parts, the win apart. The search lowers it on its way down. */
export let branching = 0

export function setBranching(parts: i32): void {
  branching = parts
}

export function listCodes(): void {
  memory.fill(codes, NO_CODE, 256)
  // The commonest come first.
  for (let lit = 0; lit <= length; lit++)
    for (let greens = 0; greens <= lit && greens < length - i32(lit === length); greens++)
      store<u8>(codes + codeCount++, greens * COUNTS_BASE + lit - greens)
  branching = codeCount
}

/** No tree for so many words has a smaller total. */
export function countsFloor(size: i32): i32 {
  let total = 0
  for (let found = 0; found < size; found = found * branching + 1) total += size - found
  return total
}

function addSizes(counted: v128, at: usize, first: bool): void {
  const low = i16x8.extend_low_i8x16_u(counted)
  const high = i16x8.extend_high_i8x16_u(counted)
  v128.store(at, first ? low : i16x8.add_sat_u(low, v128.load(at)))
  v128.store(at, first ? high : i16x8.add_sat_u(high, v128.load(at, 16)), 16)
}

/** Counts five codes under 16 guesses, in up to 255 rows. */
function countCodes(gathered: usize, from: i32, end: i32, code: i32): void {
  const at = codes + code
  const c0 = v128.load8_splat(at)
  const c1 = v128.load8_splat(at, 1)
  const c2 = v128.load8_splat(at, 2)
  const c3 = v128.load8_splat(at, 3)
  const c4 = v128.load8_splat(at, 4)
  let n0 = i8x16.splat(0)
  let n1 = n0
  let n2 = n0
  let n3 = n0
  let n4 = n0
  for (let row = from; row < end; row++) {
    const cells = v128.load(gathered + 16 * row)
    n0 = i8x16.sub(n0, i8x16.eq(cells, c0))
    n1 = i8x16.sub(n1, i8x16.eq(cells, c1))
    n2 = i8x16.sub(n2, i8x16.eq(cells, c2))
    n3 = i8x16.sub(n3, i8x16.eq(cells, c3))
    n4 = i8x16.sub(n4, i8x16.eq(cells, c4))
  }
  const to = sizes + code * 32
  inline.always(addSizes(n0, to, from === 0))
  inline.always(addSizes(n1, to + 32, from === 0))
  inline.always(addSizes(n2, to + 64, from === 0))
  inline.always(addSizes(n3, to + 96, from === 0))
  inline.always(addSizes(n4, to + 128, from === 0))
}

let mostParts = i16x8.splat(0)

/**
 * Writes eight guesses' excesses: the words that share a part, once for each guess that must pass before
 * all in the part can be found. A guess that leaves a part of over `largest` words gets the most there is.
 * Where only some codes have been counted, the other words are taken to fall apart as well as they can, with no win.
 */
function weigh(half: i32, size: i32, levels: i32, largest: i32, counted: i32): v128 {
  const one = i16x8.splat(1)
  let parts = i16x8.splat(0)
  let words = parts
  let most = parts
  let late = parts
  for (let code = 0; code < counted; code++) {
    const members = v128.load(sizes + code * 32 + half * 16)
    parts = i16x8.add(parts, i16x8.min_u(members, one))
    words = i16x8.add(words, members)
    most = i16x8.max_u(most, members)
    late = i16x8.add_sat_u(late, i16x8.sub_sat_u(members, v128.load(capacities)))
    for (let level = 1; level < levels; level++)
      late = i16x8.add_sat_u(late, i16x8.sub_sat_u(members, v128.load(capacities + level * 16)))
  }
  if (counted < codeCount) {
    const all = i16x8.splat(i16(size))
    parts = i16x8.add(parts, i16x8.min_u(i16x8.sub(all, words), i16x8.splat(i16(codeCount - counted))))
    words = all
  }
  mostParts = i16x8.max_u(mostParts, parts)
  // The guess costs n, its parts 2 × words − parts + late, and the floor is 2n − 1.
  const misses = i16x8.sub(i16x8.add(words, one), i16x8.splat(i16(size)))
  const excess = i16x8.add_sat_u(i16x8.add(i16x8.sub(words, parts), misses), late)
  return v128.or(excess, i16x8.gt_u(most, i16x8.splat(i16(largest))))
}

/** As `scan`, with these bounds. It lowers `branching` to what this pool allows, unless it only looks `again` at so many that it found. */
export function scanByCounts(position: Position, ceiling: i32, onlyBetter: bool, again: i32 = 0): i32 {
  const top = mark()
  const table = position.table
  const size = position.size
  const terms = table.cells ? changetype<Terms>(0) : termsOf(table)
  const rows = rowsOf(table, position.pool, size)
  const gathered = take(16 * size)

  let levels = 0
  for (
    let found = 1 + branching;
    levels === 0 || (found < size && levels < MOST_LEVELS);
    found = found * branching + 1
  )
    v128.store(capacities + 16 * levels++, i16x8.splat(i16(found)))
  let largest = 1
  for (let left = 2; left < position.guessesLeft && largest < size; left++) largest = largest * branching + 1
  largest = min(largest, size - 1)

  ceiling = min(ceiling, 0xfffe)
  mostParts = i16x8.splat(0)
  let found = 0
  let scanned = 0
  for (let column = 0, next = 0; column < table.columns; column += 16) {
    if (!table.cells && column % STRIP === 0) scoreStrip(table, terms, column, 0, rows[0], STRIP)
    const before = next
    while (next < again && foundColumns[next] < column + 16) next++
    if (again && next === before) continue
    const at = table.cells ? column : column % STRIP
    for (let row = 0; row < size; row++) v128.store(gathered + 16 * row, v128.load(rows[row] + at))
    let low = i16x8.splat(0)
    let high = low
    let lanes = -1
    for (let code = 0; code < codeCount && lanes; code += CODES_AT_ONCE) {
      for (let from = 0; from < size; from += 255) countCodes(gathered, from, min(from + 255, size), code)
      scanned += 16 * CODES_AT_ONCE
      // When only the best is wanted, the first few codes rule out most guesses.
      const counted = min(code + CODES_AT_ONCE, codeCount)
      if (counted < codeCount && !(onlyBetter && code === 0 && column >= table.rows)) continue
      low = inline.always(weigh(0, size, levels, largest, counted))
      high = inline.always(weigh(1, size, levels, largest, counted))
      const most = i16x8.splat(i16(ceiling))
      lanes = i16x8.bitmask(i16x8.le_u(low, most)) | (i16x8.bitmask(i16x8.le_u(high, most)) << 8)
    }
    if (!lanes || ceiling < 0) continue
    v128.store(excesses, low)
    v128.store(excesses, high, 16)
    for (; lanes; lanes &= lanes - 1) {
      const excess = i32(load<u16>(excesses + 2 * ctz(lanes)))
      if (excess > ceiling) continue
      foundColumns[found] = column + ctz(lanes)
      foundExcesses[found++] = excess
      if (onlyBetter) ceiling = excess - 1
    }
  }

  v128.store(excesses, mostParts)
  if (!again) branching = 1
  for (let lane = 0; lane < 8; lane++) branching = max(branching, load<u16>(excesses + 2 * lane))
  spend((f64(scanned) * (size + 16)) / 20)
  release(top)
  return found
}

export function needsCounting(position: Position): bool {
  return byCounts && position.size > SMALL_POOL && position.size <= LARGEST_POOL && position.guessesLeft > 2
}

/** By the pool's own branching, so that the order is the same however the search came to it. */
export function rankByCounts(position: Position, ceiling: i32): Ranking {
  const assumed = branching
  const found = scanByCounts(position, ceiling, false)
  return rankFound(
    position,
    branching < assumed && found > 0 ? scanByCounts(position, ceiling, false, found) : found,
  )
}
