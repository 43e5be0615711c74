// Numbers codes 0, 1, 2… as they are first met. Long words have too many patterns to index by.
import { Slice, slice } from './arena'

const ROUND = 0
const CODE = 1
const LABEL = 2

let slots = changetype<Slice<i32>>(0)
let room = 0
let bits = 0
let round = 0
export let labelCount = 0

function bitsFor(codes: i32): i32 {
  return 33 - clz(codes)
}

/** Must be given memory that was never used, which is all zeros. */
export function reserveLabels(most: i32): void {
  room = 4 << bitsFor(most)
  slots = slice<i32>(room)
}

/** Uses no more slots than `most` codes need, so that they stay in the cache. */
export function beginLabels(most: i32): void {
  bits = bitsFor(most)
  labelCount = 0
  if (++round < i32.MAX_VALUE) return
  memory.fill(changetype<usize>(slots), 0, 4 * room)
  round = 1
}

export function labelOf(code: i32): i32 {
  let slot = ((code * 0x61c88647) >>> (32 - bits)) << 2
  while (slots[slot + ROUND] === round) {
    if (slots[slot + CODE] === code) return slots[slot + LABEL]
    slot = (slot + 4) & ((4 << bits) - 1)
  }
  slots[slot + ROUND] = round
  slots[slot + CODE] = code
  slots[slot + LABEL] = labelCount
  return labelCount++
}
