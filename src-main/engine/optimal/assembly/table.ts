import { record, Slice, takeLines } from './arena'
import { labelOf } from './labels'
import { alphabet, length, letters, NO_LETTER, score, WORD_BYTES } from './words'
import { spend } from './work'

/** Columns are worked on 64 at a time: four vectors, one cache line. */
export const STRIP = 64

/**
 * The guesses worth trying on a pool and on every pool that follows from it. Each is a column.
 * The first columns are the pool's own words, which are the rows too.
 */
@unmanaged
export class PatternTable {
  /** Stands for the set of legal guesses that the columns were taken from. */
  legal: v128
  /** Stands for the way that the table was made. */
  origin: v128
  words: Slice<i32>
  /** The rows' words. Only in a shortlist are they not its first columns. */
  answers: Slice<i32>
  rows: i32
  columns: i32
  /** The columns, rounded up to whole strips. */
  stride: i32
  /** The columns' letters: a row of bytes for each place. */
  planes: usize
  /** The same, with the size of the alphabet added to each letter that its guess has had already. */
  tiles: usize
  /** A byte for each row and column, equal within a column when the patterns are. 0 when not kept. */
  cells: usize
  narrowed: bool
}

function tilesOf(planes: usize, stride: i32): usize {
  const tiles = takeLines(stride * length)
  const later = i8x16.splat(i8(alphabet))
  for (let at = 0; at < stride * length; at += 16) {
    const letters = v128.load(planes + at)
    let isLater = i8x16.splat(0)
    for (let earlier = at - stride; earlier >= 0; earlier -= stride)
      isLater = v128.or(isLater, i8x16.eq(letters, v128.load(planes + earlier)))
    v128.store(tiles + at, i8x16.add_sat_u(letters, v128.and(isLater, later)))
  }
  return tiles
}

export function patternTableOf(words: Slice<i32>, rows: i32, columns: i32, legal: v128): PatternTable {
  const table = record<PatternTable>()
  const stride = (columns + STRIP - 1) & -STRIP
  const planes = takeLines(stride * length)
  for (let place = 0; place < length; place++) {
    const plane = changetype<Slice<u8>>(planes + place * stride)
    const source = changetype<Slice<u8>>(changetype<usize>(letters) + place)
    for (let lane = stride - STRIP; lane < stride; lane += 16)
      v128.store(changetype<usize>(plane) + lane, i8x16.splat(i8(NO_LETTER)))
    for (let column = 0; column < columns; column++) plane[column] = source[words[column] * WORD_BYTES]
  }
  table.tiles = tilesOf(planes, stride)
  spend(3.0 * columns * length)
  table.legal = legal
  table.origin = legal
  table.words = words
  table.answers = words
  table.rows = rows
  table.columns = columns
  table.stride = stride
  table.planes = planes
  table.cells = 0
  table.narrowed = false
  return table
}

/** For a guess that the table does not hold. */
export const NO_COLUMN = -1

/** A small number that rows share when they give the guess one pattern. Call `beginLabels` for each guess. */
export function labelAt(table: PatternTable, row: i32, column: i32, guess: i32): i32 {
  if (table.cells && column !== NO_COLUMN) return load<u8>(table.cells + row * table.stride + column)
  return labelOf(score(guess, table.words[row]))
}
