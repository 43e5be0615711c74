// What the host calls. It sets a start, clue by clue, and then asks about it.
import { mark, release, Slice, slice } from './arena'
import { reserveCeilings } from './ceilings'
import { branching, listCodes, setBranching } from './counts'
import { reserveLabels } from './labels'
import { beginStart, columnsThatKeep, startKey } from './legal'
import { reservePatterns } from './long-words'
import {
  chooseForWins,
  lossesAfter,
  lossFloor,
  mustLose,
  openLosses,
  partsAt,
  poolWordsSuffice,
  rankSplits,
  settleLosses,
} from './losses'
import { LOSSES, measure, setMeasure, WEIGHT } from './measure'
import { reserveMemo } from './memo'
import { tryPoolWords } from './pool-words'
import { reserveSharedPatterns } from './shared-patterns'
import { emptyPosition, IMPOSSIBLE, Position, reserveWordKeys, setWidth, width } from './position'
import { preparedForSearch, restricted } from './prepare'
import { beginProgress } from './progress'
import { reserveBits } from './bits'
import { reserveScan } from './scan'
import { boundByScan, isHopeless, rankForTotal, search, tryGuess } from './search'
import { reserveSplit } from './split'
import { findSymmetry } from './symmetry'
import { NO_COLUMN, PatternTable, patternTableOf } from './table'
import { reserveTally } from './tally'
import { reserveTraps } from './traps'
import { nodes, reserveNodes, writeTree } from './tree'
import { openWeighted, reserveWeightedMemo, searchWeighted, weightAfter } from './weighted'
import { OTHER_WORDS, POOL_WORDS, rankByWeight, reserveWeightedScan } from './weighted-scan'
import { reserveWeights, weightOfPool, weights } from './weights'
import { countCopies, letters, NORMAL, reserveWords, rules, score, setAlphabet, STRICT } from './words'
import { allowWork, canAfford } from './work'

export { allowWork, outOfWork, workDone } from './work'
// Exporting keeps the optimiser from inlining it. The engine swaps in its fast code only between calls,
// so inside one long scan it would stay slow to the end.
export { countStrip } from './long-words'

/** A scan often settles a pool this small. At a larger one it would only scan twice. */
const SMALL_POOL = 30
/** The work of weighing one word's pattern, beside that of tallying it. */
const WEIGHING: f64 = 4

let dictionary = changetype<PatternTable>(0)
let bottom: usize = 0
let start = changetype<Position>(0)
let startIsPrepared = false
let chosen = -1
let ceilingBytes = 0

/** Returns where the host is to write the words' letters, before it calls `readWords`. */
export function reserve(
  length: i32,
  answers: i32,
  guesses: i32,
  rulesInForce: i32,
  memoBytes: i32,
  feedback: i32,
): usize {
  reserveMemo(memoBytes)
  reserveWeightedMemo(memoBytes / 4)
  ceilingBytes = memoBytes / 8
  reserveLabels(answers * length + 256)
  reserveWords(length, guesses, rulesInForce, feedback)
  listCodes()
  reservePatterns()
  reserveWordKeys(answers)
  reserveSharedPatterns(answers + 256)
  reserveSplit(answers + 256)
  reserveScan(guesses)
  reserveTally(answers)
  reserveNodes(answers)
  reserveTraps(answers)
  reserveWeights(answers)
  reserveWeightedScan(answers)
  return changetype<usize>(letters)
}

/** Where the host is to write the answers' weights, if it will ask for them to count. */
export function weightsAt(): usize {
  return changetype<usize>(weights)
}

export function readWords(answers: i32, guesses: i32, alphabet: i32): void {
  setAlphabet(alphabet)
  reserveCeilings(answers, guesses, ceilingBytes)
  const words = slice<i32>(guesses)
  for (let word = 0; word < guesses; word++) {
    words[word] = word
    countCopies(word)
  }
  findSymmetry(answers, guesses, alphabet)
  reserveBits(answers)
  dictionary = patternTableOf(words, answers, guesses, i64x2(0, 0))
  bottom = mark()
}

/** Starts from no clues. `guessesLeft` is what will be left after those that are to be added. */
export function begin(guessesLeft: i32, guessesTried: i32, costs: i32): void {
  release(bottom)
  setMeasure(costs)
  setWidth(guessesTried)
  if (rules !== NORMAL) beginStart()
  dictionary.legal = startKey
  start = emptyPosition(dictionary, dictionary.rows, guessesLeft, -1)
  for (; start.size < dictionary.rows; start.size++) start.pool[start.size] = start.size
  startIsPrepared = false
}

/** Adds the clue whose guess the host has written after the last word. Returns the size of the pool. */
export function addClue(pattern: i32): i32 {
  const guess = dictionary.columns
  const before = start
  const table = before.table
  const fits = columnsThatKeep(table, table.rows, guess, pattern, true)
  start = emptyPosition(table, before.size, before.guessesLeft, -1)
  for (let i = 0; i < before.size; i++) {
    const row = before.pool[i]
    // The second test turns away colours that no word can give.
    if (fits[row] && score(guess, table.words[row]) === pattern) start.pool[start.size++] = row
  }
  if (rules !== NORMAL && start.size > 0)
    start = restricted(start, columnsThatKeep(table, table.columns, guess, pattern, rules === STRICT))
  return start.size
}

