// The dictionary. A word is its number: the answers come first, then the other guesses.
import { Slice, zeros } from './arena'

export const NORMAL = 0
export const HARD = 1
export const STRICT = 2

/** Places in `FEEDBACKS`. */
const TILES = 0
const COUNTS = 1
const ORDER = 2

export const GREY = 0
export const GREEN = 2

/** Of counts, a code is this many times the greens, plus the yellows. */
export const COUNTS_BASE = 16

/** Bytes from one word's letters to the next word's. */
export const WORD_BYTES = 16
/** Pads a table's last columns. No word has it. */
export const NO_LETTER = 255

export let length = 0
export let alphabet = 0
export let rules = NORMAL
/** The host tells only how many tiles are green and how many yellow. */
export let byCounts = false
/** The host shows Wordle's own tiles, which many short cuts count on. */
export let byTiles = true
/** A tile tells whether the answer's letter is earlier (0), later (1) or the same. */
export let byOrder = false
export let letters = changetype<Slice<u8>>(0)
/** For each tile of each word, how many earlier tiles hold the same letter. */
export let earlierCopies = changetype<Slice<u8>>(0)

/** One spare word at the end takes the guess of a clue, which need not be in the dictionary. */
export function reserveWords(wordLength: i32, count: i32, rulesInForce: i32, feedback: i32): void {
  byTiles = feedback === TILES
  byCounts = feedback === COUNTS
  byOrder = feedback === ORDER
  length = wordLength
  rules = rulesInForce
  letters = zeros<u8>((count + 1) * WORD_BYTES)
  earlierCopies = zeros<u8>((count + 1) * WORD_BYTES)
}

export function setAlphabet(size: i32): void {
  alphabet = size
}

export function letterAt(word: i32, place: i32): i32 {
  return letters[word * WORD_BYTES + place]
}

function lettersOf(word: i32): v128 {
  return v128.load(changetype<usize>(letters) + word * WORD_BYTES)
}

/** A bit for each place where the word has this letter. */
export function placesOf(word: i32, letter: i32): i32 {
  return i8x16.bitmask(i8x16.eq(lettersOf(word), i8x16.splat(i8(letter)))) & ((1 << length) - 1)
}

/** A bit for each place where two words differ. */
export function differences(word: i32, other: i32): i32 {
  return i8x16.bitmask(i8x16.ne(lettersOf(word), lettersOf(other)))
}

export function countCopies(word: i32): void {
  for (let place = 0; place < length; place++) {
    const earlier = inline.always(placesOf(word, letterAt(word, place))) & ((1 << place) - 1)
    earlierCopies[word * WORD_BYTES + place] = u8(popcnt(earlier))
  }
}

/** The pattern in base 3, first tile lowest; or its counts. */
export function score(guess: i32, answer: i32): i32 {
  const missed = inline.always(differences(guess, answer))
  let code = 0
  for (let place = length - 1; place >= 0; place--) {
    const letter = letterAt(guess, place)
    const unmatched = popcnt(inline.always(placesOf(answer, letter)) & missed)
    const claimed = popcnt(inline.always(placesOf(guess, letter)) & missed & ((1 << place) - 1))
    const lit = byOrder ? letterAt(answer, place) > letter : unmatched > claimed
    const tile = select(i32(lit), GREEN, (missed >> place) & 1)
    code = byCounts ? code + select(COUNTS_BASE, tile, tile === GREEN) : code * 3 + tile
  }
  return code
}
