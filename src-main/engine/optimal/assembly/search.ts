// Branch and bound on the total of guesses. Every function here takes a cut-off, `below`: a result
// under it is exact, and any other says only that the true total is not under it.
import { mark, release } from './arena'
import { branching, needsCounting, rankByCounts, scanByCounts, setBranching } from './counts'
import { familyTotal, hasHopelessFamily, mostSingledOut, singledOutFrom } from './families'
import { foundColumns, foundExcesses } from './found'
import { mustLose } from './losses'
import { recall, remember } from './memo'
import { layers } from './patterns'
import { tryPoolWords } from './pool-words'
import { IMPOSSIBLE, keyOf, Position, width } from './position'
import { allLegal, FOR_A_SEARCH, preparedForScan, preparedForSearch } from './prepare'
import { enterGuess, enterPart, FOLLOWED_FROM, stretchLength, stretchStart } from './progress'
import { rankGuesses, Ranking, scan } from './scan'
import { scanShortlist, bestShortlisted, likelyParts, rankShortlist, worthShortlisting } from './shortlist'
import { Split, split } from './split'
import { NO_COLUMN } from './table'
import { HARD, rules } from './words'
import { outOfWork } from './work'

/** Parts of one or two words cost exactly their floor. */
const SMALLEST_OPEN_PART = 3
/** A larger pool is seldom won by one guess and then nothing but pool words. */
const LARGEST_SETTLED = 40
/** A pool word seldom tells so many apart. */
const SELDOM_SPLIT_APART = 24
/** For more, a table of the part's own pays for itself. */
const FEW_GUESSES = 200

/** The cut-off for one part, when the others come to this much. */
function leftFor(below: i32, others: i32): i32 {
  return below === IMPOSSIBLE ? IMPOSSIBLE : below - others
}

/** Whether a guess reaches this total when nothing but pool words follows it. */
function reaches(position: Position, column: i32, guess: i32, total: i32): bool {
  const after = split(position, column, guess, SMALLEST_OPEN_PART)
  for (let i = 0; i < after.count; i++) {
    tryPoolWords(after.parts[i])
    if (after.parts[i].bound > after.parts[i].floor) return false
  }
  return after.bound === total
}

/**
 * One scan, after the pool words have failed: no total is below that of the guess with the least excess.
 * The lower the cut-off, the sooner the scan can leave each strip of guesses.
 */
export function boundByScan(position: Position, below: i32): void {
  const top = mark()
  const here = preparedForScan(position)
  const parts = branching
  const ceiling = below - 1 - here.floor
  const found = needsCounting(here) ? scanByCounts(here, ceiling, true) : scan(here, ceiling, true)
  setBranching(parts)
  position.scanned = found > 0
  if (found === 0 && position.guessesLeft === 2) position.settle(IMPOSSIBLE, -1)
  else if (found === 0) position.bound = below
  else {
    const column = foundColumns[found - 1]
    position.bound = position.floor + foundExcesses[found - 1]
    const guess = here.table.words[column]
    if (reaches(here, column, guess, position.bound)) position.settle(position.bound, guess)
  }
  release(top)
}

/** With three guesses left, whether a pool can be won at all is far quicker to ask than how well. */
export function isHopeless(position: Position): bool {
  return position.guessesLeft === 3 ? mustLose(position) : hasHopelessFamily(position)
}

function someOpenPart(after: Split, test: (part: Position) => bool): bool {
  for (let i = 0; i < after.count; i++) if (!after.parts[i].exact && test(after.parts[i])) return true
  return false
}

/** Under hard rules so many large pools cannot be won that it pays to ask, however many guesses are left. */
function losesGames(after: Split): bool {
  return someOpenPart(after, isHopeless) || (rules === HARD && someOpenPart(after, mustLose))
}

/** Under a width the order of the guesses decides the total, so the table that holds them must be the usual one. */
function awaitsShortlist(part: Position): bool {
  return !part.exact && !part.scanned && !width && worthShortlisting(part)
}

