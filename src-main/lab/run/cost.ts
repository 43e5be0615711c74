import { BOUNDS } from '@shared/basics/numbers'
import { hidingOf } from '@shared/game/hiding'
import type { Settings } from '@shared/jobs/settings'
import { descriptionOf, optionsOf, strategyOf, traitsOf } from '@shared/strategies/strategy'
import { expectationCost } from '../../engine/exact/expectation-cost'

// Fitted to the benchmark's machine. They warn of long jobs, so a factor of three will do.
const SECONDS_PER_PAIR = 1.5e-9
/** On several boards, what each guess of the dictionary adds to each board of a game. */
const SECONDS_PER_GUESS = 5e-8
const USUAL_MICROSECONDS = 0.25
const USUAL_SPREAD = 1.5

/** The time of one walk on one core, for all the answers or for fewer targets. */
export function walkSeconds(settings: Settings, targets = settings.dictionary.answers): number {
  const { answers, guesses, length } = settings.dictionary
  const strategy = strategyOf(settings)
  const { tries, microseconds = USUAL_MICROSECONDS, microsecondsPerGuess = 0 } = descriptionOf(strategy)
  const { from, weighted, probe } = optionsOf(strategy)

  const tried = tries === 'guesses' && from !== 'pool' ? guesses : tries ? answers : 0
  const pair = SECONDS_PER_PAIR * (length > 5 ? length / 4 : 1) * (weighted ? 2 : 1)
  const firstGuess = settings.opener.length > 0 ? 0 : answers * tried * pair
  // Long words split so well that later pools hold a perfect guess, and searching stops there.
  const laterLevels = (length <= 5 ? 7 - length : 12 / length ** 1.5) * (tried === guesses ? 1 : 0.1)
  const probes = probe ? answers * guesses * SECONDS_PER_PAIR : 0
  const game = (microseconds + guesses * microsecondsPerGuess) * 1e-6
  const walk = answers * tried * pair * laterLevels * 0.7 + probes + answers * game
  const board = tried * SECONDS_PER_GUESS * (weighted ? 20 : 1) + answers * 1e-8 + 3 * game
  return firstGuess + hidingOf(settings).laterSeconds(targets, answers, { walk, board })
}

/** Roughly the samples that make every word's interval this narrow. */
export function samplesForPrecision(
  settings: Settings,
  precision: number,
  spread = traitsOf(settings).spread ?? USUAL_SPREAD,
): number {
  return Math.min(BOUNDS.samples.max, Math.ceil(((2 * spread) / precision) ** 2))
}

export function expectationSeconds({ dictionary, opener }: Settings, targets: number): number {
  const { answers, length } = dictionary
  if (opener.length === 0) return expectationCost({ pool: answers, targets, length, answers }).seconds
  // An opener's largest few parts take nearly all the time.
  const share = 1 / 8
  return 3 * expectationCost({ pool: answers * share, targets: targets * share, length, answers }).seconds
}

const MOST_EXPLAINED_SAMPLES = 200
const EXPLAINING_SECONDS = 1

/** How many of a run's samples are replayed to see where a word's games go wrong. */
export const samplesToExplain = (settings: Settings, played: number): number =>
  Math.min(played, MOST_EXPLAINED_SAMPLES, Math.ceil(EXPLAINING_SECONDS / walkSeconds(settings, 1)))
