// Branch and bound on the guesses of all games, each counted by its answer's weight. Cut-offs are as in search.ts.
import { mark, release, takeLines } from './arena'
import { familyLosses, mostSingledOut } from './families'
import { mustLose } from './losses'
import { IMPOSSIBLE, keyOf, Position, width } from './position'
import { preparedForScan, preparedForSearch } from './prepare'
import { enterGuess, enterPart, FOLLOWED_FROM, stretchLength, stretchStart } from './progress'
import { split } from './split'
import { OTHER_WORDS, POOL_WORDS, rankByWeight } from './weighted-scan'
import { leastByWeight, worthSifting } from './weighted-shortlist'
import { heaviestFirst, weightOfPool, weights } from './weights'
import { outOfWork } from './work'

/** Up to this size the pool's own words are searched first, and often leave the others no chance. */
const SMALL_POOL = 12

/** A cost is too large for the usual memo. In this one, a position takes the place of whatever was there. */
@unmanaged
class Entry {
  key: v128
  cost: f64
  exact: bool
  scanned: bool
}
const ENTRY_BYTES = 32
let entries: usize = 0
let entryMask = 0

/** Must be given memory that was never used, which is all zeros. */
export function reserveWeightedMemo(bytes: i32): void {
  const count = 1 << (31 - clz(max(1, bytes / ENTRY_BYTES)))
  entries = takeLines(count * ENTRY_BYTES)
  entryMask = count - 1
}

function entryOf(position: Position): Entry {
  return changetype<Entry>(entries + (i32x4.extract_lane(position.key, 0) & entryMask) * ENTRY_BYTES)
}

function remember(position: Position): void {
  const entry = entryOf(position)
  entry.key = position.key
  entry.cost = position.cost
  entry.exact = position.exact
  entry.scanned = position.scanned
}

/** Starts a position at its floor, where the heaviest word is found at once and the rest next, or at what the memo knows. */
export function openWeighted(position: Position): void {
  position.choice = position.wordAt(0)
  for (let i = 1; i < position.size; i++)
    if (weights[position.wordAt(i)] > weights[position.choice]) position.choice = position.wordAt(i)
  const tooFewGuesses = position.guessesLeft < min(position.size, 2)
  position.cost = tooFewGuesses ? Infinity : 2 * weightOfPool(position) - weights[position.choice]
  position.exact = tooFewGuesses || position.size <= 2
  position.scanned = false
  if (position.exact) return
  position.key = keyOf(position)
  const entry = entryOf(position)
  if (v128.any_true(v128.xor(entry.key, position.key))) return
  position.cost = entry.cost
  position.exact = entry.exact
  position.scanned = entry.scanned
}

/** Raises the cost to the least bound of any guess. */
function boundByScan(position: Position, below: f64): void {
  let least = below
  if (!width && worthSifting(position)) least = leastByWeight(position, heaviestFirst(position), below)
  else {
    const ranking = rankByWeight(preparedForScan(position), POOL_WORDS | OTHER_WORDS, below, true)
    if (ranking.count > 0) least = ranking.bounds[ranking.order[0]]
  }
  position.scanned = least < below
  position.cost = max(position.cost, least)
}

/** A guess's cost, after one of its parts has been scanned or searched. */
function afterStep(cost: f64, part: Position, below: f64, scans: bool): f64 {
  const top = mark()
  const others = cost - part.cost
  if (scans) boundByScan(part, below - others)
  else searchWeighted(part, below - others)
  release(top)
  if (outOfWork()) return Infinity
  remember(part)
  return others + part.cost
}

/** Roughly in proportion to how far a part's cost lies above the bound that a scan gives it. */
function likelyGap(part: Position): f64 {
  return part.exact || part.size <= 2 * SMALL_POOL ? 0 : Math.pow(weightOfPool(part), 1.5)
}

