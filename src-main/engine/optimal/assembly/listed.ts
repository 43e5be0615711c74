import { mark, release, Slice, slice } from './arena'
import { scoreStrip, termsOf } from './patterns'
import { rowsOf } from './scan'
import { PatternTable, patternTableOf, STRIP } from './table'
import { tallies, tally } from './tally'
import { spend } from './work'

/** Some columns of a position's table. The pool's words come first. */
@unmanaged
export class Shortlist {
  columns: Slice<i32>
  count: i32
  poolWords: i32
}

export function wordsOfRows(table: PatternTable, rows: Slice<i32>, size: i32): Slice<i32> {
  const words = slice<i32>(size)
  for (let i = 0; i < size; i++) words[i] = table.words[rows[i]]
  return words
}

/** A table without cells, of the listed guesses against these answers. */
export function tableOfList(
  table: PatternTable,
  list: Shortlist,
  answers: Slice<i32>,
  size: i32,
): PatternTable {
  const words = wordsOfRows(table, list.columns, list.count)
  const listed = patternTableOf(words, size, list.count, table.legal)
  listed.answers = answers
  return listed
}

/** Each listed guess's tally against these answers, for words of one layer. */
export function tallyList(
  table: PatternTable,
  list: Shortlist,
  answers: Slice<i32>,
  marks: Slice<u8>,
  size: i32,
): Slice<i32> {
  const sums = slice<i32>(list.count + STRIP)
  if (list.count === 0) return sums
  const top = mark()
  const listed = tableOfList(table, list, answers, size)
  const terms = termsOf(listed)
  const rows = rowsOf(listed, answers, size)
  for (let strip = 0; strip < list.count; strip += STRIP) {
    scoreStrip(listed, terms, strip, 0, rows[0], STRIP)
    tally(rows, marks, size, 0)
    memory.copy(changetype<usize>(sums) + 4 * strip, changetype<usize>(tallies), 4 * STRIP)
  }
  spend(f64(listed.stride) * (0.6 * size + 12))
  release(top)
  return sums
}
