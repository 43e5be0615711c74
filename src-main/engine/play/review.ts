import type { Dictionary } from '@shared/dictionary'
import { isWin, type Clue } from '@shared/pattern'
import type { Review, ReviewRow } from '@shared/play/review'
import type { Rules } from '@shared/rules'
import { Judge, valueOfStart, type Question, type Valuation } from './judge'

export interface PlayedGame {
  rules: Rules
  limit: number
  /** Legal, and scored against the answer. */
  clues: Clue[]
  answer: string
}

/** Seconds of work for a whole game, besides its start. A question may take half of what is left. */
const SECONDS = 2.4
const WORDS_SHOWN = 12

type Ask = (question: Question) => Valuation
type Choice = Pick<ReviewRow, 'expected' | 'best' | 'cost' | 'proven' | 'guarantee' | 'safe'>

/** A guess against the best that could have been played in its place. */
function judgeChoice(ask: Ask, clues: Clue[], limit: number, guess: string): Choice {
  let best = ask({ clues, limit })
  const hopeless = best.guarantee === 'impossible'
  const played =
    best.guess === guess && best.proven ? best : ask({ clues, guess, limit: hopeless ? undefined : limit })
  const guarantee = hopeless ? 'impossible' : played.guarantee
  const safe = best.guarantee === 'certain' && guarantee !== 'certain' ? best.guess : undefined
  // A gamble can be quicker on average than the best safe guess. Then both are judged without the limit.
  if (safe && played.mean <= best.mean) best = ask({ clues })
  const proven = best.proven && played.proven
  // A width-limited search may have passed over the guess, or found no certain win where the guess has one.
  if (played.mean <= best.mean || (guarantee === 'certain' && best.guarantee !== 'certain')) best = played
  return { expected: best.mean, best: best.guess, cost: played.mean - best.mean, proven, guarantee, safe }
}

/** Grades each guess. Every position has one value, shared by the rows around it, so the figures add up exactly. */
export function review(dictionary: Dictionary, { rules, limit, clues, answer }: PlayedGame): Review {
  const judge = new Judge(dictionary, rules)
  const least = SECONDS / 8 / Math.max(6, clues.length)
  const ask: Ask = (question) =>
    question.clues.length === 0 && !question.guess
      ? valueOfStart(judge, question.limit)
      : judge.value(question, Math.max(least, (SECONDS - judge.spent) / 2))

  const choices = clues.map(({ guess }, turn) => judgeChoice(ask, clues.slice(0, turn), limit, guess))
  const stillNeeded = isWin(clues.at(-1)!.pattern) ? 0 : ask({ clues, limit }).mean
  const positions = [judge.positionAfter([]), ...judge.positionAfter(clues).clues]
  const rows = clues.map((clue, turn) => {
    const [before, { pool, widened, lexicon }] = positions.slice(turn)
    const { expected, cost } = choices[turn]
    return {
      ...clue,
      ...choices[turn],
      luck: expected + cost - 1 - (choices[turn + 1]?.expected ?? stillNeeded),
      before: before.pool.length,
      remaining: pool.length,
      widened: widened && !before.widened,
      pool: pool.slice(0, WORDS_SHOWN).map((word) => lexicon.text(word)),
    }
  })
  return { answer, limit, expected: rows[0].expected, stillNeeded, rows }
}
