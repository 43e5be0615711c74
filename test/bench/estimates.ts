import { join, resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { NewJob } from '@shared/jobs/kinds'
import { describeEstimate } from '@shared/present/estimate'
import { estimate } from '../../src-main/lab/planners/estimate'
import type { Lab } from '../../src-main/lab/lab'
import { openLab } from '../../src-main/lab/open/open-lab'
import { draftMagic } from '../../src-main/lab/magic/magic'
import { draftOpeners } from '../../src-main/lab/openers/openers'
import { draftSearch } from '../../src-main/lab/optimal/searches'
import { draftExperiment } from '../../src-main/lab/run/experiments'
import type { SpawnWorker } from '../../src-main/worker/protocol'
import type { Bench } from './harness'
import { time, type Row } from './rows'

const FACTOR = 3
/** Below this an estimate says only "under a second". */
const BRIEF = 0.5
/** No job is given longer. */
const MOST_SECONDS = { brief: 6, full: 120 }

const list = (id: string, top?: number) => ({ answers: id, guesses: id, top })
const search = (input) => async (lab: Lab) => [await draftSearch(lab, input)]
const ranking = (input) => async (lab: Lab) => [await draftOpeners(lab, input)]
const run = (input) => (lab: Lab) => draftExperiment(lab, { seed: 1, ...input })

const JOBS: Record<string, (lab: Lab) => Promise<NewJob[]>> = {
  'search from SALET': search({ opener: ['salet'] }),
  'search from MOUND': search({ opener: ['mound'] }),
  'search from QAJAQ': search({ opener: ['qajaq'] }),
  'search from AUDIO, hard rules': search({ opener: ['audio'], rules: 'hard' }),
  'search at width 20': search({ width: 20 }),
  'search on everyday, 3 letters': search({ dictionary: list('everyday'), length: 3 }),
  'search on everyday, 4 letters, top 300': search({ dictionary: list('everyday', 300), length: 4 }),
  'search on everyday, top 700': search({ dictionary: list('everyday', 700) }),
  'search on everyday, 7 letters, top 1,000': search({ dictionary: list('everyday', 1000), length: 7 }),
  'search by weight on everyday, top 500': search({ dictionary: list('everyday', 500), weighted: true }),
  'search for a sure win within 5': search({ goal: 'any', limit: 5 }),
  'search for the most wins within 4 from RACED': search({ goal: 'wins', limit: 4, opener: ['raced'] }),
  'search for the safest play from CRANE': search({ goal: 'worst', opener: ['crane'] }),
  'search of Bulls and Cows': search({ variant: 'bulls-and-cows' }),
  'the best 3 openers, proven': ranking({ strategy: 'optimal', best: 3 }),
  'openers under hybrid': ranking({ strategy: 'hybrid' }),
  'openers under entropy': ranking({ strategy: 'entropy' }),
  'openers under most-parts, hard rules, top 1,000': ranking({
    strategy: 'most-parts',
    rules: 'hard',
    dictionary: list('everyday', 1000),
  }),
  'openers under random, 3 samples': ranking({ strategy: 'random', samples: 3, seed: 1 }),
  'pairs under hybrid': ranking({ strategy: 'hybrid', pairs: true }),
  'pairs under hybrid, hard rules': ranking({ strategy: 'hybrid', pairs: true, rules: 'hard' }),
  'random to within 0.04': run({ strategies: ['random'], precision: 0.04 }),
  'random to within 0.15 on everyday, 4 letters': run({
    strategies: ['random'],
    precision: 0.15,
    dictionaries: [list('everyday')],
    lengths: [4],
  }),
  'sage to within 0.08': run({ strategies: ['sage'], precision: 0.08 }),
  '300 samples of blind': run({ strategies: ['blind'], samples: 300 }),
  'random exactly, from LEAST': run({ strategies: ['random'], exact: true, openers: [['least']] }),
  'entropy on english, 9 letters': run({ dictionaries: [list('english')], lengths: [9] }),
  'magic words of english': async (lab) => [await draftMagic(lab, { dictionary: list('english') })],
}

const spawn: SpawnWorker = ({ reply, died }) => {
  const thread = new Worker(resolve('out/main/worker.cjs')).on('message', reply)
  thread.on('error', ({ message }) => died(message))
  return { post: (call) => thread.postMessage(call), kill: () => void thread.terminate() }
}

/** Nothing, where it was stopped too soon to tell. Each job has new workers, whose memos are empty. */
async function isRight(bench: Bench, name: string): Promise<boolean | undefined> {
  const lab = openLab({ home: join(bench.scratch, 'estimates'), spawn })
  try {
    const drafts = await JOBS[name](lab)
    const said = await estimate(lab, drafts)
    const expected = Math.max(BRIEF, said.seconds)
    const settled = said.atLeast ? expected + BRIEF : expected * FACTOR + BRIEF
    const most = MOST_SECONDS[bench.brief ? 'brief' : 'full']
    const start = performance.now()
    const jobs = await lab.queue.start(drafts)
    const timer = setTimeout(() => lab.queue.close(), 1000 * Math.min(most, settled))
    const ended = await lab.queue.finished(jobs).finally(() => clearTimeout(timer))
    if (settled > most && ended.some(({ state }) => state !== 'done')) return undefined
    const taken = (performance.now() - start) / 1000
    const ratio = Math.max(BRIEF, taken) / expected
    const right = said.atLeast ? ratio >= 1 : ratio <= FACTOR && ratio >= 1 / FACTOR
    if (!right) console.error(`  ${name}: said ${describeEstimate(said)}, took ${time(taken)}`)
    return right
  } finally {
    lab.close()
  }
}

export const estimates: Row[] = [
  {
    table: 'alone',
    work: 'Estimates within threefold',
    floor: '90%',
    async measure(bench) {
      const verdicts: (boolean | undefined)[] = []
      for (const name of Object.keys(JOBS)) verdicts.push(await isRight(bench, name))
      const [right, wrong] = [true, false].map(
        (each) => verdicts.filter((verdict) => verdict === each).length,
      )
      return { figures: [`${right} of ${right + wrong}`], met: right >= 0.9 * (right + wrong) }
    },
  },
]
