// From six letters on, a pattern is too large for a byte, and its layers must be put together again.
import { mark, release, Slice, slice, take, takeLines } from './arena'
import { beginLabels, labelOf } from './labels'
import { layers, scoreStrip, Terms } from './patterns'
import { STRIP, PatternTable } from './table'
import { tallies } from './tally'
import { length } from './words'
import { spend } from './work'

const LAYER_PATTERNS = 243

/** For each pattern, the round in which it was last met: by each of eight guesses, where there are two layers. */
const metByEight = memory.data(16 * LAYER_PATTERNS * LAYER_PATTERNS, 64)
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
    memory.fill(metByEight, 0, 16 * LAYER_PATTERNS * LAYER_PATTERNS)
    round = 0
  }
  return ++round
}

/** Each row's layers, one strip after another. */
function scoreLayers(table: PatternTable, terms: Terms, strip: i32): usize {
  const step = layers() * STRIP
  const bytes = takeLines(table.rows * step)
  for (let layer = 0; layer < layers(); layer++)
    scoreStrip(table, terms, strip, layer, bytes + layer * STRIP, step)
  spend(2.0 * table.rows * STRIP)
  return bytes
}

function codeAt(at: usize, count: i32): i32 {
  const last = count > 2 ? i32(load<u8>(at, 2 * STRIP)) : 0
  return (last * LAYER_PATTERNS + load<u8>(at, STRIP)) * LAYER_PATTERNS + load<u8>(at)
}

/** Fills a strip of the table's cells with a label for each part. */
export function labelStrip(table: PatternTable, terms: Terms, strip: i32): void {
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

/** Puts eight guesses' layers together, into a u16 each. */
function joinLayers(bytes: usize, codes: usize, rows: i32): void {
  const base = i16x8.splat(i16(LAYER_PATTERNS))
  for (let row = 0; row < rows; row++, bytes += 2 * STRIP, codes += 16)
    v128.store(codes, i16x8.add(v128.load8x8_u(bytes), i16x8.mul(v128.load8x8_u(bytes, STRIP), base)))
}

/** Fetches the next row's patterns first, as tally.ts does. */
function countEight(bytes: usize, rows: i32, to: usize): void {
  const first = take(16 * rows + 16)
  joinLayers(bytes, first, rows)
  const now = nextRound()
  let codes = v128.load(first)
  let parts = i16x8.splat(0)
  for (let row = 0; row < rows; row++) {
    const next = v128.load(first + 16 * row, 16)
    const a = usize(i16x8.extract_lane_u(codes, 0)) << 4
    const b = usize(i16x8.extract_lane_u(codes, 1)) << 4
    const c = usize(i16x8.extract_lane_u(codes, 2)) << 4
    const d = usize(i16x8.extract_lane_u(codes, 3)) << 4
    const e = usize(i16x8.extract_lane_u(codes, 4)) << 4
    const f = usize(i16x8.extract_lane_u(codes, 5)) << 4
    const g = usize(i16x8.extract_lane_u(codes, 6)) << 4
    const h = usize(i16x8.extract_lane_u(codes, 7)) << 4
    let met = v128.load(a, metByEight)
    met = v128.load16_lane(b, met, 1, metByEight + 2)
    met = v128.load16_lane(c, met, 2, metByEight + 4)
    met = v128.load16_lane(d, met, 3, metByEight + 6)
    met = v128.load16_lane(e, met, 4, metByEight + 8)
    met = v128.load16_lane(f, met, 5, metByEight + 10)
    met = v128.load16_lane(g, met, 6, metByEight + 12)
    met = v128.load16_lane(h, met, 7, metByEight + 14)
    store<u16>(a, now, metByEight)
    store<u16>(b, now, metByEight + 2)
    store<u16>(c, now, metByEight + 4)
    store<u16>(d, now, metByEight + 6)
    store<u16>(e, now, metByEight + 8)
    store<u16>(f, now, metByEight + 10)
    store<u16>(g, now, metByEight + 12)
    store<u16>(h, now, metByEight + 14)
    parts = i16x8.sub(parts, i16x8.ne(met, i16x8.splat(i16(now))))
    codes = next
  }
  v128.store(to, i32x4.extend_low_i16x8_u(parts))
  v128.store(to, i32x4.extend_high_i16x8_u(parts), 16)
  release(first)
}

function countOne(at: usize, rows: i32): i32 {
  const met = lastMet
  const now = nextRound()
  let parts = 0
  for (let row = 0; row < rows; row++, at += 3 * STRIP) {
    const code = inline.always(codeAt(at, 3))
    parts += i32(met[code] !== now)
    met[code] = u16(now)
  }
  return parts
}

/** Tallies the parts of each guess of a strip, in a table without cells. */
export function countStrip(table: PatternTable, terms: Terms, strip: i32): void {
  const top = mark()
  const bytes = scoreLayers(table, terms, strip)
  const inEights = layers() === 2
  for (let lane = 0; lane < STRIP; lane += inEights ? 8 : 1) {
    if (inEights) countEight(bytes + lane, table.rows, changetype<usize>(tallies) + 4 * lane)
    else tallies[lane] = countOne(bytes + lane, table.rows)
  }
  release(top)
}
