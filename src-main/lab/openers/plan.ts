import { rankOpeners, usualOrder } from '@shared/compare/openers'
import type { Dictionary } from '@shared/dictionary/dictionary'
import { headlineOf } from '@shared/jobs/figures'
import type { ChunkOf } from '@shared/jobs/kinds'
import { countPlayed, wordsOfOpener, type OpenerResult, type OpenersSetup } from '@shared/jobs/openers'
import type { Method, RunSetup } from '@shared/jobs/run'
import { playOf, settingsOf } from '@shared/jobs/settings'
import { formatMean } from '@shared/basics/format'
import { openerName, rankingHeadline } from '@shared/present/opener-verdicts'
import { WORK_PER_SECOND } from '../../engine/optimal/work'
import { fixedWork } from '../jobs/fixed-plan'
import { inTurn, type Step, type Work } from '../jobs/in-turn'
import { strayChunk, type PlanOf } from '../jobs/plan'
import type { Cost, Measuring } from '../jobs/planner'
import { searchOf } from '../optimal/goals'
import { estimateSeconds as runSeconds } from '../run/plan'
import { searchOfRun } from '../optimal/search-first'
import { PAIRS_PER_CHUNK, walkSize } from '../run/walk-size'
import { BestOpeners } from './best-openers'
import { allPairs, countScreened, screening } from './pairs'

/** A ranking plays each pool once, so a chunk of it holds several times the walks. */
const PAIRS_PER_RANKING_CHUNK = 6 * PAIRS_PER_CHUNK
const FEWEST_CHUNKS = 32
const MOST_CHUNKS = 2500
/** For one answer under one pair. Under normal rules, most pairs or most answers are passed over. */
const SCREENING_SECONDS = { normal: 2e-10, hard: 6e-10 }

/** The run whose games lie behind an opener's figures. */
export function runOfOpener(setup: OpenersSetup, opener: string[]): RunSetup {
  const { samples } = setup
  const method: Method = samples ? { kind: 'samples', samples } : { kind: 'once' }
  return { ...settingsOf(setup), opener, targets: { kind: 'all' }, method }
}

function secondsEach(setup: OpenersSetup): number {
  // Any word will do for the opener: it only spares the strategy its first choice.
  return runSeconds(runOfOpener(setup, ['']))
}

function screeningSeconds(setup: OpenersSetup): number {
  const { shortlist, rules, dictionary } = setup
  const each = SCREENING_SECONDS[rules === 'normal' ? 'normal' : 'hard']
  return shortlist ? countScreened(setup) * dictionary.answers * each : 0
}

export const estimateSeconds = (setup: OpenersSetup): number =>
  screeningSeconds(setup) + secondsEach(setup) * countPlayed(setup)

export const wordsOf = ({ words, among }: OpenersSetup, dictionary: Dictionary): readonly string[] =>
  words ?? dictionary[among === 'guesses' ? 'guesses' : 'answers']

/** Openers are tried out where the ranking may take this long, and one of them is quick. */
const MEASURED_FROM = { any: 1, long: 30 }
const QUICK_OPENER = 0.3
const MANY_OPENERS = 1000
const OPENERS_TIMED = 1000
/** A ranking gets quicker as it goes, since its openers lead to the same pools. */
const SPEED_UP = 1.5

async function timeOpeners(
  setup: OpenersSetup,
  { workers, dictionary, onlyIfLong }: Measuring,
): Promise<Cost | undefined> {
  const { samples = 1, script, pairs, triples } = setup
  const worthIt = estimateSeconds(setup) >= MEASURED_FROM[onlyIfLong ? 'long' : 'any']
  if (script || !worthIt || secondsEach(setup) / samples > QUICK_OPENER) return undefined
  const words = wordsOf(setup, dictionary)
  // Steps of the golden ratio spread however many are timed over the whole list.
  const wordAt = (k: number): string => words[Math.floor(words.length * ((k * 0.618034) % 1))]
  const openers = Array.from({ length: OPENERS_TIMED }, (_, k) =>
    Array.from({ length: triples ? 3 : pairs ? 2 : 1 }, (_, turn) => wordAt(k + turn * OPENERS_TIMED)),
  )
  const each = await workers.request('timeOpeners', { play: playOf(setup), openers }, { dictionary })
  return {
    seconds: screeningSeconds(setup) + (each * samples * countPlayed(setup)) / (setup.samples ? 1 : SPEED_UP),
  }
}

