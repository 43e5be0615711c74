import type { Dictionary } from '@shared/dictionary/dictionary'
import { cluesByBoard } from '@shared/game/boards'
import { wins, type Clue } from '@shared/game/pattern'
import type { Rules } from '@shared/game/rules'
import { gameOf, type Variation } from '@shared/game/variants'
import { sum } from '@shared/statistics/intervals'
import type { ReviewRow } from '@shared/review/review'
import type { Word } from '../kernel/kernel'
import { lexiconOf } from '../kernel/lexicon'
import { valuerAgainstAdversary } from '../valuer/adversary'
import { valuerOfBoards } from '../valuer/boards'
import { likelihoodOf, type Likelihood, type Prior } from '../valuer/likelihood'
import type { Position } from '../position/position'
import { familiarCandidates, familiarity } from './familiar'
import { Valuer, type Question, type Valuation } from '../valuer/valuer'
import { positionOf } from './replay'

export interface PlayedGame extends Variation {
  rules: Rules
  limit: number
  /** Legal, and scored against the answer. */
  clues: Clue[]
  /** A word for each board, or the one that an adversary was left to claim. */
  answer: string
}

/** Guesses from `from` up to `to`, counted from 0. */
export interface Turns {
  from: number
  to: number
}

export interface JudgedTurns {
  /** A guess's luck also needs the value of the next position, which another worker may have. */
  rows: Omit<ReviewRow, 'luck' | 'hinted' | 'ignored'>[]
  /** Where the last of these turns ends an unsolved game, the mean guesses that it still needed; else 0. */
  stillNeeded: number
  /** Whether the best play is one that keeps to the limit. */
  heedsLimit: boolean
}

/** Seconds of work for some turns, besides the start. A question may take half of what is left. */
const SECONDS = 1.6
/** And for the familiar words of one turn. */
const SECONDS_FOR_FAMILIAR = 0.25
const WORDS_SHOWN = 12

/** About one turn. Without `seconds`, it takes its share of what is left. */
type Ask = (question: Question, seconds?: number) => Valuation
type Choice = Pick<ReviewRow, 'expected' | 'best' | 'cost' | 'proven' | 'guarantee' | 'safe'>

/** The guess that led to a position, against the best that could have been played in its place. */
function judgeChoice(ask: Ask, { lexicon, guess }: Position, limit?: number): Choice {
  let best = ask({ limit })
  const hopeless = best.guarantee === 'impossible'
  const played =
    best.guess === guess && (best.proven || best.settled)
      ? best
      : ask({ guess, limit: hopeless ? undefined : limit })
  const guarantee = hopeless ? 'impossible' : played.guarantee
  const safe = best.guarantee === 'certain' && guarantee !== 'certain' ? lexicon.text(best.guess) : undefined
  // A gamble can be quicker on average than the best safe guess. Then both are judged without the limit.
  if (safe && played.mean <= best.mean) best = ask({})
  const proven = best.proven && played.proven
  // A width-limited search may have passed over the guess, or found no certain win where the guess has one.
  if (played.mean <= best.mean || (guarantee === 'certain' && best.guarantee !== 'certain')) best = played
  const cost = played.mean - best.mean
  return { expected: best.mean, best: lexicon.text(best.guess), cost, proven, guarantee, safe }
}

/** Past this many words, a search short enough to run at every turn could prove nothing. */
const MOST_FOR_A_GUARANTEE = 300

function doubtAt({ lexicon, pool, fits }: Position, likelihood: Likelihood): ReviewRow['doubt'] {
  if (pool.length > 1 || fits.length === 1) return undefined
  const chances = likelihood.chancesOf(fits)
  return {
    rival: lexicon.text(chances.find(({ word }) => word !== pool[0])!.word),
    chance: chances.find(({ word }) => word === pool[0])!.chance,
  }
}

/** Past this many words, each candidate takes long to value, and they differ little. */
const MOST_FOR_SEVERAL = 300