/** As `boundByScan`. The pool words are tried only where the scan leaves them a chance. */
function boundByShortlist(part: Position, below: i32): void {
  const excess = scanShortlist(part, below - 1 - part.floor, false)
  if (excess <= 1) tryPoolWords(part)
  if (part.exact) return
  part.bound = part.floor + excess
  part.scanned = part.bound < below
  const top = mark()
  if (part.scanned && part.size <= LARGEST_SETTLED && reaches(part, NO_COLUMN, bestShortlisted, part.bound))
    part.settle(part.bound, bestShortlisted)
  release(top)
}

/** A guess's total, after one of its parts has been scanned with a cut-off. */
function afterScan(total: i32, part: Position, below: i32): i32 {
  const others = total - part.bound
  if (awaitsShortlist(part)) boundByShortlist(part, below)
  else boundByScan(part, below)
  remember(part)
  return others + part.bound
}

/** Where only a few guesses have a chance, they are tried in the table that the part inherits. Says whether they were. */
function searchInPlace(part: Position, below: i32): bool {
  const ceiling = below - 1 - part.floor
  const isClose = ceiling > 0 && 4 * (below - part.bound) <= part.size + 1 - ceiling
  if (
    !isClose ||
    width ||
    part.size < FOR_A_SEARCH ||
    !part.table.cells ||
    !allLegal(part) ||
    !worthShortlisting(part)
  )
    return false
  const ranking = rankShortlist(part, ceiling)
  if (ranking.count > FEW_GUESSES) return false
  tryInTurn(part, part, ranking, 0, below)
  return true
}

/** The same, after the part has been searched. */
function afterSearch(total: i32, part: Position, below: i32): i32 {
  const top = mark()
  const others = total - part.bound
  if (!searchInPlace(part, below)) search(part, preparedForSearch(part), below)
  release(top)
  if (outOfWork()) return IMPOSSIBLE
  remember(part)
  return others + part.bound
}

/** The bound on a pool that no guess splits into this many parts. */
function boundWithout(position: Position, parts: i32): i32 {
  return 3 * position.size - parts
}

/**
 * A poor guess is cut off even if each of its parts could be split a good deal better than is likely. Few guesses
 * have the bits for that, so showing that none does it is quick.
 */
function scanLoosely(after: Split, total: i32, below: i32): i32 {
  let likely = 0
  let allowed = total - below
  for (let i = 0; i < after.count; i++) {
    const part = after.parts[i]
    if (!awaitsShortlist(part)) continue
    likely += likelyParts(part.size)
    allowed += boundWithout(part, 0) - part.bound
  }
  for (let i = 0; i < after.count && total < below && allowed >= likely; i++) {
    const part = after.parts[i]
    if (!awaitsShortlist(part)) continue
    const own = likelyParts(part.size)
    const enough = boundWithout(part, i32((i64(allowed) * own) / likely))
    if (enough > part.bound) total = afterScan(total, part, enough)
    likely -= own
    allowed -= boundWithout(part, 0) - part.bound
  }
  return total
}

/** Roughly in proportion to how far a part's total lies above the bound that a scan gives it. */
function likelyGap(part: Position): i64 {
  return part.exact ? 0 : i64(part.size * Math.sqrt(part.size))
}

/** Showing that a part costs a little more than its bound is far quicker than solving it, so each is asked for a quota. */
function searchForQuotas(after: Split, total: i32, below: i32): i32 {
  const start = stretchStart
  const length = stretchLength
  let gaps: i64 = 0
  for (let i = 0; i < after.count; i++) gaps += likelyGap(after.parts[i])
  for (let i = 0; i < after.count && total < below; i++) {
    const part = after.parts[i]
    const gap = likelyGap(part)
    if (gap === 0) continue
    if (part.size >= FOLLOWED_FROM) enterPart(start, length / 2, i)
    total = afterSearch(total, part, part.bound + i32(((below - total) * gap + gaps - 1) / gaps))
    gaps -= gap
  }
  return total
}

