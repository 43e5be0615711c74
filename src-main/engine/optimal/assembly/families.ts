// A family is a set of words that differ in one place, such as -IGHT. A tree for a pool also wins
// every family within it, so a family that cannot be won condemns the pool, and is far quicker to search.
import { mark, release, slice, zeros } from './arena'
import { fingerprint, OF_FAMILY } from './fingerprints'
import { foundExcesses } from './found'
import { beginLabels, labelOf } from './labels'
import { recall, remember } from './memo'
import { tryPoolWords } from './pool-words'
import { emptyPosition, IMPOSSIBLE, keyOf, Position, width } from './position'
import { preparedForFamily } from './prepare'
import { rankGuesses, Ranking, scanCrediting } from './scan'
import { split } from './split'
import { byTiles, differences, length, letterAt, NORMAL, rules } from './words'
import { outOfWork, spend } from './work'

/** A smaller family is searched in no time. */
const SMALLEST_BOUNDED = 6

function isFamily(position: Position): bool {
  let places = 0
  for (let i = 1; i < position.size && popcnt(places) < 2; i++)
    places |= differences(position.wordAt(0), position.wordAt(i))
  return popcnt(places) === 1 && byTiles
}

/**
 * A guess singles out the words of a family whose odd letter it has, and leaves all the others together. This is
 * the most that any guess singles out, now or later. It is 0 for a pool that is no family. The pool must be prepared.
 */
export function mostSingledOut(here: Position): i32 {
  if (here.size < SMALLEST_BOUNDED || !isFamily(here)) return 0
  return here.size - foundExcesses[scanCrediting(here, IMPOSSIBLE, 0) - 1]
}

/**
 * The same, for the trees that start with a guess of the ranking. Where every guess stays legal, it never hurts to play
 * a family's guesses in falling order of what they single out, so no later one need do more than the first.
 */
export function singledOutFrom(here: Position, most: i32, ranking: Ranking, index: i32): i32 {
  if (most === 0 || rules !== NORMAL || width) return most
  for (let i = 0; i < here.size; i++) if (here.pool[i] === ranking.columns[index]) return 1
  return here.size - ranking.excesses[index]
}

/** The games of a family that must be lost: each guess but the last singles out a few words, and the last wins one. */
export function familyLosses(here: Position, singledOut: i32): i32 {
  return singledOut ? max(0, here.size - 1 - min(here.guessesLeft - 1, here.size) * singledOut) : 0
}

/** A family's total if, at every turn, some guess could single out so many. */
export function familyTotal(here: Position, singledOut: i32): i32 {
  if (singledOut === 0) return 0
  if (familyLosses(here, singledOut) > 0) return IMPOSSIBLE
  const top = mark()
  const totals = zeros<i32>(here.size + 1)
  for (let size = 1; size <= here.size; size++) {
    const probed = min(singledOut, size)
    totals[size] = size + min(totals[size - 1], probed + totals[size - probed])
  }
  release(top)
  return totals[here.size]
}

function someGuessWins(family: Position): bool {
  const here = preparedForFamily(family)
  const most = mostSingledOut(here)
  if (familyLosses(here, most) > 0) return false
  const ranking = rankGuesses(here, IMPOSSIBLE)
  for (let i = 0; i < ranking.count; i++) {
    if (familyLosses(here, singledOutFrom(here, most, ranking, i)) > 0) continue
    const top = mark()
    const column = ranking.columns[i]
    // A part with no more words than guesses is won by playing them in turn.
    const after = split(here, column, here.table.words[column], here.guessesLeft)
    if (after.count === 0 || canBeWon(after.parts[0])) return true
    release(top)
  }
  return false
}

/** When the work runs out, the family has the benefit of the doubt. */
function canBeWon(family: Position): bool {
  tryPoolWords(family)
  if (!family.exact) {
    family.key = i64x2.add(keyOf(family), fingerprint(OF_FAMILY, 0))
    recall(family)
  }
  if (!family.exact && !outOfWork()) {
    const top = mark()
    family.settle(someGuessWins(family) ? family.floor : IMPOSSIBLE, -1)
    release(top)
    remember(family)
  }
  return family.bound < IMPOSSIBLE
}

function hashWithout(word: i32, skipped: i32): i32 {
  let hash = 0
  for (let place = 0; place < length; place++)
    hash = hash * 257 + select(0, letterAt(word, place), place === skipped)
  return hash
}

function familyOf(position: Position, first: i32, place: i32, most: i32): Position {
  const family = emptyPosition(position.table, most, position.guessesLeft, position.played)
  family.legal = position.legal
  for (let i = first; i < position.size; i++) {
    if ((differences(position.wordAt(first), position.wordAt(i)) & ~(1 << place)) === 0)
      family.pool[family.size++] = position.pool[i]
  }
  return family
}

export function hopelessFamily(position: Position): Position | null {
  const size = position.size
  if (size <= position.guessesLeft || !byTiles) return null
  const labels = slice<i32>(size)
  let hopeless: Position | null = null
  for (let place = 0; place < length && !hopeless; place++) {
    const members = zeros<i32>(size)
    beginLabels(size)
    for (let i = 0; i < size; i++) {
      labels[i] = labelOf(hashWithout(position.wordAt(i), place))
      members[labels[i]] += 1
    }
    for (let i = 0; i < size && !hopeless; i++) {
      const count = members[labels[i]]
      members[labels[i]] = 0
      if (count <= position.guessesLeft) continue
      const family = familyOf(position, i, place, count)
      if (!canBeWon(family)) hopeless = family
    }
  }
  spend(20.0 * size * length)
  return hopeless
}

export function hasHopelessFamily(position: Position): bool {
  const top = mark()
  const found = hopelessFamily(position) !== null
  release(top)
  return found
}
