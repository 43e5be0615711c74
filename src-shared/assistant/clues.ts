import type { Dictionary } from '../dictionary/dictionary'
import { capitals } from '../basics/letters'
import { feedbackOf, kindOfPattern } from '../game/feedback'
import { fits, score, type Clue, type Pattern } from '../game/pattern'
import { plural } from '../basics/format'
import { nounBySpelling } from '../dictionary/generated'

/** Other colours for one row. */
export interface Correction extends Clue {
  /** From 1. */
  row: number
  /** Among several boards, from 0. */
  board?: number
  /** What changes, in words. */
  change: string
  /** The answers that would then fit, and the other allowed words. */
  answers: number
  others: number
}

/** Why no word fits some clues. */
export interface Trouble {
  /** The row at which the words run out, from 1. */
  row: number
  /** Among several boards, the one that no word fits, from 0. */
  board?: number
  message: string
  /** The likeliest first. */
  corrections: Correction[]
}

const MOST_CORRECTIONS = 6

const mendedOf = (clue: Clue): Pattern => kindOfPattern(clue.pattern).mended?.(clue) ?? clue.pattern

/** Why no word at all, in any dictionary, gives a clue; nothing when one could. */
export const whyImpossible = (clue: Clue): string | undefined =>
  kindOfPattern(clue.pattern).whyImpossible?.(clue)

/** For each row, the colours that it would have against the words that fit all the other rows, counted. */
function nearMisses(words: readonly string[], clues: readonly Clue[]): Map<Pattern, number>[] {
  const counts = clues.map(() => new Map<Pattern, number>())
  for (const word of words) {
    const misses = (clue: Clue): boolean => !fits(clue, word)
    const row = clues.findIndex(misses)
    if (row < 0 || clues.slice(row + 1).some(misses)) continue
    const pattern = score(clues[row].guess, word, feedbackOf(clues[row].pattern))
    counts[row].set(pattern, (counts[row].get(pattern) ?? 0) + 1)
  }
  return counts
}

/** The changes of one tile, or of a yellow's place, that leave words. Those that leave answers come first. */
export function findCorrections(
  { answers, guesses }: Pick<Dictionary, 'answers' | 'guesses'>,
  clues: readonly Clue[],
): Correction[] {
  const [ofAnswers, ofGuesses] = [nearMisses(answers, clues), nearMisses(guesses, clues)]
  const corrections = clues.flatMap((clue, k) =>
    [...new Set([mendedOf(clue), ...kindOfPattern(clue.pattern).slips(clue.pattern)])]
      .filter((pattern) => ofGuesses[k].has(pattern))
      .map((pattern) => {
        const answers = ofAnswers[k].get(pattern) ?? 0
        const others = ofGuesses[k].get(pattern)! - answers
        return {
          row: k + 1,
          guess: clue.guess,
          pattern,
          change: kindOfPattern(clue.pattern).describeSlip(clue, pattern),
          answers,
          others,
        }
      }),
  )
  const moves = ({ row, pattern }: Correction): number => Number(pattern === mendedOf(clues[row - 1]))
  return corrections
    .sort((a, b) => moves(b) - moves(a) || b.answers - a.answers || b.others - a.others)
    .slice(0, MOST_CORRECTIONS)
}

/** Explains clues that no allowed word fits. `emptiedBy` is the row, from 1, after which none was left. */
export function explainTrouble(
  dictionary: Pick<Dictionary, 'answers' | 'guesses' | 'spelling'>,
  clues: readonly Clue[],
  emptiedBy: number,
): Trouble {
  const corrections = findCorrections(dictionary, clues)
  const row = clues.findIndex(whyImpossible) + 1 || emptiedBy
  const clue = clues[row - 1]
  const noun = nounBySpelling(dictionary.spelling)
  const named = `${capitals(clue.guess)} ${clue.pattern}`
  const [why, mended] = [whyImpossible(clue), mendedOf(clue)]
  if (why) {
    const likely = mended !== clue.pattern && !whyImpossible({ ...clue, pattern: mended })
    const remedy = likely ? `You probably meant ${mended}.` : 'Check its colours.'
    return { row, message: `No ${noun} can give row ${row}, ${named}: ${why}. ${remedy}`, corrections }
  }
  const cause = `No ${noun} in the dictionary fits row ${row}, ${named}${row > 1 ? ', and the rows before it' : ''}.`
  const remedy =
    corrections.length > 0
      ? 'One tile may have the wrong colour.'
      : 'No change of one tile would help: check the guesses, or choose a larger dictionary.'
  return { row, message: `${cause} ${remedy}`, corrections }
}

export const wordsLeftBy = ({ answers, others }: Correction): string =>
  answers > 0 ? plural(answers, 'answer') : `${plural(others, 'word')} outside the answer list`

export const printCorrection = (correction: Correction): string =>
  `${correction.board === undefined ? 'Row' : `Board ${correction.board + 1}, row`} ${correction.row} as ${correction.guess}:${correction.pattern}, with ${correction.change}, leaves ${wordsLeftBy(correction)}.`
