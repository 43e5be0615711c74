import { combineHalfWidths, halfWidth, meanOf } from './intervals'

/** The verdict on two sets of games. Everything that says who is ahead has it from `gapOf`. */
export interface Gap {
  /** The guesses a game that the second needs beyond the first. */
  difference: number
  /** The half-width of its 95% interval: 0 when exact, and null where the games are too few to give one. */
  ci95: number | null
  /** Whether it is more than chance could explain. If not, it is a tie or too close to call. */
  clear: boolean
}

/** Expectations are sums of fractions, so two equal ones may differ in their last digits. */
export const ROUNDING = 1e-9

/** To be better in five games running happens by chance more than one time in twenty. */
export const FEWEST_TO_CALL = 6

/** The interval of a few games is wider than the scores can be, and tells a reader nothing. */
export const worthShowing = (ci95: number | null, games: number): number | null =>
  games >= FEWEST_TO_CALL ? ci95 : null

/** `games` is how many it rests on, where they stand for others that might have been played. */
export function gapOf(difference: number, ci95: number | null, games = Infinity): Gap {
  return {
    difference,
    // Some games with one difference do not show that every game would have it.
    ci95: games === Infinity || ci95! > ROUNDING ? ci95 : null,
    clear: games >= FEWEST_TO_CALL && ci95 !== null && Math.abs(difference) > ci95 + ROUNDING,
  }
}

export const isTie = ({ difference }: Pick<Gap, 'difference'>): boolean => Math.abs(difference) < ROUNDING

/** Scores on the same puzzles. A hard puzzle is hard for both, so the interval comes from the differences. */
export function pairedGap(first: readonly number[], second: readonly number[]): Gap {
  const differences = first.map((score, k) => second[k] - score)
  return gapOf(meanOf(differences), halfWidth(differences), differences.length)
}

type Measured = { mean: number; ci95: number | null }

/** Only for games that cannot be paired: each side brings its own error. */
export const unpairedGap = (first: Measured, second: Measured, games?: number): Gap =>
  gapOf(second.mean - first.mean, combineHalfWidths(first.ci95, second.ci95), games)
