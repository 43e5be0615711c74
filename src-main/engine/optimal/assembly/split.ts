import { record, Slice, slice, zeros } from './arena'
import { beginLabels } from './labels'
import { legalKey } from './legal'
import { emptyPosition, IMPOSSIBLE, Position } from './position'
import { labelAt } from './table'
import { NORMAL, rules } from './words'
import { spend } from './work'

let sizes = changetype<Slice<i32>>(0)
let partOfLabel = changetype<Slice<Position | null>>(0)

export function reserveSplit(labels: i32): void {
  sizes = zeros<i32>(labels)
  partOfLabel = slice<Position | null>(labels)
}

@unmanaged
export class Split {
  /** The guess itself, once for each word, and every part's floor. */
  bound: i32
  count: i32
  /** Largest first. */
  parts: Slice<Position>
}

function sortBySize(parts: Slice<Position>, count: i32): void {
  for (let i = 1; i < count; i++) {
    const part = parts[i]
    let at = i
    for (; at > 0 && parts[at - 1].size < part.size; at--) parts[at] = parts[at - 1]
    parts[at] = part
  }
}

/** The positions that a guess leads to. Parts below `smallest` words are counted but not listed. */
export function split(position: Position, column: i32, guess: i32, smallest: i32): Split {
  const table = position.table
  const pool = position.pool
  const size = position.size
  const guessesLeft = position.guessesLeft - 1
  const labels = slice<i32>(size)
  beginLabels(size)
  // The loops are apart so that the loads, which miss the cache, need not wait for each other. See tally.ts.
  for (let i = 0; i < size; i++) labels[i] = inline.always(labelAt(table, pool[i], column, guess))
  for (let i = 0; i < size; i++) sizes[labels[i]] += 1

  const parts = slice<Position>(size)
  let count = 0
  let bound = size
  let tooFewGuesses = guessesLeft < 0
  for (let i = 0; i < size; i++) {
    const label = labels[i]
    const members = sizes[label]
    if (members) {
      sizes[label] = 0
      partOfLabel[label] = null
      if (table.words[pool[i]] === guess) continue
      bound += 2 * members - 1
      if (guessesLeft < min(members, 2)) tooFewGuesses = true
      if (members < smallest) continue
      parts[count] = inline.always(emptyPosition(table, members, guessesLeft, guess))
      partOfLabel[label] = parts[count++]
    }
    const part = partOfLabel[label]
    if (part) part.pool[part.size++] = pool[i]
  }
  sortBySize(parts, count)
  if (rules !== NORMAL) for (let i = 0; i < count; i++) parts[i].legal = legalKey(parts[i])

  const result = record<Split>()
  result.bound = tooFewGuesses ? IMPOSSIBLE : bound
  result.count = count
  result.parts = parts
  spend(100.0 * size)
  return result
}