/** The cost when this guess is played first. */
export function weightAfter(position: Position, column: i32, guess: i32, below: f64): f64 {
  const top = mark()
  const start = stretchStart
  const length = stretchLength
  const after = split(position, column, guess, 1)
  let cost = after.bound === IMPOSSIBLE ? Infinity : weightOfPool(position)
  for (let i = 0; i < after.count && cost < below; i++) {
    openWeighted(after.parts[i])
    cost += after.parts[i].cost
  }
  for (let i = 0; i < after.count && cost < below && below === Infinity && !width; i++)
    if (!after.parts[i].exact && mustLose(after.parts[i])) cost = Infinity

  // The small parts are settled and the large ones scanned. Then those are searched: for quotas, as in search.ts, and in full.
  for (let i = 0; i < after.count && cost < below; i++) {
    const part = after.parts[i]
    if (!part.exact && !part.scanned) cost = afterStep(cost, part, below, part.size > SMALL_POOL)
  }
  let gaps: f64 = 0
  for (let i = 0; i < after.count && cost < below; i++) gaps += likelyGap(after.parts[i])
  for (let i = 0; i < after.count && cost < below && below < Infinity && !width; i++) {
    const gap = likelyGap(after.parts[i])
    if (gap === 0) continue
    cost = afterStep(
      cost,
      after.parts[i],
      min(below, cost + Math.ceil(((below - cost) * gap) / max(gap, gaps))),
      false,
    )
    gaps -= gap
  }
  for (let i = 0; i < after.count && cost < below; i++) {
    const part = after.parts[i]
    if (part.exact) continue
    if (part.size >= FOLLOWED_FROM) enterPart(start, length, i)
    cost = afterStep(cost, part, below, false)
  }
  release(top)
  return cost
}

/** Tries guesses in turn against the best so far, and returns the new best. Its guess is left in the position. */
function tryKinds(position: Position, here: Position, kinds: i32, below: f64): f64 {
  const ranking = rankByWeight(here, kinds, below, false)
  const count = width ? min(width, ranking.count) : ranking.count
  const start = stretchStart
  const length = stretchLength
  let best = below
  for (let i = 0; i < count && !outOfWork(); i++) {
    if (best <= max(position.cost, ranking.bounds[ranking.order[i]])) break
    if (here.size >= FOLLOWED_FROM) enterGuess(start, length, i, count)
    const column = ranking.columns[ranking.order[i]]
    const cost = weightAfter(here, column, here.table.words[column], best)
    if (cost >= best) continue
    best = cost
    position.choice = here.table.words[column]
  }
  return best
}

/** A family's cost if its heaviest word were found at once, and the most that can be singled out at each later turn. */
function familyCost(here: Position): f64 {
  const singledOut = mostSingledOut(here)
  if (singledOut === 0) return 0
  if (familyLosses(here, singledOut) > 0) return Infinity
  const pool = heaviestFirst(here)
  let cost: f64 = 0
  for (let i = 0; i < here.size; i++) cost += pool.weights[i] * (1 + (i + singledOut - 1) / singledOut)
  return cost
}

/** Settles an opened position, or raises its cost to the cut-off. Returns it in the table that it was searched in. */
export function searchWeighted(position: Position, below: f64): Position {
  const here = preparedForSearch(position)
  position.cost = max(position.cost, familyCost(here))
  if (position.cost >= below) {
    position.exact = position.cost === Infinity
    return here
  }
  const small = position.size <= SMALL_POOL
  let best = tryKinds(position, here, small ? POOL_WORDS : POOL_WORDS | OTHER_WORDS, below)
  if (small && best > 2 * weightOfPool(position)) best = tryKinds(position, here, OTHER_WORDS, best)
  position.exact = best < below || best === Infinity
  position.cost = best
  return here
}

/** Gives the position its choice, and returns it in the table that its parts were searched in. */
export function chooseByWeight(position: Position): Position {
  openWeighted(position)
  if (position.size <= 2) return position
  return searchWeighted(position, position.exact ? position.cost + 1 : Infinity)
}
