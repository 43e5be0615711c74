// AssemblyScript. Finds the guess that splits the pool best, going through the guesses once, in their order.
//
// Each is held to the best so far by ever dearer tests: the ceiling of its tiles, the screen, its rough cost,
// and last its exact score. None of them turns away a guess that could win.

import { entropyCost, findTileBits } from './bits'
import { reaching, roundBar, roundValues, RUN, setUpCeilings } from './ceilings'
import { largest, placeTiles, scoreBytes, scoreSplit, scorePool, sumOfTiles } from './kernel'
import { weighParts } from './odds'
import { fillBytes } from './patterns'
import {
  chosen,
  feedback,
  guesses,
  hasEquals,
  LANES,
  partWeights,
  patternCount,
  poolSize,
  TILES,
  wordCount,
} from './pool'
import { beyondPerfect, roughCost, roundCosts } from './rough'
import { lanesWithin, LARGEST_SCREENED, roundCap, roundSteps, screen } from './screen'
import { fillBytesByTerms, fillTerms, LARGEST_POOL, setUpTerms } from './terms'

/** Places in `METRICS`. */
const ENTROPY = 0
const SQUARES = 1
const LARGEST = 2
const PARTS = 3

/** The bytes of the queue that are tried at once. */
const BATCH: usize = LANES * 4
const TIE: f64 = 1e-9
/** Far more than rounding can account for. */
const MARGIN: f64 = 1e-3
/** On fewer guesses, a test costs more to prepare than it saves. */
const WORTH_BOUNDING: usize = 100
const WORTH_SCREENING: usize = 10

let metric = ENTROPY
let byWeight = false
let withTies = false
let withinTiles = false
/** The tests that have been prepared for this pool. */
let bounded = false
let rounded = false
let rough = false
let byTerms = false
let screened = false

let best: f64 = 0
/** A guess is of interest if it scores below this. So it must tell `bar` bits, and roughly cost `cap` at most. */
let limit: f64 = 0
let bar: f32 = 0
let roundedBar = 0
let cap: f64 = 0
let roundedCap = 0
let perfect = false
/** The guesses that were of interest in their turn. They are kept at `chosen`, and their f64 scores here. */
let scores: usize = 0
let found: usize = 0
/** The guesses whose ceilings reach the bar. */
let queue: usize = 0

/** Unless `tilesBound`, a pattern may tell more than Wordle's own tiles would. */
export function setUpChoice(tilesBound: bool): void {
  withinTiles = tilesBound
  queue = heap.alloc((wordCount + RUN) * 4)
  scores = heap.alloc(wordCount * 2 * 8)
  setUpCeilings()
  setUpTerms()
}

/** The bits that a guess must tell to score so well. A split into b bits has parts of size / 2^b on average. */
function bitsFor(score: f64): f64 {
  const size = <f64>poolSize
  if (metric === ENTROPY) return Math.log2(size) - score / size
  return Math.log2((metric === SQUARES ? size * size : size) / score)
}

/** A little less than a better split must gain. By entropy, the three best splits score 0, 2 and 4. */
function leastGain(): f64 {
  if (byWeight) return 0
  return metric !== ENTROPY ? 0.99 : best < 4.1 ? 1.99 : 0
}

function tiedWith(score: f64): f64 {
  return score + TIE * max(1, abs(score))
}

function setBars(): void {
  if (bounded) bar = <f32>(bitsFor(limit) - MARGIN)
  if (rounded) roundedBar = roundBar(bar)
  if (rough) cap = max(0, beyondPerfect(limit, poolSize)) + MARGIN
  if (screened) roundedCap = roundCap(cap)
}

/** A part's size is the sum of its words' `weights`. */
function scoreByWeight(guess: usize): f64 {
  scorePool(guess)
  const end = weighParts()
  let total: f64 = 0
  for (let part = partWeights; part < end; part += 32) {
    store<u32>(load<u32>(part, 24), 0)
    const size = load<f64>(part)
    total += metric === ENTROPY ? entropyCost(size) : size * size
  }
  perfect = end === partWeights + poolSize * 32
  return total
}

function scoreBySize(guess: usize): f64 {
  if (byTerms) fillBytesByTerms(guess)
  else if (rough) fillBytes(guess)
  if (rough && !screened && roughCost() > cap) return Infinity
  const total = rough ? scoreBytes(false) : scoreSplit(guess, metric === LARGEST)
  perfect = largest === 1
  return total
}

