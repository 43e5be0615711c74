import { OUT_OF_WORK, type Question, type Search, type Solution } from '../optimal/question'

/** A given guess leaves only its parts to search, so its proof is far more often within reach. */
const SHARE_FOR_A_QUICK_PROOF = { anyGuess: 0.05, givenGuess: 0.25 }
const NARROWEST = 1
const WIDER = [4, 12, 50]

export interface Found {
  /** The best that was found, if any was. */
  solution?: Solution
  /** Whether nothing better exists; without a solution, that the limit cannot be guaranteed. */
  proven: boolean
  /** Of the search that found it, where that is not proven. */
  width?: number
}

/**
 * The best play that this much work can find. The search is widened step by step until it is a proof
 * or the work runs out, or it is wide `enough`. The narrowest search is always finished,
 * however long it takes.
 */
export function bestFound(
  search: Search,
  question: Omit<Question, 'width'>,
  work: number,
  enough = Infinity,
): Found {
  const end = search.work + work
  // Most positions are small, and a proof of one is quicker than the steps towards it.
  const share = SHARE_FOR_A_QUICK_PROOF[question.guess === undefined ? 'anyGuess' : 'givenGuess']
  const quick = enough === Infinity ? search.solveWithin(work * share, question) : OUT_OF_WORK
  if (quick !== OUT_OF_WORK) return { solution: quick, proven: true }

  let solution = search.solve({ ...question, width: NARROWEST })
  let widest: number | undefined = NARROWEST
  for (const width of [...WIDER, undefined]) {
    const better = search.solveWithin(end - search.work, {
      ...question,
      width,
      below: solution?.total ?? question.below,
    })
    if (better === OUT_OF_WORK) return { solution, proven: false, width: widest }
    if (better) [solution, widest] = [better, width]
    if (solution && width === enough) return { solution, proven: false, width: widest }
  }
  return { solution, proven: true }
}