/** The start's table is made once, and serves every question about it. */
function preparedStart(): Position {
  if (!startIsPrepared) start = preparedForSearch(start)
  startIsPrepared = true
  return start
}

/** Tries the start's own words and its families, and says whether they show that it cannot be won. */
function startIsHopeless(): bool {
  start.exact = false
  tryPoolWords(start)
  return start.exact ? start.bound === IMPOSSIBLE : !width && isHopeless(start)
}

/** Whole costs stop at `IMPOSSIBLE`, and the host's go on to infinity. */
function whole(below: f64): i32 {
  return i32(min<f64>(below, IMPOSSIBLE))
}

function costOf(total: i32): f64 {
  return total < IMPOSSIBLE ? total : Infinity
}

function solveForTotal(below: i32): i32 {
  if (startIsHopeless()) return IMPOSSIBLE
  if (!start.exact) {
    // A scan cannot be stopped halfway, so one that the budget could never pay for is not begun.
    if (!canAfford(f64(start.size) * start.table.columns)) return IMPOSSIBLE
    const here = preparedStart()
    const top = mark()
    if (here.size < SMALL_POOL) boundByScan(here, IMPOSSIBLE)
    if (!here.exact) search(here, here, below)
    release(top)
  }
  chosen = start.choice
  return start.exact ? start.bound : IMPOSSIBLE
}

function solveForLosses(below: i32): i32 {
  // The table orders the guesses, so it must not depend on what the memo holds.
  if (!poolWordsSuffice(start)) preparedStart()
  openLosses(start, start.size)
  if (!start.exact && start.bound < below) settleLosses(start, below)
  if (!start.exact || start.bound >= below) return IMPOSSIBLE
  const losses = start.bound
  const top = mark()
  chooseForWins(start)
  release(top)
  chosen = start.choice
  return losses
}

function solveByWeight(below: f64): f64 {
  openWeighted(start)
  if (start.size > 2 && start.cost < below) {
    if (!canAfford(WEIGHING * start.size * start.table.columns) || (!width && mustLose(start)))
      return Infinity
    const here = preparedStart()
    const top = mark()
    searchWeighted(here, here.exact ? min(below, here.cost + 1) : below)
    release(top)
  }
  chosen = start.choice
  return start.cost
}

/** The least cost under `below`, or infinity. `choice` then gives its first guess. */
export function solve(below: f64): f64 {
  beginProgress()
  let cost: f64
  if (measure === WEIGHT) cost = solveByWeight(below)
  else if (measure === LOSSES) cost = costOf(solveForLosses(whole(below)))
  else cost = costOf(solveForTotal(whole(below)))
  return cost < below ? cost : Infinity
}

/** What a cost by weight is divided by to give a mean. */
export function poolWeight(): f64 {
  return weightOfPool(start)
}

export function choice(): i32 {
  return chosen
}

/** The same, when this guess must be played first. */
export function solveWith(guess: i32, below: f64): f64 {
  beginProgress()
  const here = preparedStart()
  let cost: f64
  if (measure === WEIGHT) cost = weightAfter(here, NO_COLUMN, guess, below)
  else if (measure === LOSSES) cost = costOf(lossesAfter(here, NO_COLUMN, guess, here.size, whole(below)))
  else cost = costOf(tryGuess(here, NO_COLUMN, guess, whole(below)))
  return cost < below ? cost : Infinity
}

function rankedList(count: i32): Slice<f64> {
  const list = slice<f64>(1 + 2 * count)
  list[0] = count
  return list
}

function listByWeight(here: Position): Slice<f64> {
  const ranking = rankByWeight(here, POOL_WORDS | OTHER_WORDS, Infinity, false)
  const list = rankedList(ranking.count)
  for (let i = 0; i < ranking.count; i++) {
    list[1 + 2 * i] = here.table.words[ranking.columns[ranking.order[i]]]
    list[2 + 2 * i] = ranking.bounds[ranking.order[i]]
  }
  return list
}

function listByParts(here: Position): Slice<f64> {
  const ranking =
    measure === LOSSES ? rankSplits(here) : rankForTotal(here, startIsHopeless() ? -1 : IMPOSSIBLE)
  const list = rankedList(ranking.count)
  for (let i = 0; i < ranking.count; i++) {
    list[1 + 2 * i] = here.table.words[ranking.columns[i]]
    list[2 + 2 * i] =
      measure === LOSSES
        ? lossFloor(here.size, here.guessesLeft, partsAt(here, ranking, i), partsAt(here, ranking, 0))
        : here.floor + ranking.excesses[i]
  }
  return list
}

/** Returns the address of a count, followed by that many pairs of a guess and its bound, in the search's order. */
export function rank(): usize {
  const here = preparedStart()
  const top = mark()
  const parts = branching
  const list = measure === WEIGHT ? listByWeight(here) : listByParts(here)
  setBranching(parts)
  release(top)
  return changetype<usize>(list)
}

/** Returns the address of the nodes of the best tree that starts with this guess, which has been solved. */
export function tree(guess: i32): usize {
  allowWork(Infinity)
  writeTree(start, guess)
  return changetype<usize>(nodes)
}