function tryGuess(guess: usize): void {
  if (bounded && sumOfTiles(guess) < bar) return
  const score = byWeight ? scoreByWeight(guess) : scoreBySize(guess)
  if (score >= limit) return
  store<u32>(chosen + found * 4, guess)
  store<f64>(scores + found++ * 8, score)
  best = min(best, score)
  limit = withTies ? tiedWith(tiedWith(best)) : best - leastGain()
  setBars()
}

/** Tries the queue from `head` up to `tail`, which is its new head. */
function tryQueued(head: usize, tail: usize): usize {
  if (!screened) {
    for (; head < tail && !perfect; head += 4) tryGuess(load<u32>(head))
    return tail
  }
  for (; head < tail && !perfect; head += BATCH) {
    screen(head)
    let lanes: u32 = (1 << (<u32>min(LANES, (tail - head) / 4))) - 1
    for (; (lanes &= lanesWithin(roundedCap)) !== 0 && !perfect; lanes &= lanes - 1)
      tryGuess(load<u32>(head + <usize>ctz(lanes) * 4))
  }
  return tail
}

function prepare(count: usize, everyWord: bool): void {
  if (poolSize < 2) return
  if (!bounded && withinTiles && metric !== PARTS && count >= WORTH_BOUNDING) {
    bounded = true
    placeTiles()
    findTileBits(byWeight)
  }
  if (bounded && everyWord) {
    rounded = true
    // No guess tells more than it takes to name a word, or a pattern.
    roundValues(<f32>Math.log2(<f64>min(poolSize, patternCount)))
  }
  if (!rough && patternCount <= 256 && metric !== LARGEST && !byWeight && count >= WORTH_SCREENING) {
    rough = true
    byTerms = feedback === TILES && !hasEquals && poolSize <= LARGEST_POOL
    screened = byTerms && poolSize <= LARGEST_SCREENED
    if (byTerms) fillTerms()
    if (screened) roundSteps()
    else roundCosts()
  }
  setBars()
}

/** Starts a choice on the loaded pool, whose `costs` or `weights` are loaded too. */
export function beginChoice(by: i32, weighted: bool, ties: bool): void {
  metric = by
  byWeight = weighted
  withTies = ties
  bounded = rounded = rough = byTerms = screened = perfect = false
  best = limit = Infinity
  found = 0
}

/** Queues the words of a run from `first`, and returns the new tail. Eight at a time need few branches. */
function queueRun(tail: usize, first: usize, run: u64): usize {
  const end = tail + <usize>popcnt(run) * 4
  do {
    for (let k: usize = 0; k < 32; k += 16) {
      store<u32>(tail + k, first + <usize>ctz(run))
      store<u32>(tail + k, first + <usize>ctz((run &= run - 1)), 4)
      store<u32>(tail + k, first + <usize>ctz((run &= run - 1)), 8)
      store<u32>(tail + k, first + <usize>ctz((run &= run - 1)), 12)
      run &= run - 1
    }
  } while ((tail += 32) < end)
  return end
}

/** The same for some listed words. Only for the screen is it worth holding them to the bar here. */
function queueListed(tail: usize, list: usize, count: usize): usize {
  for (const end = list + count * 4; list < end; list += 4) {
    if (bounded && screened && sumOfTiles(load<u32>(list)) < bar) continue
    store<u32>(tail, load<u32>(list))
    tail += 4
  }
  return tail
}

/** Goes on to the first `count` words at `guesses`, or of the dictionary. It stops at a perfect split, and says so. */
export function consider(count: usize, everyWord: bool): bool {
  prepare(count, everyWord)
  let head = queue
  let tail = queue
  for (let first: usize = 0; first < count && !perfect; first += RUN) {
    const size = min(RUN, count - first)
    const all = u64.MAX_VALUE >> (RUN - size)
    if (everyWord) tail = queueRun(tail, first, bounded ? all & reaching(first, roundedBar) : all)
    else tail = queueListed(tail, guesses + first * 4, size)
    if (tail - head >= BATCH) head = tryQueued(head, tail - ((tail - head) & (BATCH - 1)))
  }
  tryQueued(head, tail)
  return perfect
}

/** Leaves at `chosen` those of the guesses found that tie for the best. Returns how many. */
export function bestGuesses(): usize {
  let kept: usize = 0
  for (let k: usize = 0; k < found; k++)
    if (load<f64>(scores + k * 8) <= tiedWith(best))
      store<u32>(chosen + kept++ * 4, load<u32>(chosen + k * 4))
  return kept
}
