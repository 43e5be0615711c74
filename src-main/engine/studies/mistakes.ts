import { printClue, type Clue } from '@shared/game/pattern'
import { CUT_OFF } from '@shared/game/rules'
import type { Mistake, Mistakes } from '@shared/present/runs/mistakes'
import type { Move } from '@shared/jobs/run'
import { sum } from '@shared/statistics/intervals'
import type { Word } from '../kernel/kernel'
import { ExpectedGuesses } from '../strategies/expected-guesses'
import { cluesOf } from '../strategies/searched'
import { describeGuess } from '../walk/advice'
import type { Player } from '../walk/player'
import { positionAfter } from '../walk/trace'
import type { Position } from '../position/position'
import { Valuer } from '../valuer/valuer'

/** The seconds of work allowed at the start. A later position gets its share by size, and enough for a small proof. */
const SECONDS = { start: 2, least: 0.25 }
/** Of a guess. The search rounds the weights, so a smaller cost is no mistake. */
const TIE = 1e-6

/** About so many pieces are searched, each with a memo of its own, so no figure depends on who searched the others. */
const PIECES = 12

/** Roughly in proportion to the time that a position takes, which stops growing once its work runs out. */
const effortOf = ({ length }: readonly unknown[]): number => (length > 2 ? Math.min(length, 150) ** 2 : 0)

export interface Best {
  guess: Word
  total: number
  /** Whether it keeps to the limit. Where nothing does, it is the best with no limit. */
  safe: boolean
  proven: boolean
}

/** Positions, by their clues. One that follows another comes first, to leave its figures in the memo. */
export type Piece = Clue[][]

/** The best play in each of some positions, by `keyOf` their clues. */
export type Bests = Record<string, Best>

const keyOf = (clues: readonly Clue[]): string => clues.map(printClue).join()

function weighing({ lexicon }: Player): { odds?: ExpectedGuesses; weightOf(position: Position): number } {
  const { dictionary, answers } = lexicon
  if (!dictionary.weights) return { weightOf: ({ pool }) => pool.length }
  const odds = new ExpectedGuesses(lexicon)
  const scale = answers.length / odds.weigh(answers).total
  return { odds, weightOf: ({ pool }) => scale * odds.weigh(pool).total }
}

function positionsAfter(position: Position, move: Move): Position[] {
  const { lexicon, pool, turn } = position
  const parts = turn + 1 === CUT_OFF ? [] : lexicon.kernel.partition(pool, move.guess)
  return parts.flatMap(({ code, words }) => (code === lexicon.win ? [] : position.after(move, code, words)))
}

/** Every position in which a player has a choice: the start, and then its branches, the longest to search first. */
export function piecesOf(player: Player): Piece[] {
  const following = (position: Position): Position[] =>
    positionsAfter(position, player.move(position)).filter(({ pool }) => pool.length > 1)
  const branchOf = (position: Position): Position[] => [...following(position).flatMap(branchOf), position]
  const branches = following(player.start())
    .map(branchOf)
    .map((positions) => ({ positions, effort: sum(positions.map(({ pool }) => effortOf(pool))) }))
    .sort((a, b) => b.effort - a.effort)
  const share = sum(branches.map(({ effort }) => effort)) / PIECES
  const pieces: Piece[] = [[[]]]
  let filled = Infinity
  for (const { positions, effort } of branches) {
    if (filled > share) {
      pieces.push([])
      filled = 0
    }
    pieces.at(-1)!.push(...positions.map(cluesOf))
    filled += effort
  }
  return pieces
}

export function searchPiece(player: Player, piece: Piece, memory: number): Bests {
  const { odds, weightOf } = weighing(player)
  const valuer = new Valuer(odds, memory)
  const start = player.start()
  function bestAt(position: Position): Best {
    const seconds = Math.max(SECONDS.least, (SECONDS.start * position.pool.length) / start.pool.length)
    const { guess, mean, guarantee, proven } = valuer.search(position, { limit: player.play.limit }, seconds)
    const total = mean * weightOf(position)
    return { guess, total: odds ? total : Math.round(total), safe: guarantee === 'certain', proven }
  }
  return Object.fromEntries(piece.map((clues) => [keyOf(clues), bestAt(positionAfter(player, clues, start))]))
}

/** Walks a player's games against every answer, and holds each of its guesses against the best. */
export function findMistakes(player: Player, bests: Bests): Mistakes {
  const { lexicon, play } = player
  const { odds, weightOf } = weighing(player)
  const mistakes: Mistake[] = []
  let total = 0
  let proven = true

  function bestAt(position: Position): Best {
    const { pool, turn } = position
    if (pool.length > 1) return bests[keyOf(cluesOf(position))]
    return { guess: pool[0], total: weightOf(position), safe: turn < play.limit, proven: true }
  }

  function visit(position: Position): Best {
    const { pool } = position
    const move = player.move(position)
    const weight = weightOf(position)
    const played: Best = {
      guess: move.guess,
      total: weight,
      safe: position.turn < play.limit,
      proven: true,
    }
    total += weight
    for (const next of positionsAfter(position, move).map(visit)) {
      played.total += next.total
      played.safe &&= next.safe
      played.proven &&= next.proven
    }

    const found = bestAt(position)
    proven &&= found.proven
    // A search that was cut short can miss the guess that was played.
    const overlooked = played.safe === found.safe ? played.total <= found.total + TIE : played.safe
    // The same guess can differ in value where only some of its parts can keep to the limit.
    if (overlooked || found.guess === played.guess) return { ...played, proven: found.proven }
    mistakes.push({
      clues: cluesOf(position),
      poolSize: pool.length,
      weight,
      played: lexicon.text(played.guess),
      best: lexicon.text(found.guess),
      bestTotal: found.total,
      cost: played.total - found.total,
      risksLoss: found.safe && !played.safe,
      proven: found.proven && played.proven,
      likelier: odds && pool.includes(found.guess) && odds.weights[found.guess] > odds.weights[played.guess],
      splits: {
        played: describeGuess(position, move.guess),
        best: describeGuess(position, found.guess),
      },
    })
    return found
  }

  const bestTotal = visit(player.start()).total
  return {
    games: lexicon.answers.length,
    byWeight: odds !== undefined,
    total,
    bestTotal,
    proven,
    mistakes: mistakes.sort((a, b) => b.cost - a.cost),
  }
}