export async function measureCost(setup: OpenersSetup, measuring: Measuring): Promise<Cost | undefined> {
  const search = searchOfRun(setup)
  if (!search) return timeOpeners(setup, measuring)
  if (setup.pairs) return undefined
  const { workers, dictionary } = measuring
  const { proving, best = 0 } = setup
  const words = wordsOf(setup, dictionary)
  const { work, atLeast } = await workers.request(
    'measureOpeners',
    { ...searchOf(search), words, proving },
    { dictionary },
  )
  const solving = proving ? Math.min(best, words.length) * secondsEach(setup) : 0
  const perhapsLong = atLeast && words.length >= MANY_OPENERS
  return { seconds: work / WORK_PER_SECOND + solving, atLeast, perhapsLong }
}

type Ranking = Work<ChunkOf<'openers'>> & { results(): OpenerResult[] }

/** Plays each opener against every answer. */
function playing(setup: OpenersSetup, openers: readonly string[]): Ranking {
  const { samples, winsBy } = setup
  const play = playOf(setup)
  const results = new Array<OpenerResult>(openers.length)
  const fitting = searchOfRun(setup) ? 1 : PAIRS_PER_RANKING_CHUNK / (walkSize(setup) * (samples ?? 1))
  let leader: OpenerResult | undefined

  const work = fixedWork<ChunkOf<'openers'>>({
    unit: 'openers',
    total: openers.length,
    size: Math.ceil(
      Math.max(Math.min(fitting, openers.length / FEWEST_CHUNKS), openers.length / MOST_CHUNKS),
    ),
    chunk: (key, { start, end }) => ({
      key,
      task: 'playOpeners',
      input: {
        play,
        samples,
        winsBy,
        byWeight: setup.dictionary.byWeight,
        openers: openers.slice(start, end).map(wordsOfOpener),
      },
    }),
    absorb(played, { start, end }): void {
      if (!Array.isArray(played)) throw strayChunk(`openers ${start + 1} to ${end}`)
      played.forEach((figures, k) => (results[start + k] = { word: openers[start + k], ...figures }))
      ;[leader] = rankOpeners([...(leader ? [leader] : []), ...results.slice(start, end)], usualOrder(setup))
    },
    note: () => leader && `best so far ${openerName(leader.word)}, ${formatMean(headlineOf(leader))}`,
  })
  return { ...work, results: () => results }
}

export function plan(setup: OpenersSetup, dictionary: Dictionary): PlanOf<'openers'> {
  const words = wordsOf(setup, dictionary)
  let ranking: Ranking

  function* steps(): Generator<Step<ChunkOf<'openers'>>, void> {
    const openers = setup.shortlist
      ? yield* screening(setup, words)
      : setup.pairs
        ? allPairs(setup, words)
        : words
    ranking = setup.proving ? new BestOpeners(setup, openers, dictionary) : playing(setup, openers)
    yield { prefix: '', work: ranking }
  }

  return {
    ...inTurn(steps()),
    finish() {
      const outcome = ranking.results()
      const best = rankOpeners(outcome, usualOrder(setup)).at(0)
      const { samples } = setup
      const { word: _, wins: __, byWeight: weighed, ...figures } = best ?? {}
      const byWeight = weighed && {
        mean: weighed.mean,
        ci95: weighed.ci95,
        losses: weighed.losses,
        winRate: 1 - weighed.losses / best!.games,
        histogram: {},
      }
      const summary = {
        headline: rankingHeadline(setup, best),
        figures: { ...figures, ...(byWeight && { byWeight }), exact: !samples, samples: samples ?? 1 },
      }
      return { summary, outcome }
    },
  }
}
