import { ANSWER_LENGTH, describeDate } from '@shared/calendar/day'
import { hasPast } from '@shared/calendar/used'
import { DAILY_DICTIONARY, indexOfWord } from '@shared/dictionary/dictionary'
import { byCodePoint, capitals } from '@shared/basics/letters'
import type { DayChoice } from '@shared/input/calendar'
import { InputError } from '@shared/basics/input-error'
import type { RunSetup } from '@shared/jobs/run'
import { isRandom, needsWeights, strategyOf, traitsOf } from '@shared/strategies/strategy'
import { ODDS_STRATEGY } from '@shared/strategies/registry'
import type { Uses } from '../lab'
import type { ChosenDictionary } from '../lists/lists'
import { chooseDays } from './days'
import { noPast } from './past'

/** The past changes only the weights, and each day is played once, by a player of its own. */
export function checkPast(setup: Omit<RunSetup, 'method'>): void {
  if (!setup.past) return
  if (!hasPast(setup, setup.dictionary)) throw noPast('targets')
  const strategy = strategyOf(setup)
  const { script } = strategy
  const { playsOdds, tree } = traitsOf(setup)
  const why =
    tree || script?.program
      ? 'cannot be given new weights each day'
      : isRandom(strategy, setup.opener)
        ? 'plays at random'
        : !(playsOdds || script || needsWeights(strategy)) && 'takes no notice of weights'
  if (why)
    throw new InputError(
      `Knowing the past changes the words' weights, and ${setup.strategy} ${why}. Play ${ODDS_STRATEGY}, or leave the past out.`,
      'strategies',
    )
}

/** One game for each day. The run keeps the dates that it met, so it means the same when the calendar has grown. */
export async function calendarTargets(
  lab: Uses<'store'>,
  choice: DayChoice,
  { dictionary, facts }: ChosenDictionary,
): Promise<Pick<RunSetup, 'targets' | 'words' | 'draws' | 'past'>> {
  const days = await chooseDays(lab, choice)
  if (dictionary.length !== ANSWER_LENGTH)
    throw new InputError(
      `The calendar's answers have ${ANSWER_LENGTH} letters, not ${dictionary.length}. Play at that length.`,
    )
  const unknown = days.find(({ word }) => indexOfWord(dictionary.guesses, word) < 0)
  if (unknown)
    throw new InputError(
      `${capitals(unknown.word)}, the answer of ${describeDate(unknown.date)}, is not among the guesses of ${facts.name}. Choose other days, or a dictionary that has it.`,
    )
  if (facts.past && days[0].date <= facts.past.until)
    throw new InputError(
      `${facts.name} counts the answer of ${describeDate(days[0].date)} as already used. Play those days on ${DAILY_DICTIONARY}, each knowing its own past.`,
    )
  const daysOf = Map.groupBy(days, ({ word }) => word)
  const words = [...daysOf.keys()].sort(byCodePoint)
  const dates = days.map(({ date }) => date)
  const known = choice.past && lab.store.calendar.days().filter(({ date }) => date <= dates.at(-1)!)
  return {
    ...(known && { past: Object.fromEntries(known.map(({ date, word }) => [date, word])) }),
    targets: {
      kind: 'calendar',
      since: dates[0],
      until: dates.at(-1),
      days: choice.days && dates,
      spoil: choice.spoil,
      past: choice.past || undefined,
    },
    words,
    draws: words.map((word) => daysOf.get(word)!.length),
  }
}
