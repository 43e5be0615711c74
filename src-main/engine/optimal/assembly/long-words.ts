// From six letters on, a pattern is too large for a byte, and its layers must be put together again.
import { mark, release, Slice, slice, takeLines } from './arena'
import { beginLabels, labelOf } from './labels'
import { layers, scoreStrip, Terms } from './patterns'
import { STRIP, Table } from './table'
import { length } from './words'
import { spend } from './work'

const LAYER_PATTERNS = 243

/** For each pattern, the round in which it was last met. */
let lastMet = changetype<Slice<u16>>(0)
let patterns = 1
let round = 0

/** Must be given memory that was never used, which is all zeros. */
export function reservePatterns(): void {
  for (let place = 0; place < length; place++) patterns *= 3
  lastMet = slice<u16>(patterns)
}

function nextRound(): i32 {
  if (round === i32(u16.MAX_VALUE)) {
    memory.fill(changetype<usize>(lastMet), 0, 2 * patterns)
    round = 0
  }
  return ++round
}

/** Each row's layers, one strip after another. */
function scoreLayers(table: Table, terms: Terms, strip: i32): usize {
  const step = layers() * STRIP
  const bytes = takeLines(table.rows * step)
  for (let layer = 0; layer < layers(); layer++)
    scoreStrip(table, terms, strip, layer, bytes + layer * STRIP, step)
  spend(5.0 * table.rows * STRIP)
  return bytes
}

function codeAt(at: usize, count: i32): i32 {
  const last = count > 2 ? i32(load<u8>(at, 2 * STRIP)) : 0
  return (last * LAYER_PATTERNS + load<u8>(at, STRIP)) * LAYER_PATTERNS + load<u8>(at)
}

/** Fills a strip of the table's cells with a label for each part. */
export function labelStrip(table: Table, terms: Terms, strip: i32): void {
  const top = mark()
  const count = layers()
  const bytes = scoreLayers(table, terms, strip)
  for (let lane = 0; lane < STRIP; lane++) {
    beginLabels(table.rows)
    for (let row = 0, at = bytes + lane; row < table.rows; row++, at += count * STRIP)
      store<u8>(table.cells + row * table.stride + strip + lane, inline.always(labelOf(codeAt(at, count))))
  }
  release(top)
}

/** Counts the parts of each guess of a strip, in a table without cells. */
export function countStrip(table: Table, terms: Terms, strip: i32, parts: Slice<i32>): void {
  const top = mark()
  const count = layers()
  const bytes = scoreLayers(table, terms, strip)
  const end = bytes + table.rows * count * STRIP
  const met = lastMet
  for (let lane = 0; lane < STRIP; lane++) {
    const now = nextRound()
    let distinct = 0
    for (let at = bytes + lane; at < end; at += count * STRIP) {
      const code = inline.always(codeAt(at, count))
      distinct += i32(met[code] !== now)
      met[code] = u16(now)
    }
    parts[lane] = distinct
  }
  release(top)
}
