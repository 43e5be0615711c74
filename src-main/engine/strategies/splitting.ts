import { sum } from '@shared/statistics'
import { bestLegalSplit, bestSplits, lowest, otherGuesses } from '../best'
import type { Metric, Word } from '../kernel/kernel'
import { entropyCost, LARGEST_PART, MOST_PARTS, squareCost } from '../metrics'
import type { Position } from '../position'
import type { StrategyFunctions } from './chooser'

type From = 'any' | 'pool'

const bySize =
  (metric: Metric, from: From) =>
  (position: Position): Word =>
    from === 'any' ? bestLegalSplit(position, metric) : bestSplits(position, position.pool, metric)[0]

/** A part's size is the sum of its words' weights, scaled so that a pool word weighs 1 on average. */
const byWeight =
  (cost: (size: number) => number, from: From) =>
  (position: Position): Word => {
    const { lexicon, pool } = position
    const total = sum(pool.map((word) => lexicon.weight(word)))
    const weights = pool.map((word) => (total > 0 ? (lexicon.weight(word) / total) * pool.length : 0))
    const score = lexicon.kernel.weightedScorer(pool, weights, cost)
    const poolWord = lowest(pool, score)
    if (from === 'pool' || lexicon.kernel.partition(pool, poolWord).length === pool.length) return poolWord
    return lowest([poolWord, ...otherGuesses(position)], score)
  }

export const splitting = {
  entropy: ({ from, weighted }) => (weighted ? byWeight : bySize)(entropyCost, from),
  'expected-size': ({ from, weighted }) => (weighted ? byWeight : bySize)(squareCost, from),
  'worst-case': ({ from }) => bySize(LARGEST_PART, from),
  'most-parts': ({ from }) => bySize(MOST_PARTS, from),
  'maximum-split': () => bySize(squareCost, 'pool'),
} satisfies Partial<StrategyFunctions>
