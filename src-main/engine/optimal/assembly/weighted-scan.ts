// Bounds each guess's cost where a game counts by its answer's weight. Weights are whole numbers, so sums are exact.
//
// Only one word of a part can be found next, at best the heaviest. So a guess costs at least twice the pool's weight,
// plus the weight of each word that shares its pattern with a heavier one, less its own if it can be the answer.
import { record, Slice, slice, takeLines, zeros } from './arena'
import { beginLabels } from './labels'
import { Shortlist } from './listed'
import { layers, scoreStrip, termsOf } from './patterns'
import { Position } from './position'
import { orderOf } from './sort'
import { labelAt, PatternTable, STRIP } from './table'
import { shortlistByWeight, worthSifting } from './weighted-shortlist'
import { Heaviest, heaviestFirst } from './weights'
import { spend } from './work'

/** So many of the heaviest words are compared in pairs, 16 guesses at a time, to sift the guesses. */
const SIFTED_BY = 24
const STEPS = 254

let lastMet = changetype<Slice<u64>>(0)
let round: u64 = 0

export function reserveWeightedScan(answers: i32): void {
  lastMet = zeros<u64>(answers + 256)
}

/** The weight that shares its pattern with a heavier word, counted until it reaches `enough`. */
function sharedWeight(position: Position, pool: Heaviest, column: i32, enough: f64): f64 {
  const table = position.table
  const guess = table.words[column]
  const rows = pool.rows
  const now = ++round
  if (!table.cells) beginLabels(position.size)
  let shared: f64 = 0
  let i = 0
  for (; i < position.size && shared < enough; i++) {
    const label = inline.always(labelAt(table, rows[i], column, guess))
    shared += f64(i32(lastMet[label] === now)) * pool.weights[i]
    lastMet[label] = now
  }
  spend((table.cells ? 4.0 : 30.0) * i + 10)
  return shared
}

/** The same for every column of a table without cells, which is far quicker to score a strip at a time. */
function sharedWeights(position: Position, pool: Heaviest): Slice<f64> {
  const shared = slice<f64>(position.table.stride)
  const terms = termsOf(position.table)
  // `sharedWeight` reads each strip as a table of its own.
  const strip = position.copy()
  strip.table = record<PatternTable>()
  strip.table.words = position.table.words
  strip.table.stride = STRIP
  strip.table.cells = takeLines(position.size * STRIP)
  for (let column = 0; column < position.table.columns; column++) {
    if (column % STRIP === 0) scoreStrip(position.table, terms, column, 0, strip.table.cells, STRIP)
    shared[column] = sharedWeight(strip, pool, column % STRIP, Infinity)
  }
  return shared
}

/** A bit for each of 16 columns that may share less than `enough`. Weights are rounded down, to bytes. */
function sift(position: Position, pool: Heaviest, first: i32, enough: f64): i32 {
  const cells = position.table.cells + first
  const stride = position.table.stride
  const stepsPerWeight = (STEPS + 1) / enough
  let shared = i8x16.splat(0)
  let later = 1
  for (; later < min(position.size, SIFTED_BY); later++) {
    const row = v128.load(cells + pool.rows[later] * stride)
    let alike = i8x16.splat(0)
    for (let earlier = 0; earlier < later; earlier++)
      alike = v128.or(alike, i8x16.eq(row, v128.load(cells + pool.rows[earlier] * stride)))
    const steps = i32(min<f64>(pool.weights[later] * stepsPerWeight * (1 - 1e-12), STEPS + 1))
    shared = i8x16.add_sat_u(shared, v128.and(alike, i8x16.splat(i8(steps))))
    if (i8x16.all_true(i8x16.eq(shared, i8x16.splat(-1)))) break
  }
  spend(f64(later * later + 16))
  return i8x16.bitmask(i8x16.ne(shared, i8x16.splat(-1)))
}

function flagsOf(list: Shortlist, table: PatternTable): Slice<u8> {
  const flags = zeros<u8>(table.stride)
  for (let i = 0; i < list.count; i++) flags[list.columns[i]] = 0xff
  return flags
}

export const POOL_WORDS = 1
export const OTHER_WORDS = 2

/** Guesses with their bounds. `order` lists them least bound first, then pool words, then as they stand in the table. */
@unmanaged
export class WeightedRanking {
  count: i32
  columns: Slice<i32>
  bounds: Slice<f64>
  order: Slice<i32>
}

/** The guesses of these kinds whose bound is under the cut-off. With `onlyBetter`, each must beat the last. */
export function rankByWeight(position: Position, kinds: i32, below: f64, onlyBetter: bool): WeightedRanking {
  const table = position.table
  const pool = heaviestFirst(position)
  const whole = pool.whole
  // With two guesses left no weight may be shared, and no weight is under 1.
  const mostShared = position.guessesLeft === 2 ? 1 : Infinity
  const room = kinds & OTHER_WORDS ? table.columns : position.size
  const columns = slice<i32>(room)
  const bounds = slice<f64>(room)
  let count = 0
  const sifted =
    kinds & OTHER_WORDS && below < Infinity && position.size > SIFTED_BY && worthSifting(position)
  const listed = sifted ? flagsOf(shortlistByWeight(position, pool, below), table) : changetype<Slice<u8>>(0)
  const ahead = !sifted && !table.cells && layers() === 1
  const known = ahead ? sharedWeights(position, pool) : changetype<Slice<f64>>(0)

  for (let i = 0; i < position.size && kinds & POOL_WORDS; i++) {
    if (sifted && !listed[pool.rows[i]]) continue
    const least = 2 * whole - pool.weights[i]
    const enough = min(below - least, mostShared)
    const shared = ahead ? known[pool.rows[i]] : sharedWeight(position, pool, pool.rows[i], enough)
    if (shared >= enough) continue
    columns[count] = pool.rows[i]
    bounds[count++] = least + shared
    if (onlyBetter) below = least + shared
  }

  if (kinds & OTHER_WORDS) {
    const inPool = zeros<u8>(table.rows)
    for (let i = 0; i < position.size; i++) inPool[position.pool[i]] = 1
    // A guess that does not split the pool shares all but the heaviest word.
    let enough = min(min(below - 2 * whole, mostShared), whole - pool.weights[0])
    for (let first = 0; first < table.columns && enough > 0; first += 16) {
      for (
        let lanes = sifted
          ? i8x16.bitmask(v128.load(changetype<usize>(listed) + first))
          : table.cells
            ? sift(position, pool, first, enough)
            : 0xffff;
        lanes;
        lanes &= lanes - 1
      ) {
        const column = first + ctz(lanes)
        if (column >= table.columns || (column < table.rows && inPool[column])) continue
        const shared = ahead ? known[column] : sharedWeight(position, pool, column, enough)
        if (shared >= enough) continue
        columns[count] = column
        bounds[count++] = 2 * whole + shared
        if (onlyBetter) enough = shared
      }
    }
  }

  const ranking = record<WeightedRanking>()
  ranking.count = count
  ranking.columns = columns
  ranking.bounds = bounds
  ranking.order = orderOf(bounds, count)
  spend(150.0 * (count + position.size))
  return ranking
}
