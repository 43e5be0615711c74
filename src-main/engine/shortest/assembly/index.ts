// AssemblyScript. The last three guesses against an adversary, where nearly all of the work is.
//
// Some processors hold a load back until every earlier store has its address. So a loop that reads the table
// stores only at fixed places, and a second loop counts or sifts what it read.
import { labels, LANES, reserveTable, rowAt, STRIP, stride } from './table'
import { reserveTraps, separatingGuesses, TRAP_BYTES, trapCount, traps, wordsNeeded } from './traps'

export { cells, setLabels, stride } from './table'
export { takeSamples } from './traps'

/** In place of a label, for a guess that is ruled out. */
const CLOSED = 0xffff
/** The columns that are copied from the table at a time. */
const BLOCK: usize = 4 * STRIP

/** Shared with the caller: a pool's u32 rows; for each column, a u16 that is 0 if it may be played. */
export let pool: usize = 0
export let kept: usize = 0
/** Shared with the caller: pairs of a u32 column and the number of guesses that finish after it. */
export let found: usize = 0

let part: usize = 0
let inPool: usize = 0
/** The pool's cells in a few strips, one strip after another. */
let block: usize = 0
/** For each label, a u16 count for each column of a strip. */
let counts: usize = 0
/** The offsets of the vectors of columns that are not all closed. */
let open: usize = 0
let openCount: usize = 0

export function reserve(rows: usize, columns: usize): void {
  reserveTable(rows, columns)
  reserveTraps(rows)
  pool = heap.alloc(rows * 4)
  part = heap.alloc(rows * 4 + 4)
  inPool = heap.alloc(rows)
  block = heap.alloc((rows + 1) * BLOCK * 2)
  counts = heap.alloc(rows * STRIP * 2)
  kept = heap.alloc(stride * 2)
  open = heap.alloc((stride / LANES) * 4)
  found = heap.alloc(stride * 8)
}

/** The ways to win in two: a guess that tells the pool's words apart, and then the word that is left. */
export function lastTwo(size: usize): u32 {
  return size > labels ? 0 : separatingGuesses(pool, size)
}

function copyBlock(size: usize, first: usize): void {
  const width = min(BLOCK, stride - first) * 2
  const step = size * STRIP * 2
  for (let k: usize = 0; k < size; k++) {
    let to = block + k * STRIP * 2
    for (
      let from = rowAt(pool, k) + first * 2, end = from + width;
      from < end;
      from += STRIP * 2, to += step
    ) {
      v128.store(to, v128.load(from))
      v128.store(to, v128.load(from, 16), 16)
      v128.store(to, v128.load(from, 32), 32)
      v128.store(to, v128.load(from, 48), 48)
    }
  }
}

function count(lane: usize, label: u64): void {
  const at = lane + <usize>label * STRIP * 2
  store<u16>(at, load<u16>(at) + 1)
}

function countFour(lane: usize, cells: u64): void {
  inline.always(count(lane, cells & 0xffff))
  inline.always(count(lane + 2, (cells >> 16) & 0xffff))
  inline.always(count(lane + 4, (cells >> 32) & 0xffff))
  inline.always(count(lane + 6, cells >> 48))
}

/** Each round reads the cells of the next. */
function countStrip(size: usize, strip: usize): void {
  const table = counts
  let low = load<u64>(strip)
  let high = load<u64>(strip, 8)
  for (let at: usize = 0, end = size * STRIP * 2; at < end; at += 16) {
    const nextLow = load<u64>(strip + at, 16)
    const nextHigh = load<u64>(strip + at, 24)
    const lane = table + (at % (STRIP * 2))
    inline.always(countFour(lane, low))
    inline.always(countFour(lane + 8, high))
    low = nextLow
    high = nextHigh
  }
}

