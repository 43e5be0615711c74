// Finds each guess's excess: how far above the floor of 2n − 1 its total must lie.
//
// A part of k words costs at least 2k − 1, so the excess is 1 for each word that shares its pattern
// with an earlier one, and 1 more for a guess that cannot itself be the answer.
import { mark, release, Slice, slice, takeLines, zeros } from './arena'
import { foundColumns, foundExcesses, reserveFound } from './found'
import { countStrip } from './long-words'
import { layers, scoreStrip, Terms, termsOf } from './patterns'
import { Position } from './position'
import { sharedPatterns } from './shared-patterns'
import { dropSymmetric, symmetric } from './symmetry'
import { PatternTable, STRIP } from './table'
import { ones, tallies, tally } from './tally'
import { spend } from './work'

/** Up to this size it is quicker to compare every pair of words, 16 guesses at a time, than to tally. */
const MOST_FOR_PAIRS = 48
/** So it is at any size under a ceiling this low, since a strip is then left after its first few words. */
const LOW_CEILING = 32

/** A 1 for each column that is a pool word. */
let inPool = changetype<Slice<u8>>(0)
const excesses = memory.data(STRIP, 64)

let pairsCompared: i64 = 0

export function reserveScan(columns: i32): void {
  inPool = zeros<u8>(columns + STRIP)
  reserveFound(columns)
}

function lanesWithin(excess: v128, ceiling: v128): u64 {
  return u64(i8x16.bitmask(i8x16.le_s(excess, ceiling)))
}

/** A bit for each guess of the strip whose excess is within the ceiling. They are left in `excesses`. */
function comparePairs(rows: Slice<usize>, size: i32, strip: i32, flags: usize, ceiling: i32): u64 {
  const most = i8x16.splat(i8(ceiling))
  const one = i8x16.splat(1)
  let a = i8x16.sub(one, v128.load(flags))
  let b = i8x16.sub(one, v128.load(flags, 16))
  let c = i8x16.sub(one, v128.load(flags, 32))
  let d = i8x16.sub(one, v128.load(flags, 48))
  let later = 1
  for (; later < size; later++) {
    const row = rows[later] + strip
    const rowA = v128.load(row)
    const rowB = v128.load(row, 16)
    const rowC = v128.load(row, 32)
    const rowD = v128.load(row, 48)
    let sharedA = i8x16.splat(0)
    let sharedB = sharedA
    let sharedC = sharedA
    let sharedD = sharedA
    let earlier = 0
    do {
      const other = rows[earlier] + strip
      sharedA = v128.or(sharedA, i8x16.eq(rowA, v128.load(other)))
      sharedB = v128.or(sharedB, i8x16.eq(rowB, v128.load(other, 16)))
      sharedC = v128.or(sharedC, i8x16.eq(rowC, v128.load(other, 32)))
      sharedD = v128.or(sharedD, i8x16.eq(rowD, v128.load(other, 48)))
    } while (++earlier < later)
    a = i8x16.sub_sat_s(a, sharedA)
    b = i8x16.sub_sat_s(b, sharedB)
    c = i8x16.sub_sat_s(c, sharedC)
    d = i8x16.sub_sat_s(d, sharedD)
    if (i8x16.all_true(i8x16.gt_s(i8x16.min_s(i8x16.min_s(a, b), i8x16.min_s(c, d)), most))) break
  }
  pairsCompared += later * later + 32
  if (later < size) return 0
  v128.store(excesses, a)
  v128.store(excesses, b, 16)
  v128.store(excesses, c, 32)
  v128.store(excesses, d, 48)
  return (
    lanesWithin(a, most) |
    (lanesWithin(b, most) << 16) |
    (lanesWithin(c, most) << 32) |
    (lanesWithin(d, most) << 48)
  )
}

function markPool(position: Position): void {
  // With two guesses left, a pool word that leaves a pair is as useless as any other guess that does.
  const lastChance = position.guessesLeft === 2
  for (let i = 0; i < position.size; i++)
    inPool[position.pool[i]] = u8(!lastChance || sharedPatterns(position, i, 1) === 0)
}

/**
 * Finds the guesses that split the pool with an excess of `ceiling` or less, and returns their number.
 * With `onlyBetter`, each must beat the last, and an excess of 1 ends the scan.
 */
