// A trap is a few words that no legal guess tells apart. With three guesses left, a guess that keeps a trap
// in one part cannot win every game. Under normal rules, where every guess stays legal, traps are kept,
// since the same ones turn up in pool after pool.
import { mark, release, Slice, slice, zeros } from './arena'
import { Position } from './position'
import { legalColumns } from './prepare'
import { PatternTable } from './table'
import { differences, NORMAL, rules } from './words'
import { spend } from './work'

const LARGEST_TRAP = 14
const MOST_TRAPS = 1 << 16

@unmanaged
class Trap {
  /** The next that starts with the same word, or `NO_TRAP`. */
  next: Trap
  size: i32
  words: Slice<i32>
}

const NO_TRAP = changetype<Trap>(0)
let spare: usize = 0
let kept = 0
let firstTraps = changetype<Slice<Trap>>(0)
/** For each word of the pool in hand, the address of its row of cells. */
let rowOfWord = changetype<Slice<usize>>(0)
const rows = changetype<Slice<usize>>(memory.data(LARGEST_TRAP * 4, 16))
const TRAP_BYTES = offsetof<Trap>() + 4 * LARGEST_TRAP

export function reserveTraps(answers: i32): void {
  spare = changetype<usize>(slice<u8>(MOST_TRAPS * i32(TRAP_BYTES)))
  firstTraps = zeros<Trap>(answers)
  rowOfWord = zeros<usize>(answers)
}

/** Closes the columns in which the first `size` of `rows` are all alike. Of the `open` groups of 16, it returns how many are left. */
function closeColumns(size: i32, closed: Slice<u8>, open: Slice<i32>, count: i32): i32 {
  let left = 0
  for (let k = 0; k < count; k++) {
    const column = open[k]
    const first = v128.load(rows[0] + column)
    let alike = i8x16.splat(-1)
    for (let i = 1; i < size; i++) alike = v128.and(alike, i8x16.eq(first, v128.load(rows[i] + column)))
    const flags = v128.or(alike, v128.load(changetype<usize>(closed) + column))
    v128.store(changetype<usize>(closed) + column, flags)
    if (!i8x16.all_true(flags)) open[left++] = column
  }
  spend(2.0 * count * size)
  return left
}

/**
 * Closes the guesses that can do no better than the one which left these words to be lost: those that keep them
 * together too. Under hard rules such a guess must be legal among them, and so binds the later ones as tightly.
 */
export function closeAlike(lost: Position, closed: Slice<u8>): void {
  const top = mark()
  const table = lost.table
  const legal = changetype<usize>(legalColumns(lost))
  const flags = changetype<usize>(closed)
  let compared = 0
  for (let column = 0; column < table.stride; column += 16) {
    const cells = table.cells + column
    const first = v128.load(cells + lost.pool[0] * table.stride)
    let alike = v128.andnot(v128.load(legal + column), v128.load(flags + column))
    for (let i = 1; i < lost.size && v128.any_true(alike); i++, compared++)
      alike = v128.and(alike, i8x16.eq(first, v128.load(cells + lost.pool[i] * table.stride)))
    v128.store(flags + column, v128.or(alike, v128.load(flags + column)))
  }
  spend(2.0 * compared + table.stride / 8)
  release(top)
}

/** A byte for each column, set where the guess walks into a known trap. The table must have cells. */
export function trappedColumns(position: Position): Slice<u8> {
  const table = position.table
  const closed = zeros<u8>(table.stride)
  let count = table.stride / 16
  const open = slice<i32>(count)
  for (let k = 0; k < count; k++) open[k] = 16 * k
  for (let i = 0; i < position.size; i++)
    rowOfWord[position.wordAt(i)] = table.cells + position.pool[i] * table.stride
  for (let i = 0; i < position.size && count > 0; i++) {
    for (let trap = firstTraps[position.wordAt(i)]; trap !== NO_TRAP; trap = trap.next) {
      let found = 0
      for (; found < trap.size && rowOfWord[trap.words[found]]; found++)
        rows[found] = rowOfWord[trap.words[found]]
      if (found === trap.size) count = closeColumns(found, closed, open, count)
      spend(10)
    }
  }
  for (let i = 0; i < position.size; i++) rowOfWord[position.wordAt(i)] = 0
  return closed
}

/** Clears the columns that confuse the last of `rows` with an earlier one. Says whether any is left. */
function stillSeparated(table: PatternTable, last: i32, separating: usize): bool {
  let any = i8x16.splat(0)
  for (let column = 0; column < table.stride; column += 16) {
    let left = v128.load(separating + column)
    if (!v128.any_true(left)) continue
    const cells = v128.load(rows[last] + column)
    for (let i = 0; i < last; i++) left = v128.andnot(left, i8x16.eq(cells, v128.load(rows[i] + column)))
    v128.store(separating + column, left)
    any = v128.or(any, left)
  }
  spend(f64(table.stride * (2 + min(last, 4))) / 10)
  return v128.any_true(any)
}

/** Adds to each word's likeness the more, the fewer places it differs in from this one. */
function addLikeness(part: Position, word: i32, likeness: Slice<i32>): void {
  for (let i = 0; i < part.size; i++)
    likeness[i] += 4096 >> min(2 * popcnt(differences(word, part.wordAt(i))), 12)
}

/** The word with the most look-alikes. */
function centreOf(part: Position): i32 {
  const likeness = zeros<i32>(part.size)
  for (let i = 0; i < part.size; i++) addLikeness(part, part.wordAt(i), likeness)
  spend(3.0 * part.size * part.size)
  return likest(likeness, part.size)
}

function likest(likeness: Slice<i32>, size: i32): i32 {
  let best = 0
  for (let i = 1; i < size; i++) if (likeness[i] > likeness[best]) best = i
  return best
}

function keep(found: Position): void {
  if (kept === MOST_TRAPS) return
  const trap = changetype<Trap>(spare + TRAP_BYTES * kept++)
  trap.size = found.size
  trap.words = changetype<Slice<i32>>(changetype<usize>(trap) + offsetof<Trap>())
  for (let i = 0; i < found.size; i++) trap.words[i] = found.wordAt(i)
  trap.next = firstTraps[trap.words[0]]
  firstTraps[trap.words[0]] = trap
}

/** Looks for a trap among a part's look-alikes. If there is one, it closes the columns that walk into it. */
export function findTrap(part: Position, closed: Slice<u8>): bool {
  const top = mark()
  const table = part.table
  const separating = changetype<usize>(legalColumns(part))
  const trap = part.copy()
  trap.pool = slice<i32>(LARGEST_TRAP)
  const likeness = zeros<i32>(part.size)
  let next = centreOf(part)
  let size = 0
  let found = false
  while (!found && size < min(part.size, LARGEST_TRAP)) {
    trap.pool[size] = part.pool[next]
    rows[size] = table.cells + part.pool[next] * table.stride
    found = size > 0 && !stillSeparated(table, size, separating)
    addLikeness(part, trap.wordAt(size++), likeness)
    likeness[next] = i32.MIN_VALUE
    next = likest(likeness, part.size)
  }
  trap.size = size
  if (found && rules === NORMAL) keep(trap)
  if (found) closeAlike(trap, closed)
  release(top)
  return found
}