/** Notes the first of the largest parts of eight columns, and closes those where no guess could split it up. */
function keepLargest(column: usize): void {
  let largest = i16x8.splat(0)
  let first = largest
  for (let label: usize = 0, at = counts + (column % STRIP) * 2; label < labels; label++, at += STRIP * 2) {
    const sizes = v128.load(at)
    first = v128.bitselect(i16x8.splat(<i16>label), first, i16x8.gt_u(sizes, largest))
    largest = i16x8.max_u(largest, sizes)
    v128.store(at, i16x8.splat(0))
  }
  const tooLarge = i16x8.gt_u(largest, i16x8.splat(<i16>labels))
  const choice = v128.or(v128.or(first, tooLarge), v128.load(kept + column * 2))
  v128.store(kept + column * 2, choice)
  store<u32>(open + openCount * 4, column * 2)
  openCount += <usize>v128.any_true(v128.not(choice))
}

function isClosed(strip: usize): bool {
  const at = kept + strip * 2
  const both = v128.and(
    v128.and(v128.load(at), v128.load(at, 16)),
    v128.and(v128.load(at, 32), v128.load(at, 48)),
  )
  return !v128.any_true(v128.not(both))
}

/** Closes the guesses whose kept part holds all these rows. */
function closeTrapped(trap: usize, size: usize): void {
  const first = rowAt(trap, 0)
  const last = rowAt(trap, size - 1)
  for (let k: usize = 0; k < openCount; k++) {
    const at = <usize>load<u32>(open + k * 4)
    const choice = v128.load(kept + at)
    let trapped = v128.and(i16x8.eq(choice, v128.load(first + at)), i16x8.eq(choice, v128.load(last + at)))
    for (let row: usize = 1; row < size - 1; row++)
      trapped = v128.and(trapped, i16x8.eq(choice, v128.load(rowAt(trap, row) + at)))
    v128.store(kept + at, v128.or(choice, trapped))
  }
  let left: usize = 0
  for (let k: usize = 0; k < openCount; k++) {
    const at = <usize>load<u32>(open + k * 4)
    if (v128.any_true(v128.not(v128.load(kept + at)))) store<u32>(open + left++ * 4, at)
  }
  openCount = left
}

function markPool(size: usize, mark: u8): void {
  for (let k: usize = 0; k < size; k++) store<u8>(inPool + load<u32>(pool + k * 4), mark)
}

function closeKnownTraps(size: usize): void {
  markPool(size, 1)
  for (let trap = traps; trap < traps + trapCount * TRAP_BYTES && openCount > 0; trap += TRAP_BYTES) {
    const words = <usize>load<u32>(trap)
    let held: usize = 0
    while (held < words && load<u8>(inPool + load<u32>(trap + held * 4, 4))) held++
    if (held === words) closeTrapped(trap + 4, words)
  }
  markPool(size, 0)
}

/** Lists the part that the host keeps after a guess, and returns its size. */
function gather(size: usize, column: usize): usize {
  const label = load<u16>(kept + column * 2)
  let members: usize = 0
  for (let k: usize = 0; k < size; k++) store<u16>(block + k * 2, load<u16>(rowAt(pool, k) + column * 2))
  for (let k: usize = 0; k < size; k++)
    if (load<u16>(block + k * 2) === label) store<u32>(part + members++ * 4, load<u32>(pool + k * 4))
  return members
}

/** Finds the guesses after which the pool is won in two, up to `most` of them, and returns their number. */
export function lastThree(size: usize, most: usize): usize {
  // Step 1. Find the part that the host keeps after each guess.
  openCount = 0
  for (let strip: usize = 0; strip < stride; strip += STRIP) {
    if (strip % BLOCK === 0) copyBlock(size, strip)
    if (isClosed(strip)) continue
    countStrip(size, block + (strip % BLOCK) * size * 2)
    for (let column = strip; column < strip + STRIP; column += LANES) keepLargest(column)
  }

  // Step 2. Most of those parts hold a trap that is known already.
  closeKnownTraps(size)

  // Step 3. Try the rest. One that fails gives a new trap, which closes others.
  let finds: usize = 0
  for (let column: usize = 0; column < stride && finds < most; column++) {
    if (load<u16>(kept + column * 2) === CLOSED) continue
    const members = gather(size, column)
    const ways = members < 2 ? 0 : separatingGuesses(part, members)
    store<u16>(kept + column * 2, CLOSED)
    if (ways === 0 && members >= 2) closeTrapped(part, wordsNeeded)
    store<u32>(found + finds * 8, column)
    store<u32>(found + finds * 8, ways, 4)
    finds += <usize>(ways > 0)
  }
  return finds
}