/** Where the best guess is an obscure word: the best that most people know, which may be the one played. */
function bestFamiliar(
  boards: readonly Position[],
  row: Choice & Clue & { before: number },
  isFamiliar: (word: Word) => boolean,
  meanWith: (guess: Word, seconds: number) => number,
): ReviewRow['familiar'] {
  const [{ lexicon }] = boards
  if (row.best === row.guess || row.before === boards.length || isFamiliar(lexicon.word(row.best)))
    return undefined
  const played = lexicon.word(row.guess)
  const candidates = familiarCandidates(boards, isFamiliar).slice(
    0,
    row.before > MOST_FOR_SEVERAL ? 1 : undefined,
  )
  const valued = candidates
    .filter((word) => word !== played)
    .map((word) => ({
      word: lexicon.text(word),
      cost: Math.max(0, meanWith(word, SECONDS_FOR_FAMILIAR / candidates.length) - row.expected),
    }))
  if (isFamiliar(played)) valued.unshift({ word: row.guess, cost: row.cost })
  return valued.toSorted((a, b) => a.cost - b.cost).at(0)
}

export function judgeTurns(
  dictionary: Dictionary,
  game: PlayedGame,
  { from, to }: Turns,
  prior: Prior = {},
): JudgedTurns {
  const { rules, clues } = game
  const { boards, hidden } = gameOf(game)
  const lexicon = lexiconOf(dictionary, game.feedback, game.commutative)
  const likelihood = likelihoodOf(lexicon, prior)
  const odds = hidden > 0 ? dictionary.weights && likelihood.odds : undefined
  const valuer = new Valuer(odds)
  // By weight, keeping to the limit would bend the play to words that are almost never picked.
  const heedsLimit = hidden === 1 && !odds
  const limit = heedsLimit ? game.limit : undefined
  const least = SECONDS / 6 / Math.max(6, clues.length)

  const start = positionOf({ lexicon, rules }, [])
  const lines = cluesByBoard(clues, boards).map((own) => [
    start,
    ...positionOf({ lexicon, rules }, own, start).clues,
  ])
  const openAt = (turn: number): Position[] =>
    lines.flatMap((line) => (turn < line.length && line[turn].code !== lexicon.win ? line[turn] : []))
  const againstAdversary = valuerAgainstAdversary(lines[0])

  function askerAt(turn: number): Ask {
    const [position, ...others] = openAt(turn)
    if (hidden === 0) return ({ guess }) => againstAdversary(position, guess)
    if (others.length > 0) {
      const value = valuerOfBoards([position, ...others], odds?.weights)
      return ({ guess }) => value(guess)
    }
    return (question, seconds = Math.max(least, (SECONDS - valuer.spent) / 2)) =>
      turn === 0 && question.guess === undefined
        ? valuer.valueOfStart(position, question.limit)
        : valuer.value(position, question, seconds)
  }

  const guaranteeOf = ([position, ...others]: Position[], guess: Word): ReviewRow['guarantee'] =>
    hidden === 0 || others.length > 0 || position.pool.length > MOST_FOR_A_GUARANTEE
      ? 'unknown'
      : valuer.guarantee(position, { limit: game.limit, guess }, least)

  const rows = clues.slice(from, to).map((clue, k) => {
    const turn = from + k
    const open = openAt(turn)
    const each = lines.map((line) => line.at(turn + 1))
    const after = each.filter((board) => board !== undefined)
    const [{ pool, guess }] = after
    const shown = boards > 1 ? [] : odds ? likelihood.chancesOf(pool).map(({ word }) => word) : pool
    return {
      ...clue,
      ...judgeChoice(askerAt(turn), after[0], limit),
      ...(!heedsLimit && { guarantee: guaranteeOf(open, guess) }),
      before: sum(open.map(({ pool }) => pool.length)),
      remaining: sum(after.map(({ pool }) => pool.length)),
      ...(boards > 1 && { left: each.map((board) => board?.pool.length ?? null) }),
      widened: after.some(({ widened }, board) => widened && !open[board].widened),
      doubt: hidden > 0 && open.length === 1 ? doubtAt(open[0], likelihood) : undefined,
      pool: shown.slice(0, WORDS_SHOWN).map((word) => lexicon.text(word)),
    }
  })
  const stillNeeded = to === clues.length && !wins(clues[to - 1]) ? askerAt(to)({ limit }).mean : 0

  // These come last, so that the work on them changes no other figure.
  const isFamiliar = familiarity(lexicon, likelihood.english ? prior.english : undefined)
  const withFamiliar = rows.map((row, k) => {
    const ask = askerAt(from + k)
    const meanWith = (guess: Word, seconds: number): number => ask({ limit, guess }, seconds).mean
    return { ...row, familiar: bestFamiliar(openAt(from + k), row, isFamiliar, meanWith) }
  })
  return { rows: withFamiliar, stillNeeded, heedsLimit }
}
