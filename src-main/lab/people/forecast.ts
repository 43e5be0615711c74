import { InputError } from '@shared/basics/input-error'
import { lengthOf } from '@shared/basics/letters'
import {
  DAILY_DICTIONARY,
  DEFAULT_LENGTH,
  EVERYDAY_DICTIONARY,
  readWord,
  type Dictionary,
} from '@shared/dictionary/dictionary'
import { likelyAnswers } from '@shared/dictionary/likely'
import { validate } from '@shared/game/schema'
import { sweepOf } from '@shared/input/experiment'
import { forecastSchema, type ForecastInput } from '@shared/input/forecast'
import { meanOfGames } from '@shared/jobs/figures'
import { endedAt, forecastOf, type Forecast } from '@shared/jobs/forecast'
import type { RunSetup } from '@shared/jobs/run'
import { inputOf, playOf } from '@shared/jobs/settings'
import { traitsOf } from '@shared/strategies/strategy'
import type { Uses } from '../lab'
import { draftExperiment } from '../run/experiments'
import { playUnsaved } from '../run/unsaved-games'
import { resolveSettings } from '../settings/resolve'

/** So many likely answers, at so many games each, place a word among them to about five points. */
const LIKELY = { words: 300, samples: 120 }
/** The games that are read for a word's traps: more where the words are few. */
const explainedSamples = (words: number): number => Math.max(100, Math.ceil(5000 / words))

async function likelyMeans(
  lab: Uses<'unsaved' | 'workers'>,
  setup: RunSetup,
  dictionary: Dictionary,
): Promise<{ mean: number; draws: number }[]> {
  const drawn = Map.groupBy(likelyAnswers(dictionary, LIKELY.words), (word) => word)
  const method = { kind: 'samples' as const, samples: LIKELY.samples }
  const likely = { ...setup, words: [...drawn.keys()], draws: undefined, method }
  const games = await playUnsaved(lab, 'Playing the likely answers', likely, dictionary)
  return Array.from(games, ([word, row]) => ({
    mean: meanOfGames(endedAt(setup.limit, row)),
    draws: drawn.get(word)!.length,
  }))
}

/** How people will do on some words. Typed ones keep their order. Nothing is saved. */
export async function forecast(
  lab: Uses<'store' | 'lists' | 'scripts' | 'workers' | 'unsaved'>,
  input: ForecastInput,
): Promise<Forecast> {
  const { targets, addTargets, samples, ...given } = validate(forecastSchema, input)
  const typed = targets.kind === 'words' ? targets.words : undefined
  const lengths = lab.lists.get(given.dictionary.answers).lengths.map(({ length }) => length)
  const length = given.length ?? lengths.find((each) => typed && each === lengthOf(typed[0].normalize()))
  if (typed && length === undefined && given.dictionary.answers === DAILY_DICTIONARY)
    throw new InputError(
      `"${typed[0]}" does not have the ${DEFAULT_LENGTH} letters of the daily game's words. Forecast it among everyday words.`,
      { setting: 'dictionary', value: EVERYDAY_DICTIONARY },
    )
  const { settings } = await resolveSettings(lab, { ...given, length })
  if (!traitsOf(settings).modelsPeople)
    throw new InputError(
      `A forecast is of people, and ${settings.strategy} is a machine. Choose people, with any of its options.`,
      'strategy',
    )
  const [{ setup, dictionary }] = await draftExperiment(lab, {
    ...sweepOf(inputOf(settings)),
    targets,
    addTargets,
    samples,
  })
  const words = setup.words ?? dictionary.answers
  const games = await playUnsaved(lab, 'Forecasting', setup, dictionary)
  const likely = await likelyMeans(lab, setup, dictionary)
  // In turn, and a share for each worker, since one more worker would take as long to warm up.
  const reading = { play: playOf(setup), samples: Math.min(samples, explainedSamples(words.length)) }
  const shares = Map.groupBy(words, (_, k) => k % lab.workers.count).values()
  const answers = await Promise.all(
    shares.map((share) => lab.workers.request('explainWords', { ...reading, words: share }, { dictionary })),
  )
  const explained = answers.flatMap((each) => each.explained)
  const forecasts = new Map(
    explained.map((each) => [
      each.word,
      forecastOf(each, endedAt(setup.limit, games.get(each.word)!), likely),
    ]),
  )
  const order = typed?.map((text) => readWord(dictionary, text, 'target')) ?? words
  return { setup, samples, words: order.map((word) => forecasts.get(word)!) }
}