/** The total when this guess is played first. Its parts' bounds rise in stages, the cheapest first. */
export function tryGuess(position: Position, column: i32, guess: i32, below: i32): i32 {
  const top = mark()
  const start = stretchStart
  const length = stretchLength

  // Step 1. Split the pool, and count every part at its floor.
  const after = split(position, column, guess, SMALLEST_OPEN_PART)
  const parts = after.parts
  let total = after.bound

  // Step 2. Try each part's own words, which settle most small parts; ask the memo about the rest.
  for (let i = 0; i < after.count && total < below; i++) {
    const part = parts[i]
    if (part.size < SELDOM_SPLIT_APART || part.guessesLeft <= 2 || !awaitsShortlist(part)) tryPoolWords(part)
    if (!part.exact) {
      part.key = keyOf(part)
      recall(part)
    }
    // With two guesses left a scan is brief, settles the part, and is the likeliest thing to fail.
    if (!part.exact && part.guessesLeft === 2) {
      boundByScan(part, IMPOSSIBLE)
      remember(part)
    }
    total += part.bound - part.floor
  }

  // Step 3. While no tree is known, no total can cut this guess off, but one hopeless part can.
  if (total < below && below === IMPOSSIBLE && !width && losesGames(after)) total = IMPOSSIBLE

  // Step 4. Scan each part, the largest first, since its floor is the furthest from the truth.
  const hasCutOff = below !== IMPOSSIBLE && !width
  if (hasCutOff && total < below && layers() === 1) total = scanLoosely(after, total, below)
  for (let i = 0; i < after.count && total < below; i++) {
    const part = parts[i]
    if (!part.exact && !part.scanned) total = afterScan(total, part, leftFor(below, total - part.bound))
  }

  // Step 5. Search the parts that are still open, in the end each within the slack that the others leave.
  // Under hard rules a hopeless part is common, and far quicker to find than to bound.
  if (hasCutOff && total < below && rules === HARD && someOpenPart(after, isHopeless)) total = IMPOSSIBLE
  if (hasCutOff && total < below) total = searchForQuotas(after, total, below)
  const from = hasCutOff ? length / 2 : 0
  for (let i = 0; i < after.count && total < below; i++) {
    const part = parts[i]
    if (part.exact) continue
    if (part.size >= FOLLOWED_FROM) enterPart(start + from, length - from, i)
    total = afterSearch(total, part, leftFor(below, total - part.bound))
  }

  release(top)
  return min(total, IMPOSSIBLE)
}

/** Of counts, it lowers `branching` too, which the caller must put back. */
export function rankForTotal(here: Position, ceiling: i32): Ranking {
  return needsCounting(here) ? rankByCounts(here, ceiling) : rankGuesses(here, ceiling)
}

/** Settles a position, or raises its bound to the cut-off. `here` is the same position, prepared. */
export function search(position: Position, here: Position, below: i32): void {
  // Step 1. Rank the guesses whose excess leaves them a chance. In a family, all may be ruled out at once.
  const most = mostSingledOut(here)
  position.bound = max(position.bound, familyTotal(here, most))
  const parts = branching
  const ranking = rankForTotal(here, position.bound < below ? below - 1 - here.floor : -1)
  tryInTurn(position, here, ranking, most, below)
  setBranching(parts)
}

/** `most` is for a family: see families.ts. */
function tryInTurn(position: Position, here: Position, ranking: Ranking, most: i32, below: i32): void {
  const count = width ? min(width, ranking.count) : ranking.count
  const start = stretchStart
  const length = stretchLength

  // Step 2. Try them in turn, each against the best so far, so that the first of equals wins.
  let best = below
  let choice = -1
  for (let i = 0; i < count && !outOfWork(); i++) {
    // Step 3. Stop when the best meets the position's bound, or no later guess can beat it.
    if (best <= max(position.bound, here.floor + ranking.excesses[i])) break
    if (most && familyTotal(here, singledOutFrom(here, most, ranking, i)) >= best) continue
    if (here.size >= FOLLOWED_FROM) enterGuess(start, length, i, count)
    const column = ranking.columns[i]
    const total = tryGuess(here, column, here.table.words[column], best)
    if (total >= best) continue
    best = total
    choice = here.table.words[column]
  }

  if (best < below || best === IMPOSSIBLE) position.settle(best, choice)
  else if (position.bound === IMPOSSIBLE) position.settle(IMPOSSIBLE, -1)
  else position.bound = max(position.bound, below)
}
