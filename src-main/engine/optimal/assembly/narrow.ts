// Drops guesses that another guess makes needless, before any is scored.
//
// A tile asks two questions: "is this letter here?" and "has the word this many copies of it?".
// A question that every pool word answers alike is dead. Guesses with the same live questions split
// the pool alike, and a guess whose live questions are all among another's can do no better.
import { mark, release, Slice, slice, zeros } from './arena'
import { OF_COPIES, OF_PLACE, shortFingerprint } from './fingerprints'
import {
  alphabet,
  byOrder,
  byTiles,
  earlierCopies,
  length,
  letters,
  NORMAL,
  rules,
  WORD_BYTES,
} from './words'
import { spend } from './work'

const QUESTIONS = 16 * 256
/** A sum of questions keeps in its low bits how evenly they divide the pool. */
const EVENNESS_BITS = 10
const EVENNESS = (1 << EVENNESS_BITS) - 1
/** A dropped guess is marked as one that asks nothing. */
const DROPPED: u64 = 0

const ofPlace = changetype<Slice<u64>>(memory.data(QUESTIONS * 8, 16))
const ofCopies = changetype<Slice<u64>>(memory.data(QUESTIONS * 8, 16))

function question(kind: i32, index: i32, yes: u64, size: i32, present: bool): u64 {
  const no = u64(size) - yes
  // Under hard rules even a foregone answer matters, because it binds the later guesses.
  if (rules === NORMAL ? yes === 0 || no === 0 : !present) return 0
  const evenness = u64((Math.sqrt(f64(yes * no)) * (kind === OF_PLACE ? 40 : 62)) / size)
  return (shortFingerprint(kind, index) << EVENNESS_BITS) | evenness
}

function weighQuestions(words: Slice<i32>, size: i32): void {
  for (let place = 0; place < length; place++) {
    memory.fill(changetype<usize>(ofPlace) + place * 256 * 8, 0, alphabet * 8)
    memory.fill(changetype<usize>(ofCopies) + place * 256 * 8, 0, alphabet * 8)
  }
  for (let i = 0; i < size; i++) {
    for (let place = 0, tile = words[i] * WORD_BYTES; place < length; place++, tile++) {
      ofPlace[place * 256 + letters[tile]] += 1
      ofCopies[i32(earlierCopies[tile]) * 256 + letters[tile]] += 1
    }
  }
  for (let letter = 0; letter < alphabet; letter++) {
    const present = ofCopies[letter] > 0
    for (let index = letter; index < length * 256; index += 256) {
      ofPlace[index] = question(OF_PLACE, index, ofPlace[index], size, present)
      ofCopies[index] = question(OF_COPIES, index, ofCopies[index], size, present)
    }
  }
}

function questionsOfTile(word: i32, place: i32): u64 {
  const tile = word * WORD_BYTES + place
  const letter = i32(letters[tile])
  return ofPlace[place * 256 + letter] + ofCopies[i32(earlierCopies[tile]) * 256 + letter]
}

/**
 * Finds a guess by its questions. A slot holds only the last guess that fell in it: one that is lost
 * is merely kept when it could have gone, and there are no branches for the processor to mispredict.
 */
function slotOf(questions: u64, bits: i32): i32 {
  return i32(questions >> (64 - bits))
}

/** Keeps the first guess of each kind, and the whole pool. Returns how many that is. Its loops are apart as tally.ts says. */
function dropTwins(
  words: Slice<i32>,
  size: i32,
  count: i32,
  asked: Slice<u64>,
  slots: Slice<i32>,
  bits: i32,
): i32 {
  for (let i = 0; i < count; i++) {
    let questions: u64 = 0
    for (let place = 0; place < length; place++) questions += inline.always(questionsOfTile(words[i], place))
    asked[i] = questions
  }
  const before = slice<i32>(count)
  for (let i = 0; i < count; i++) {
    const slot = slotOf(asked[i], bits)
    before[i] = slots[slot]
    slots[slot] = i
  }
  for (let i = size; i < count; i++) before[i] = i32(asked[before[i]] !== asked[i])
  let kept = size
  for (let i = size; i < count; i++) {
    const keep = before[i]
    words[kept] = words[i]
    asked[kept] = asked[i]
    kept += keep
  }
  for (let i = 0; i < kept; i++) slots[slotOf(asked[i], bits)] = i
  return kept
}

/** Drops each guess that asks what another asks, less one tile. */
function dropLesser(words: Slice<i32>, count: i32, asked: Slice<u64>, slots: Slice<i32>, bits: i32): void {
  const lesser = slice<i32>(count * length)
  for (let i = 0, tile = 0; i < count; i++) {
    const word = words[i]
    const questions = asked[i]
    for (let place = 0; place < length; place++, tile++) {
      const fewer = questions - inline.always(questionsOfTile(word, place))
      const other = slots[slotOf(fewer, bits)]
      lesser[tile] = select(other, count, i32(asked[other] === fewer) & i32(fewer !== questions))
    }
  }
  for (let tile = 0; tile < count * length; tile++) asked[lesser[tile]] = DROPPED
}

/** Puts the most even guesses first, where a scan for a perfect split meets them soonest. */
function sortByEvenness(words: Slice<i32>, size: i32, count: i32, asked: Slice<u64>): i32 {
  const unsorted = slice<i32>(count)
  memory.copy(changetype<usize>(unsorted), changetype<usize>(words), count * 4)
  const next = zeros<i32>(EVENNESS + 1)
  for (let i = size; i < count; i++) next[i32(asked[i]) & EVENNESS] += i32(asked[i] !== DROPPED)
  let end = size
  for (let evenness = EVENNESS; evenness >= 0; evenness--) {
    const members = next[evenness]
    next[evenness] = end
    end += members
  }
  for (let i = size; i < count; i++) {
    if (asked[i] === DROPPED) continue
    const evenness = i32(asked[i]) & EVENNESS
    words[next[evenness]] = unsorted[i]
    next[evenness] += 1
  }
  return end
}

/** Narrows a list whose first `size` words are the pool, which stays as it is. Returns its new length. */
export function narrow(words: Slice<i32>, size: i32, count: i32): i32 {
  // A tile of order asks other questions.
  if (byOrder) return count
  const top = mark()
  const bits = 34 - clz(count)
  const slots = zeros<i32>(1 << bits)
  const asked = slice<u64>(count + 1)
  weighQuestions(words, size)
  const distinct = dropTwins(words, size, count, asked, slots, bits)
  // Under hard rules it can pay to learn less, and under counts one more question can blur the rest.
  if (rules === NORMAL && byTiles) dropLesser(words, distinct, asked, slots, bits)
  const kept = sortByEvenness(words, size, distinct, asked)
  spend(6.0 * length * (count + distinct))
  release(top)
  return kept
}
