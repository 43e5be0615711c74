// Tells, without scoring, which guesses could split a pool into as many as k parts.
//
// Take one word from each of the k parts. Their patterns all differ, so a pattern carries log k bits about them, and
// it carries no more than its tiles do one by one. A tile carries most when its outcomes are as even among the k
// words as the pool's counts allow. So the sum of those bits over the guess's tiles must reach log k.
import { record, Slice, slice, zeros } from './arena'
import { PatternTable } from './table'
import { alphabet, earlierCopies, length, letterAt, WORD_BYTES } from './words'
import { spend } from './work'

/** Bits are kept as bytes, rounded up, on the scale where log k is this much. A sum stops at 255. */
export const ENOUGH = 200
/** A tile's kind must fit a byte. */
export const LARGEST_ALPHABET = 120

/** n log n. */
let information = changetype<Slice<f32>>(0)
/** The kinds of tile, rounded up to whole vectors. */
let tileRoom = 0

export function reserveBits(answers: i32): void {
  tileRoom = (2 * alphabet + 15) & ~15
  information = zeros<f32>(answers + 2)
  for (let count = 1; count < answers + 2; count++) information[count] = f32(count * Math.log(count))
}

/** How many pool words have each letter in each place, at all, and more than once. */
@unmanaged
export class LetterCounts {
  size: i32
  placed: Slice<i32>
  present: Slice<i32>
  repeated: Slice<i32>
}

export function countLetters(table: PatternTable, rows: Slice<i32>, size: i32): LetterCounts {
  const counts = record<LetterCounts>()
  counts.size = size
  counts.placed = zeros<i32>(length * alphabet)
  counts.present = zeros<i32>(alphabet)
  counts.repeated = zeros<i32>(alphabet)
  for (let i = 0; i < size; i++) {
    const word = table.words[rows[i]]
    for (let place = 0; place < length; place++) {
      const letter = letterAt(word, place)
      const copy = earlierCopies[word * WORD_BYTES + place]
      counts.placed[place * alphabet + letter] += 1
      counts.present[letter] += i32(copy === 0)
      counts.repeated[letter] += i32(copy === 1)
    }
  }
  return counts
}

/** k times the most that k words can carry about which of three outcomes they have, given how many have each. */
function mostInformation(k: i32, a: i32, b: i32, c: i32): f32 {
  const rarest = min(min(min(a, b), c), k / 3)
  const middling = min(max(min(a, b), min(max(a, b), c)), (k - rarest) / 2)
  return information[k] - information[rarest] - information[middling] - information[k - rarest - middling]
}

/** For each place, the bits of each letter as the guess's first copy of it, and then as a later copy. */
function tileBits(counts: LetterCounts, k: i32): Slice<u8> {
  const size = counts.size
  const scale = f32(ENOUGH) / information[k]
  const bits = zeros<u8>(length * tileRoom)
  for (let letter = 0; letter < alphabet; letter++) {
    const present = counts.present[letter]
    if (present === 0) continue
    // A later copy asks whether the letter is in its place, and whether the word has yet another.
    const another = mostInformation(k, 0, counts.repeated[letter], size)
    for (let place = 0; place < length; place++) {
      const green = counts.placed[place * alphabet + letter]
      const first = mostInformation(k, green, present - green, size - present)
      const later = mostInformation(k, 0, green, size - green) + another
      bits[place * tileRoom + letter] = roundedUp(first * scale)
      bits[place * tileRoom + alphabet + letter] = roundedUp(later * scale)
    }
  }
  return bits
}

function roundedUp(bits: f32): u8 {
  // The margin covers the error of the logarithms.
  return u8(min<f32>(255, Mathf.ceil(bits * 1.001)))
}

/** A byte for each of the table's columns, which is 0 where `legal` is. k is from 2 to the size of the pool. */
export function bitsOf(table: PatternTable, counts: LetterCounts, k: i32, legal: Slice<u8>): Slice<u8> {
  const sums = slice<u8>(table.stride)
  const ofTiles = changetype<usize>(tileBits(counts, k))
  const stride = table.stride
  for (let column = 0; column < stride; column += 32) {
    let low = i8x16.splat(0)
    let high = low
    for (let place = 0, bits = ofTiles; place < length; place++) {
      let lowTiles = v128.load(table.tiles + place * stride + column)
      let highTiles = v128.load(table.tiles + place * stride + column, 16)
      for (const end = bits + tileRoom; bits < end; bits += 16) {
        low = i8x16.add_sat_u(low, i8x16.swizzle(v128.load(bits), lowTiles))
        high = i8x16.add_sat_u(high, i8x16.swizzle(v128.load(bits), highTiles))
        lowTiles = i8x16.sub(lowTiles, i8x16.splat(16))
        highTiles = i8x16.sub(highTiles, i8x16.splat(16))
      }
    }
    v128.store(changetype<usize>(sums) + column, v128.and(low, v128.load(changetype<usize>(legal) + column)))
    v128.store(
      changetype<usize>(sums) + column,
      v128.and(high, v128.load(changetype<usize>(legal) + column, 16)),
      16,
    )
  }
  spend(f64(stride * length) / 3 + 3000)
  return sums
}

/** The bits on the scale of k that a guess needs to make fewer parts. */
export function enoughFor(fewer: i32, k: i32): i32 {
  return i32((f32(ENOUGH) * information[fewer]) / information[k])
}
