import { expect, it } from 'vitest'
import { draftExperiment } from '../../../src-main/lab/run/experiments'
import { plan } from '../../../src-main/lab/run/plan'
import { serve } from '../../../src-main/worker/serve'
import { testLab } from '../lab'

// Random play varies more than usual on short words, and less on long ones.
it.each([
  [2, 0.08],
  [9, 0.02],
])('forecasts the games for a precision from its first round, at %i letters', async (length, precision) => {
  const [{ setup, dictionary }] = await draftExperiment(testLab().lab, {
    strategies: ['random'],
    dictionaries: [{ answers: 'everyday', top: 100 }],
    lengths: [length],
    precision,
    seed: 1,
  })
  const run = plan(setup, dictionary)
  const totals = []
  for (let round = [...run.wanted()]; round.length > 0; round = [...run.wanted()]) {
    for (const { key, task, input } of round)
      run.absorb(key, (await serve({ task, input, dictionary, memory: 0 })).value)
    totals.push(run.advance().total)
  }
  const { games } = run.finish().summary.figures
  expect(totals.at(-1)).toBe(games)
  expect(totals[0] / games).toBeGreaterThan(0.7)
  expect(totals[0] / games).toBeLessThan(1.4)
})
