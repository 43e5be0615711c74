// Branch and bound on the games lost: the answers that are not found within the limit. Cut-offs are as in
// search.ts. Under a cut-off of one it asks only whether every game can be won, and stops at the first way.
import { mark, release, Slice, zeros } from './arena'
import { familyLosses, hasHopelessFamily, hopelessFamily, mostSingledOut, singledOutFrom } from './families'
import { fingerprint, OF_LOSSES } from './fingerprints'
import { foundColumns, foundExcesses } from './found'
import { recall, remember } from './memo'
import { tryPoolWords } from './pool-words'
import { IMPOSSIBLE, keyOf, Position, width } from './position'
import { preparedForScan, preparedForSearch, preparedWithCells } from './prepare'
import { enterGuess, enterPart, FOLLOWED_FROM, stretchLength, stretchStart } from './progress'
import { Ranking, rankGuesses, scanCrediting } from './scan'
import { sharedPatterns } from './shared-patterns'
import { scanShortlist, worthShortlisting } from './shortlist'
import { Split, split } from './split'
import { closeAlike, findTrap, trappedColumns } from './traps'
import { rules, STRICT } from './words'
import { outOfWork } from './work'

const SELDOM_WON_IN_THREE = 120
const NO_TRAPS = changetype<Slice<u8>>(0)

/** The games that must be lost when the first guess makes `firstParts` parts, and no later one more than `mostParts`. */
export function lossFloor(size: i32, guessesLeft: i32, firstParts: i32, mostParts: i32): i32 {
  if (guessesLeft < 2) return size - max(guessesLeft, 0)
  let wins = i64(firstParts)
  for (let left = 2; left < guessesLeft && left < size && wins < size; left++) wins = wins * mostParts + 1
  return guessesLeft >= size ? 0 : i32(max(size - wins, 0))
}

/** No guess in the ranking, from this one on, makes more parts. */
export function partsAt(position: Position, ranking: Ranking, index: i32): i32 {
  return min(position.size, position.size + 1 - ranking.excesses[index])
}

/** Every guess that splits the pool, however few guesses are left. */
export function rankSplits(here: Position): Ranking {
  const guessesLeft = here.guessesLeft
  here.guessesLeft = IMPOSSIBLE
  const ranking = rankGuesses(here, IMPOSSIBLE)
  here.guessesLeft = guessesLeft
  return ranking
}

function needsNoChoice(position: Position): bool {
  return position.guessesLeft < 2 || position.size <= position.guessesLeft
}

/** Whether playing the pool's own words is as good as anything. */
export function poolWordsSuffice(position: Position): bool {
  position.exact = needsNoChoice(position)
  if (!position.exact) tryPoolWords(position)
  return position.exact
}

/** What counting, the pool's own words and the memo can tell. */
export function openLosses(position: Position, mostParts: i32): void {
  const floor = lossFloor(position.size, position.guessesLeft, mostParts, mostParts)
  const settled = poolWordsSuffice(position)
  position.bound = floor
  if (settled) return
  position.key = i64x2.add(keyOf(position), fingerprint(OF_LOSSES, 0))
  recall(position)
  position.bound = max(position.bound, floor)
}

/** With two guesses left, each part wins one game. */
function takeMostParts(position: Position, below: i32): void {
  const here = preparedForScan(position)
  const found = scanCrediting(here, below, 0)
  if (found === 0) position.bound = below
  else position.settle(foundExcesses[found - 1] - 1, here.table.words[foundColumns[found - 1]])
}

/** The same without saying which guess makes them, which is quicker where any losses are allowed. */
function countMostParts(position: Position, below: i32): void {
  if (below === 1 || !worthShortlisting(position)) return takeMostParts(position, below)
  position.bound = scanShortlist(position, below, true) - 1
  position.exact = position.bound < below
}

/** Looks for a few words that cannot all be won. The fewer they are, the more guesses they close. */
function walksIntoTrap(after: Split, closed: Slice<u8>): bool {
  if (closed === NO_TRAPS || after.count === 0) return false
  if (after.parts[0].guessesLeft === 2) return findTrap(after.parts[0], closed)
  for (let i = 0; i < after.count; i++) {
    const family = hopelessFamily(after.parts[i])
    if (!family) continue
    closeAlike(family, closed)
    return true
  }
  return false
}

/** Closes the guesses that would lose as this one did. */
function closeAfterLoss(after: Split, closed: Slice<u8>): void {
  let i = 0
  while (after.parts[i].bound === 0) i++
  const lost = after.parts[i]
  if (lost.guessesLeft > 2 || !findTrap(lost, closed)) closeAlike(lost, closed)
}