export function scan(position: Position, ceiling: i32, onlyBetter: bool): i32 {
  markPool(position)
  const found = scanMarked(position, position.guessesLeft === 2 ? min(ceiling, 1) : ceiling, onlyBetter)
  for (let i = 0; i < position.size; i++) inPool[position.pool[i]] = 0
  return found
}

/** The same, but only the first columns get a pool word's credit. With none, the last that is found makes the most parts. */
export function scanCrediting(position: Position, ceiling: i32, credited: i32, onlyBetter: bool = true): i32 {
  memory.fill(changetype<usize>(inPool), 1, credited)
  const found = scanMarked(position, ceiling, onlyBetter)
  memory.fill(changetype<usize>(inPool), 0, credited)
  return found
}

/** Where each pool word's patterns are: its row of the table's cells, or else room for one strip of them. */
export function rowsOf(table: PatternTable, pool: Slice<i32>, size: i32): Slice<usize> {
  const scored: usize = table.cells ? 0 : takeLines(size * STRIP)
  const rows = slice<usize>(size)
  for (let i = 0; i < size; i++)
    rows[i] = table.cells ? table.cells + pool[i] * table.stride : scored + i * STRIP
  return rows
}

function scanMarked(position: Position, ceiling: i32, onlyBetter: bool): i32 {
  const top = mark()
  const table = position.table
  const size = position.size
  const terms = table.cells ? changetype<Terms>(0) : termsOf(table)
  const rows = rowsOf(table, position.pool, size)

  // A guess that does not split the pool has an excess of n.
  ceiling = min(ceiling, size - 1)
  const byPairs = (table.cells !== 0 || layers() === 1) && (size <= MOST_FOR_PAIRS || ceiling <= LOW_CEILING)
  let found = 0
  pairsCompared = 0
  let strip = 0
  for (; strip < table.stride && ceiling >= i32(onlyBetter); strip += STRIP) {
    let lanes: u64 = -1
    const at = table.cells ? strip : 0
    if (!table.cells && layers() > 1) countStrip(table, terms, strip)
    else {
      if (!table.cells) scoreStrip(table, terms, strip, 0, rows[0], STRIP)
      if (byPairs)
        lanes = inline.always(comparePairs(rows, size, at, changetype<usize>(inPool) + strip, ceiling))
      else tally(rows, ones, size, at)
    }
    for (; lanes; lanes &= lanes - 1) {
      const lane = i32(ctz(lanes))
      const excess = byPairs
        ? i32(load<u8>(excesses + lane))
        : size + 1 - tallies[lane] - inPool[strip + lane]
      if (excess > ceiling) continue
      foundColumns[found] = strip + lane
      foundExcesses[found++] = excess
      if (onlyBetter) ceiling = excess - 1
    }
  }

  spend(byPairs ? f64(pairsCompared) : f64(strip) * (0.6 * size + 12))
  release(top)
  return found
}

/** Guesses in the order in which they are tried: least excess first, then as they stand in the table. */
@unmanaged
export class Ranking {
  count: i32
  columns: Slice<i32>
  excesses: Slice<i32>
}

export function rankGuesses(position: Position, ceiling: i32): Ranking {
  return rankFound(position, scan(position, ceiling, false))
}

/** Ranks what the last scan found. */
export function rankFound(position: Position, found: i32): Ranking {
  const count = symmetric && found > 1 ? dropSymmetric(position, found) : found
  let most = 0
  for (let i = 0; i < count; i++) most = max(most, foundExcesses[i])
  const ranking = changetype<Ranking>(slice<u8>(offsetof<Ranking>()))
  ranking.count = count
  ranking.columns = slice<i32>(count)
  ranking.excesses = slice<i32>(count)
  const next = zeros<i32>(most + 2)
  for (let i = 0; i < count; i++) next[foundExcesses[i] + 1] += 1
  for (let excess = 1; excess <= most; excess++) next[excess] += next[excess - 1]
  for (let i = 0; i < count; i++) {
    const excess = foundExcesses[i]
    ranking.columns[next[excess]] = foundColumns[i]
    ranking.excesses[next[excess]] = excess
    next[excess] += 1
  }
  spend(20.0 * count)
  return ranking
}
