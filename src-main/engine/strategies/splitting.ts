import { sum } from '@shared/statistics/intervals'
import type { Metric, Word } from '../kernel/kernel'
import { ExpectedGuesses } from './expected-guesses'
import type { Position } from '../position/position'
import { bestLegalSplit, bestSplit } from './best'
import type { StrategyFunctions } from './chooser'
import { ENTROPY, EXPECTED_SIZE, LARGEST_PART, MOST_PARTS } from './metrics'

type From = 'any' | 'pool'

const bestFrom = (position: Position, metric: Metric, from: From, weights?: number[]): Word =>
  from === 'any'
    ? bestLegalSplit(position, metric, weights)
    : bestSplit(position, position.pool, metric, { weights })

const bySize =
  (metric: Metric, from: From) =>
  (position: Position): Word =>
    bestFrom(position, metric, from)

/** A part's size is the sum of its words' weights, scaled so that a pool word weighs 1 on average. */
const byWeight =
  (metric: Metric, from: From) =>
  (position: Position): Word => {
    const { lexicon, pool } = position
    const total = sum(pool.map((word) => lexicon.weight(word)))
    // A widened pool has no weight, so every guess ties.
    if (total === 0) return pool[0]
    const weights = pool.map((word) => (lexicon.weight(word) / total) * pool.length)
    return bestFrom(position, metric, from, weights)
  }

export const splitting = {
  entropy: ({ from, weighted }) => (weighted ? byWeight : bySize)(ENTROPY, from),
  'expected-size': ({ from, weighted }) => (weighted ? byWeight : bySize)(EXPECTED_SIZE, from),
  'worst-case': ({ from }) => bySize(LARGEST_PART, from),
  'most-parts': ({ from }) => bySize(MOST_PARTS, from),
  'expected-guesses'(_options, lexicon) {
    const odds = new ExpectedGuesses(lexicon)
    return (position) => odds.best(position)
  },
  'maximum-split': () => bySize(EXPECTED_SIZE, 'pool'),
} satisfies Partial<StrategyFunctions>
