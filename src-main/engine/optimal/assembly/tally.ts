// Counts the parts that each guess of a strip makes, by marking every pattern that it meets.
//
// Many processors hold a load back until the address of every earlier store is known. So these loops fetch the next
// row's patterns before they store this row's marks, which makes them twice as fast.
import { Slice, slice } from './arena'
import { STRIP } from './table'

/** What the last tally came to, for each guess of its strip. */
export const tallies = changetype<Slice<i32>>(memory.data(STRIP * 4, 64))
/** For each of 16 guesses, a byte for each pattern. */
const met = memory.data(16 * 256, 64)

export let ones = changetype<Slice<u8>>(0)

export function reserveTally(rows: i32): void {
  ones = slice<u8>(rows)
  memory.fill(changetype<usize>(ones), 1, rows)
}

function markPatterns(patterns: v128, mark: i32): void {
  store<u8>(i8x16.extract_lane_u(patterns, 0), mark, met)
  store<u8>(i8x16.extract_lane_u(patterns, 1), mark, met + 0x100)
  store<u8>(i8x16.extract_lane_u(patterns, 2), mark, met + 0x200)
  store<u8>(i8x16.extract_lane_u(patterns, 3), mark, met + 0x300)
  store<u8>(i8x16.extract_lane_u(patterns, 4), mark, met + 0x400)
  store<u8>(i8x16.extract_lane_u(patterns, 5), mark, met + 0x500)
  store<u8>(i8x16.extract_lane_u(patterns, 6), mark, met + 0x600)
  store<u8>(i8x16.extract_lane_u(patterns, 7), mark, met + 0x700)
  store<u8>(i8x16.extract_lane_u(patterns, 8), mark, met + 0x800)
  store<u8>(i8x16.extract_lane_u(patterns, 9), mark, met + 0x900)
  store<u8>(i8x16.extract_lane_u(patterns, 10), mark, met + 0xa00)
  store<u8>(i8x16.extract_lane_u(patterns, 11), mark, met + 0xb00)
  store<u8>(i8x16.extract_lane_u(patterns, 12), mark, met + 0xc00)
  store<u8>(i8x16.extract_lane_u(patterns, 13), mark, met + 0xd00)
  store<u8>(i8x16.extract_lane_u(patterns, 14), mark, met + 0xe00)
  store<u8>(i8x16.extract_lane_u(patterns, 15), mark, met + 0xf00)
}

function takeMarks(at: usize): v128 {
  const marks = v128.load(at)
  v128.store(at, i8x16.splat(0))
  return i16x8.extadd_pairwise_i8x16_u(marks)
}

/** Adds up one guess's marks, and clears them. */
function sumOfMarks(first: usize): i32 {
  let sum = i16x8.splat(0)
  for (let at = first; at < first + 256; at += 64) {
    sum = i16x8.add(sum, i16x8.add(inline.always(takeMarks(at)), inline.always(takeMarks(at + 16))))
    sum = i16x8.add(sum, i16x8.add(inline.always(takeMarks(at + 32)), inline.always(takeMarks(at + 48))))
  }
  const words = i32x4.extadd_pairwise_i16x8_u(sum)
  const halves = i64x2.extract_lane(words, 0) + i64x2.extract_lane(words, 1)
  return i32(halves) + i32(halves >> 32)
}

/** Each part counts as much as the mark of its first row. Marks of 1 give the number of parts. */
export function tally(rows: Slice<usize>, marks: Slice<u8>, size: i32, strip: i32): void {
  for (let first = 0; first < STRIP; first += 16) {
    let patterns = v128.load(rows[size - 1] + strip + first)
    let mark = i32(marks[size - 1])
    for (let row = size - 2; row >= 0; row--) {
      const nextPatterns = v128.load(rows[row] + strip + first)
      const nextMark = i32(marks[row])
      inline.always(markPatterns(patterns, mark))
      patterns = nextPatterns
      mark = nextMark
    }
    markPatterns(patterns, mark)
    for (let lane = 0; lane < 16; lane++) tallies[first + lane] = inline.always(sumOfMarks(met + lane * 256))
  }
}