/** The games lost when this guess is played first. */
export function lossesAfter(
  position: Position,
  column: i32,
  guess: i32,
  mostParts: i32,
  below: i32,
  closed: Slice<u8> = NO_TRAPS,
): i32 {
  if (position.guessesLeft <= 0) return position.size
  const top = mark()
  const start = stretchStart
  const length = stretchLength
  // A part with no more words than guesses is won by playing them in turn.
  const after = split(position, column, guess, position.guessesLeft)
  const trapped = walksIntoTrap(after, closed)
  let losses = i32(trapped)
  for (let i = 0; i < after.count && losses < below; i++) {
    openLosses(after.parts[i], mostParts)
    losses += after.parts[i].bound
  }
  for (let i = 0; i < after.count && losses < below; i++) {
    const part = after.parts[i]
    if (part.exact) continue
    if (part.size >= FOLLOWED_FROM) enterPart(start, length, i)
    const others = losses - part.bound
    settleLosses(part, below - others)
    losses = outOfWork() ? IMPOSSIBLE : others + part.bound
  }
  if (closed !== NO_TRAPS && losses > 0 && !trapped && !outOfWork()) closeAfterLoss(after, closed)
  release(top)
  return losses
}

function trapsHold(here: Position): bool {
  return rules !== STRICT && !width && here.table.cells !== 0
}

/** Whether a large pool cannot be won in three. Most likely every guess must be tried, so they are not ranked or narrowed. */
function isTrapped(position: Position): bool {
  if (position.guessesLeft !== 3 || position.size < SELDOM_WON_IN_THREE || rules === STRICT || width)
    return false
  const here = preparedWithCells(position)
  if (!trapsHold(here)) return false
  const closed = trappedColumns(here)
  for (let column = 0; column < here.table.columns && !outOfWork(); column++)
    if (!closed[column] && lossesAfter(here, column, here.table.words[column], here.size, 1, closed) === 0)
      return false
  return true
}

/** When `choosing`, the first of equal guesses must win, so none is passed over for another that is only as good. */
function searchLosses(position: Position, here: Position, below: i32, choosing: bool): void {
  const most = mostSingledOut(here)
  position.bound = max(position.bound, familyLosses(here, most))
  if (position.bound >= below) return
  const ranking = rankGuesses(here, IMPOSSIBLE)
  const count = width ? min(width, ranking.count) : ranking.count
  const mostParts = partsAt(here, ranking, 0)
  const start = stretchStart
  const length = stretchLength
  let closed = NO_TRAPS
  let best = below
  let choice = -1
  for (let i = 0; i < count && !outOfWork(); i++) {
    const floor = lossFloor(here.size, here.guessesLeft, partsAt(here, ranking, i), mostParts)
    if (best <= max(position.bound, floor)) break
    if (most && !choosing && familyLosses(here, singledOutFrom(here, most, ranking, i)) >= best) continue
    // Most pools are won by the first guess, and need no traps.
    if (trapsHold(here) && best === 1 && i > 0 && closed === NO_TRAPS)
      closed = here.guessesLeft === 3 ? trappedColumns(here) : zeros<u8>(here.table.stride)
    const column = ranking.columns[i]
    if (closed !== NO_TRAPS && closed[column]) continue
    if (here.size >= FOLLOWED_FROM) enterGuess(start, length, i, count)
    const losses = lossesAfter(here, column, here.table.words[column], mostParts, best, closed)
    if (losses >= best) continue
    best = losses
    choice = here.table.words[column]
  }
  if (best < below) position.settle(best, choice)
  else position.bound = below
}

/** Settles a position that has been opened, or raises its bound to the cut-off. */
export function settleLosses(position: Position, below: i32): void {
  const top = mark()
  if (position.guessesLeft === 2) countMostParts(position, below)
  else if (below === 1 && !width && hasHopelessFamily(position)) position.bound = 1
  else if (below === 1 && isTrapped(position)) position.bound = 1
  else searchLosses(position, preparedForSearch(position), below, false)
  release(top)
  if (!outOfWork()) remember(position)
}

/** Whether some game must be lost. It leaves the position's own bound as it was. */
export function mustLose(position: Position): bool {
  const top = mark()
  const copy = position.copy()
  openLosses(copy, copy.size)
  if (!copy.exact && copy.bound === 0) settleLosses(copy, 1)
  release(top)
  return copy.bound > 0
}

function mostTellingPoolWord(position: Position): i32 {
  let best = 0
  let fewest = position.size
  for (let i = 0; i < position.size && fewest > 0; i++) {
    const shared = sharedPatterns(position, i, fewest)
    if (shared < fewest) best = i
    fewest = min(fewest, shared)
  }
  return position.wordAt(best)
}

/** Gives the position its choice, and returns it in the table that its parts were searched in. */
export function chooseForWins(position: Position): Position {
  // At the last guess only a pool word can win. Past it, playing on with them is quick and always legal.
  if (needsNoChoice(position)) position.choice = mostTellingPoolWord(position)
  if (poolWordsSuffice(position)) return position
  openLosses(position, position.size)
  const known = position.exact
  if (position.guessesLeft === 2) {
    takeMostParts(position, known ? position.bound + 1 : IMPOSSIBLE)
    return position
  }
  const here = preparedForSearch(position)
  // Asking first for no losses spares a tree that has none the far longer search for the fewest.
  if (position.bound === 0) searchLosses(position, here, 1, true)
  if (position.bound > 0) searchLosses(position, here, known ? position.bound + 1 : IMPOSSIBLE, true)
  return here
}
