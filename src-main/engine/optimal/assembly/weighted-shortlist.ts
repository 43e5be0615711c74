// Sifts the guesses at a large weighted pool. A guess's cover is the weight of the heaviest word in each of its
// parts, and its bound is three times the pool's weight, less its cover, and less its own weight if it is in the pool.
//
// Light words add little to any cover. So guesses are sifted by the heavy words alone, first by their bits and then by
// a tally, as if every light word were covered. Only those that pass are scored against the whole pool.
import { mark, release, slice } from './arena'
import { bitsOf, countLetters, ENOUGH, enoughFor } from './bits'
import { Shortlist, tallyList, wordsOfRows } from './listed'
import { layers } from './patterns'
import { Position } from './position'
import { legalColumns } from './prepare'
import { favourites, likelyParts, reaching, worthShortlisting } from './shortlist'
import { Heaviest, weights } from './weights'

/** The light words hold at most this share of the cover that is asked for. */
const LIGHT_SHARE = 0.12

/** The least bound among the guesses that the last sifting kept. */
let leastBound: f64 = 0

export function worthSifting(position: Position): bool {
  return layers() === 1 && position.guessesLeft > 2 && worthShortlisting(position)
}

/** Keeps the guesses that the `size` heaviest words leave a bound under the cut-off. Weights are rounded up, to bytes. */
function sift(position: Position, pool: Heaviest, size: i32, list: Shortlist, below: f64): void {
  leastBound = below
  if (list.count === 0) return
  const top = mark()
  const step = Math.ceil(pool.weights[0] / 255)
  const marks = slice<u8>(size)
  let base = 2 * pool.whole
  for (let i = 0; i < size; i++) {
    marks[i] = u8(Math.ceil(pool.weights[i] / step))
    base += pool.weights[i]
  }
  const table = position.table
  const covers = tallyList(table, list, wordsOfRows(table, pool.rows, size), marks, size)
  let kept = 0
  let poolWords = 0
  for (let i = 0; i < list.count; i++) {
    const own = i < list.poolWords ? weights[table.words[list.columns[i]]] : 0
    const bound = base - step * covers[i] - own
    if (bound >= below) continue
    leastBound = min(leastBound, bound)
    list.columns[kept++] = list.columns[i]
    poolWords += i32(i < list.poolWords)
  }
  list.count = kept
  list.poolWords = poolWords
  release(top)
}

/** The fewest words that weigh more than this. */
function wordsOver(pool: Heaviest, size: i32, weight: f64): i32 {
  let count = 0
  for (let sum: f64 = 0; count < size && sum <= weight; count++) sum += pool.weights[count]
  return count
}

/** The guesses whose bound may be under the cut-off. */
export function shortlistByWeight(position: Position, pool: Heaviest, below: f64): Shortlist {
  const table = position.table
  const cover = 3 * pool.whole - below
  let heavy = position.size
  let light: f64 = 0
  while (heavy > 2 && light + pool.weights[heavy - 1] <= LIGHT_SHARE * cover) light += pool.weights[--heavy]
  const parts = wordsOver(pool, heavy, cover - light)
  const legal = legalColumns(position)
  const bits = parts < 2 ? legal : bitsOf(table, countLetters(table, pool.rows, heavy), parts, legal)
  for (let column = table.columns; column < table.stride; column++) bits[column] = 0
  const forPool = parts < 2 ? 0 : enoughFor(wordsOver(pool, heavy, cover - light - pool.weights[0]), parts)
  const list = reaching(position, bits, forPool, ENOUGH)
  if (heavy < position.size) sift(position, pool, heavy, list, below)
  sift(position, pool, position.size, list, below)
  return list
}

/** No guess has a lower bound than this, which is the cut-off where none is under that. */
export function leastByWeight(position: Position, pool: Heaviest, below: f64): f64 {
  const table = position.table
  const heavy = max(2, wordsOver(pool, position.size, (1 - LIGHT_SHARE) * pool.whole))
  const bits = bitsOf(
    table,
    countLetters(table, pool.rows, heavy),
    likelyParts(heavy),
    legalColumns(position),
  )
  sift(position, pool, position.size, favourites(position, bits), below)
  shortlistByWeight(position, pool, leastBound)
  return leastBound
}
