// A guess makes no more parts of a pool than of a wider pool that holds it. The large parts of thousands of openers
// lie in far fewer wider pools, such as the answers with E but no A or R, so each guess's parts of those are kept.
import { mark, record, release, Slice, slice, takeLines, zeros } from './arena'
import { LetterCounts } from './bits'
import { Shortlist, tallyList } from './listed'
import { PatternTable } from './table'
import { ones } from './tally'
import { alphabet, length, letterAt } from './words'

/** So many letters, which all of a pool has or lacks, name its wider pool. */
const LETTERS = 3
const SMALLEST_POOL = 32
/** A wider pool of more than this many times the size would rule out few guesses. */
const WIDEST = 3
/** A wider pool is worth its scoring only if it keeps coming up. */
const FEWEST_SIGHTINGS = 3
const SLOT_BITS = 13

@unmanaged
class WiderPool {
  /** A bit for each letter that names it, and for those of them that its words have. */
  asked: u32
  held: u32
  size: i32
  sightings: i32
  /** For each guess, its parts; 0 until it has been scored. */
  parts: Slice<u8>
}

let answers = 0
let guesses = 0
let letterSets = changetype<Slice<u32>>(0)
let holding = changetype<Slice<i32>>(0)
let slots: usize = 0
let spare: usize = 0
let spareEnd: usize = 0

/** Must be given memory that was never used, which is all zeros. */
export function reserveCeilings(answerCount: i32, guessCount: i32, bytes: i32): void {
  if (alphabet > 32 || length > 5) return
  answers = answerCount
  guesses = guessCount
  letterSets = zeros<u32>(answers)
  holding = zeros<i32>(alphabet)
  for (let word = 0; word < answers; word++) {
    for (let place = 0; place < length; place++) letterSets[word] |= 1 << letterAt(word, place)
    for (let rest = letterSets[word]; rest; rest &= rest - 1) holding[ctz(rest)] += 1
  }
  slots = takeLines(offsetof<WiderPool>() << SLOT_BITS)
  spare = takeLines(bytes)
  spareEnd = spare + bytes
}

/** Of the letters that the pool's words agree on, those that leave fewest answers. */
function widerPoolOf(counts: LetterCounts): WiderPool {
  let asked: u32 = 0
  let held: u32 = 0
  for (let k = 0; k < LETTERS; k++) {
    let best = -1
    let fewest = answers
    for (let letter = 0; letter < alphabet; letter++) {
      const present = counts.present[letter]
      const left =
        present === 0 ? answers - holding[letter] : present === counts.size ? holding[letter] : answers
      if (left >= fewest || (asked >> letter) & 1) continue
      best = letter
      fewest = left
    }
    if (best < 0) break
    asked |= 1 << best
    held |= u32(counts.present[best] > 0) << best
  }
  // A slot stays with the first pool that comes to it, and two neighbours take the next.
  const first = ((asked + held * 0x51ed) * 0x61c88647) >>> (32 - SLOT_BITS)
  for (let k: u32 = 0; k < 3; k++) {
    const wider = changetype<WiderPool>(slots + (first ^ k) * offsetof<WiderPool>())
    if (wider.size > 0 && (wider.asked !== asked || wider.held !== held)) continue
    wider.asked = asked
    wider.held = held
    if (wider.size === 0)
      for (let word = 0; word < answers; word++) wider.size += i32((letterSets[word] & asked) === held)
    return wider
  }
  return changetype<WiderPool>(0)
}

function scoreAgainst(wider: WiderPool, table: PatternTable, list: Shortlist): void {
  const top = mark()
  const unknown = record<Shortlist>()
  unknown.columns = slice<i32>(list.count)
  unknown.count = 0
  for (let i = 0; i < list.count; i++)
    if (!wider.parts[table.words[list.columns[i]]]) unknown.columns[unknown.count++] = list.columns[i]
  if (unknown.count > 0) {
    const words = slice<i32>(wider.size)
    for (let word = 0, size = 0; word < answers; word++)
      if ((letterSets[word] & wider.asked) === wider.held) words[size++] = word
    const parts = tallyList(table, unknown, words, ones, wider.size)
    for (let i = 0; i < unknown.count; i++) wider.parts[table.words[unknown.columns[i]]] = u8(parts[i])
  }
  release(top)
}

/** Drops from a shortlist the guesses that cannot make so many parts, or one fewer as a pool word. */
export function applyCeilings(table: PatternTable, counts: LetterCounts, list: Shortlist, parts: i32): void {
  if (!slots || counts.size < SMALLEST_POOL) return
  const wider = widerPoolOf(counts)
  if (!changetype<usize>(wider) || wider.size > WIDEST * counts.size || ++wider.sightings < FEWEST_SIGHTINGS)
    return
  if (!changetype<usize>(wider.parts)) {
    if (spare + guesses > spareEnd) return
    wider.parts = changetype<Slice<u8>>(spare)
    spare += guesses
  }
  scoreAgainst(wider, table, list)
  let kept = 0
  let poolWords = 0
  for (let i = 0; i < list.count; i++) {
    const inPool = i32(i < list.poolWords)
    if (i32(wider.parts[table.words[list.columns[i]]]) + inPool < parts) continue
    list.columns[kept++] = list.columns[i]
    poolWords += inPool
  }
  list.count = kept
  list.poolWords = poolWords
}
