import type { RecordSetup } from '@shared/jobs/record'
import { recordFigures } from '@shared/records/record'
import { runHeadline } from '@shared/present/verdict'
import { worthShowing } from '@shared/statistics/gap'
import type { PlanOf } from '../jobs/plan'

/** The games have been played already, so there is nothing to do but add them up. */
export function plan(setup: RecordSetup): PlanOf<'record'> {
  const { length } = setup.games
  return {
    wanted: () => [],
    absorb: () => {},
    advance: () => ({ done: length, total: length, unit: 'games' }),
    finish() {
      const figures = recordFigures(setup)
      return {
        summary: { headline: runHeadline({ ...figures, ci95: worthShowing(figures.ci95, length) }), figures },
        outcome: {},
      }
    },
  }
}

export const estimateSeconds = (): number => 0
