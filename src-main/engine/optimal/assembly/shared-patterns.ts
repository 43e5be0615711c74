import { Slice, zeros } from './arena'
import { beginLabels } from './labels'
import { Position } from './position'
import { labelAt } from './table'

/** For each label, the round in which it was last met. */
let lastMet = changetype<Slice<u64>>(0)
let round: u64 = 0

export function reserveSharedPatterns(labels: i32): void {
  lastMet = zeros<u64>(labels)
}

/** How many words share their pattern with an earlier one when this pool word is played, up to `enough`. */
export function sharedPatterns(position: Position, index: i32, enough: i32): i32 {
  const table = position.table
  const pool = position.pool
  const column = pool[index]
  const guess = table.words[column]
  const now = ++round
  const size = position.size
  const met = lastMet
  if (!table.cells) beginLabels(size)
  let shared = 0
  let label = labelAt(table, pool[0], column, guess)
  for (let i = 1; i <= size && shared < enough; i++) {
    const next = i < size ? inline.always(labelAt(table, pool[i], column, guess)) : 0
    shared += i32(met[label] === now)
    met[label] = now
    label = next
  }
  return shared
}
