// AssemblyScript. What each tile of a guess could tell about the pool, were it the only one.

import { matches } from './kernel'
import { alphabet, length, letters, pool, poolSize, tileValues, weights, WORD } from './pool'

/** By letter, then position: the words that have it there. Then by letter and copies: those that have so many. */
let placed: usize = 0
let byCopies: usize = 0
/** The f64 `entropyCost` of each count so far. */
let countCosts: usize = 0
let counted: usize = 0

export function setUpBits(words: usize): void {
  placed = heap.alloc(2 * alphabet * length * 8)
  byCopies = placed + alphabet * length * 8
  countCosts = heap.alloc((words + 1) * 8)
}

export function entropyCost(size: f64): f64 {
  return size > 0 ? size * Math.log2(size) : 0
}

/** An `Amount` of words is their u32 count or their f64 weight. */
function costOf<Amount extends number>(amount: Amount): f64 {
  return isFloat<Amount>() ? entropyCost(<f64>amount) : load<f64>(countCosts + <usize>amount * 8)
}

function addTo<Amount extends number>(at: usize, amount: Amount): void {
  store<Amount>(at, load<Amount>(at) + amount)
}

function countTiles<Amount extends number>(): void {
  const tiles = length
  memory.fill(placed, 0, 2 * alphabet * tiles * 8)
  for (let k: usize = 0, size = poolSize; k < size; k++) {
    const word = letters + <usize>load<u32>(pool + k * 4) * WORD
    const amount = isFloat<Amount>() ? <Amount>load<f64>(weights + k * 8) : <Amount>1
    const whole = v128.load(word)
    let rest = <u64>i64x2.extract_lane(whole, 0)
    for (let i: usize = 0; i < tiles; rest = ++i === 8 ? i64x2.extract_lane(whole, 1) : rest >> 8) {
      const first = <usize>(rest & 255) * tiles
      const same = matches(whole, i8x16.splat(<i8>rest))
      addTo<Amount>(placed + (first + i) * 8, amount)
      if (<usize>ctz(same) === i) addTo<Amount>(byCopies + (first + popcnt(same) - 1) * 8, amount)
    }
  }
}

function fillBits<Amount extends number>(): void {
  countTiles<Amount>()
  const size = <Amount>poolSize
  const whole = costOf<Amount>(size)
  const perWord = 1 / <f64>size
  const here = placed
  const into = tileValues
  memory.fill(into, 0, alphabet * length * 8)
  for (let first: usize = 0, row = length * 8, last = alphabet * row; first < last; first += row) {
    let containing = <Amount>0
    let copiesCost: f64 = 0
    for (let at = first; at < first + row; at += 8) {
      containing += load<Amount>(byCopies + at)
      copiesCost += costOf<Amount>(load<Amount>(byCopies + at))
    }
    if (containing === 0) continue
    const grey = costOf<Amount>(size - containing)
    const copies = costOf<Amount>(containing) - copiesCost
    for (let at = first; at < first + row; at += 8) {
      const green = load<Amount>(here + at)
      const rest = whole - costOf<Amount>(green)
      store<f32>(into + at, <f32>((rest - costOf<Amount>(containing - green) - grey) * perWord))
      store<f32>(into + at, <f32>((rest - costOf<Amount>(size - green) + copies) * perWord), 4)
    }
  }
}

/**
 * Fills `tileValues` with the most bits that a letter can tell in each place. A later copy's colour depends
 * on nothing more than whether it is green and how many copies the answer has. Any `weights` must average 1.
 */
export function findTileBits(byWeight: bool): void {
  for (; counted <= poolSize; counted++) store<f64>(countCosts + counted * 8, entropyCost(<f64>counted))
  if (byWeight) fillBits<f64>()
  else fillBits<u32>()
}
