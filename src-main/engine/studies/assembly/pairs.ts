// AssemblyScript. Counts what some parts of the answers cost once one more word has split them.
//
// An answer is its place in a list. A word is a row of u16 labels: the part that each answer falls in under it.

/** Four answers of one part: their u16 places, their u32 weights, and how many answers come before the part. */
const GROUP: usize = 32
const LARGEST_BASE: u32 = 1 << 29

/** Shared with the caller: what one more answer adds to a part, as a u32 by the part's size. */
export let added: usize = 0
let answers: usize = 0
let groups: usize = 0
let groupsEnd: usize = 0
let taken: u32 = 0
let partStart: u32 = 0
/** A u32 per label. A part's sizes are counted from a base above every earlier count, which saves clearing them. */
let counts: usize = 0
let base: u32 = 0

export function setUp(count: usize): void {
  answers = count
  added = heap.alloc((count + 4) * 4)
  counts = heap.alloc(count * 4)
  groups = heap.alloc((count + 2) * GROUP)
}

export function newRow(): usize {
  return heap.alloc(answers * 2)
}

export function clearParts(): void {
  groupsEnd = groups
  taken = partStart = 0
}

/** Places that are left over in a part's last group weigh nothing. */
export function beginPart(): void {
  partStart = taken = (taken + 3) & ~3
}

export function addAnswer(place: u32, weight: u32): void {
  const lane = <usize>(taken++ & 3)
  if (lane === 0) {
    v128.store(groupsEnd, i32x4.splat(0))
    v128.store(groupsEnd, i32x4(0, 0, partStart, 0), 16)
    groupsEnd += GROUP
  }
  store<u16>(groupsEnd - GROUP + lane * 2, place)
  store<u32>(groupsEnd - GROUP + lane * 4, weight, 8)
}

function labelAt(row: usize, place: usize): usize {
  return <usize>load<u16>(row + <usize>load<u16>(place) * 2)
}

function count(slot: usize, least: u32, cost: usize): u32 {
  const size = max(load<u32>(slot), least)
  store<u32>(slot, size + 1)
  return load<u32>(cost + <usize>size * 4)
}

/** Each answer adds its weight times what the earlier ones of its part make it cost. It stops past the ceiling. */
export function costOf(row: usize, ceiling: u32): u32 {
  if (base >= LARGEST_BASE) memory.fill(counts, <u8>(base = 0), answers * 4)
  const table = counts
  const costs = added
  const first = base
  base += taken + 4
  let total: u32 = 0
  let a = labelAt(row, groups)
  let b = labelAt(row, groups + 2)
  let c = labelAt(row, groups + 4)
  let d = labelAt(row, groups + 6)
  for (let at = groups, end = groupsEnd; at < end && total <= ceiling; at += GROUP) {
    // Labels are read a round early: some processors hold a load back until they know where earlier stores go.
    const nextA = inline.always(labelAt(row, at + GROUP))
    const nextB = inline.always(labelAt(row, at + GROUP + 2))
    const nextC = inline.always(labelAt(row, at + GROUP + 4))
    const nextD = inline.always(labelAt(row, at + GROUP + 6))
    const least = first + load<u32>(at, 24)
    const cost = costs - <usize>least * 4
    total += inline.always(count(table + a * 4, least, cost)) * load<u32>(at, 8)
    total += inline.always(count(table + b * 4, least, cost)) * load<u32>(at, 12)
    total += inline.always(count(table + c * 4, least, cost)) * load<u32>(at, 16)
    total += inline.always(count(table + d * 4, least, cost)) * load<u32>(at, 20)
    a = nextA
    b = nextB
    c = nextC
    d = nextD
  }
  return total
}
