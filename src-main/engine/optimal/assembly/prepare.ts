// Decides which table a position is scanned in: the one it inherits, or a smaller one of its own.
import { mark, release, Slice, slice, takeLines } from './arena'
import { scramble } from './fingerprints'
import { columnsThatKeep } from './legal'
import { labelStrip } from './long-words'
import { narrow } from './narrow'
import { layers, scoreStrip, termsOf } from './patterns'
import { keyOf, movedTo, Position } from './position'
import { STRIP, PatternTable, patternTableOf } from './table'
import { rules, score, STRICT } from './words'

/** The pool sizes from which narrowing pays for itself: in one scan, and in a whole search. */
const FOR_A_SCAN = 200
export const FOR_A_SEARCH = 30
const NEVER = i32.MAX_VALUE
const FEW_COLUMNS = 256
/** A table larger than this keeps no cells, and is scored afresh whenever it is scanned. */
const MOST_CELLS: i64 = 48 << 20

let listed = 0

/** The pool's words, then the other columns that are kept. Their number is left in `listed`. */
function listWords(position: Position, kept: Slice<u8>): Slice<i32> {
  const table = position.table
  const words = slice<i32>(table.stride)
  let count = 0
  for (; count < position.size; count++) {
    words[count] = position.wordAt(count)
    kept[position.pool[count]] = 0
  }
  for (let column = table.columns; column < table.stride; column++) kept[column] = 0
  const inherited = table.words
  for (let first = 0; first < table.stride; first += 32) {
    const at = changetype<usize>(kept) + first
    let lanes = i8x16.bitmask(v128.load(at)) | (i8x16.bitmask(v128.load(at, 16)) << 16)
    for (; lanes; lanes &= lanes - 1) words[count++] = inherited[first + ctz(lanes)]
  }
  listed = count
  return words
}

function allColumns(table: PatternTable): Slice<u8> {
  const kept = slice<u8>(table.stride)
  memory.fill(changetype<usize>(kept), 0xff, table.stride)
  return kept
}

/** Gives the table its cells, unless they would be too many, or a byte could not tell its parts apart. */
function fillCells(table: PatternTable): void {
  if (i64(table.rows) * table.stride > MOST_CELLS || (layers() > 1 && table.rows > 256)) return
  table.cells = takeLines(table.rows * table.stride)
  const top = mark()
  const terms = termsOf(table)
  for (let strip = 0; strip < table.stride; strip += STRIP) {
    if (layers() > 1) labelStrip(table, terms, strip)
    else scoreStrip(table, terms, strip, 0, table.cells + strip, table.stride)
  }
  release(top)
}

/** The position in a table of the kept columns, without cells. */
export function restricted(position: Position, kept: Slice<u8>): Position {
  const words = listWords(position, kept)
  return movedTo(patternTableOf(words, position.size, listed, position.legal), position)
}

export function allLegal(position: Position): bool {
  return !v128.any_true(v128.xor(position.legal, position.table.legal))
}

/** A byte for each column of the position's table: all ones where the rules allow that guess. */
export function legalColumns(position: Position): Slice<u8> {
  const table = position.table
  const guess = position.played
  if (allLegal(position)) return allColumns(table)
  return columnsThatKeep(table, table.columns, guess, score(guess, position.wordAt(0)), rules === STRICT)
}

/** The position in a table that can be scanned, and whose columns are all legal. */
function prepared(position: Position, narrowFrom: i32, withCells: bool): Position {
  const inherited = position.table
  const size = position.size
  // Strict rules tell all guesses apart, since even a grey binds the later ones.
  const worthNarrowing = rules !== STRICT && size >= narrowFrom && inherited.columns > FEW_COLUMNS
  const stale = !inherited.narrowed || size * 2 <= inherited.rows
  if (allLegal(position) && inherited.cells && !(worthNarrowing && stale)) return position

  const words = listWords(position, legalColumns(position))
  const narrowed = worthNarrowing && listed > FEW_COLUMNS
  const table = patternTableOf(words, size, narrowed ? narrow(words, size, listed) : listed, position.legal)
  table.narrowed = narrowed
  table.origin = scramble(keyOf(position))
  if (withCells) fillCells(table)
  return movedTo(table, position)
}

export function preparedForSearch(position: Position): Position {
  return prepared(position, FOR_A_SEARCH, true)
}

/** Where the inherited table will do, it is kept. */
export function preparedWithCells(position: Position): Position {
  return allLegal(position) && position.table.cells ? position : preparedForSearch(position)
}

/** With two guesses left the scan is too brief to narrow for. Long words are quicker to count than to label. */
export function preparedForScan(position: Position): Position {
  return prepared(position, position.guessesLeft === 2 ? NEVER : FOR_A_SCAN, layers() === 1)
}

/** So few questions are live in a family that most guesses go. */
export function preparedForFamily(family: Position): Position {
  return prepared(family, 0, true)
}
