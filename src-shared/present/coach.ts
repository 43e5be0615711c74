import { formatCount, formatList, plural } from '../basics/format'
import { capitals } from '../basics/letters'
import { formatDate } from '../calendar/day'
import type { CoachSetup, Habit } from '../jobs/coach'
import type { Finished } from '../jobs/kinds'
import {
  coachingOf,
  FEWEST_FOR_A_HABIT,
  type Coached,
  type Coaching,
  type Example,
  type Exercise,
  type FoundHabit,
  type Stretch,
} from '../review/coach'
import { isNothing } from '../review/review'
import { FEWEST_TO_CALL, worthShowing } from '../statistics/gap'
import { commandLine } from './command'
import type { Chart, Point } from './drawing'
import type { CsvRow, Figure, Presentation, Section } from './presentation'
import { settingsFacts } from './settings'
import { tableOf } from './table'

const HABIT_TEXTS: Record<Habit, { title: string; advice: string }> = {
  opener: {
    title: 'A weak opener',
    advice: 'Start with common letters, all different, each where it is often found.',
  },
  'ignored-clue': {
    title: 'Ignoring a clue',
    advice: 'Before a guess, check it for grey letters, and for yellow ones in their old places.',
  },
  'look-alikes': {
    title: 'Trying look-alikes one by one',
    advice: 'When several words differ in a letter or two, play a word that tests those letters at once.',
  },
  'unlikely-word': {
    title: 'Trying an unlikely word',
    advice: 'Of the words that fit, try a common one that has not been the answer before.',
  },
  'needless-probe': {
    title: 'Probing when a guess could win',
    advice: 'Where a word that fits tells nearly as much, play it: it may be the answer.',
  },
}

const withInterval = (mean: number, ci95: number | null): string =>
  `${mean.toFixed(2)}${ci95 && !isNothing(ci95) ? ` ± ${ci95.toFixed(2)}` : ''}`

export const coachName = ({ player, lessons }: CoachSetup): string =>
  `The coach on ${player ? `${player}'s` : 'my'} ${plural(lessons.length, 'game')}`

export const coachHeadline = ({ games, cost, costCi95 }: Coaching): string =>
  `choices cost ${withInterval(cost, worthShowing(costCi95, games))} a game`

function coachVerdict(coaching: Coaching, player?: string): string {
  const { games, cost, costCi95, luck, luckCi95, habits } = coaching
  const [first] = habits
  const figures = `Over ${plural(games, 'game')}, ${player ? `${player}'s` : 'your'} choices cost ${withInterval(cost, worthShowing(costCi95, games))} guesses a game, and luck ${luck < 0 ? 'took' : 'gave'} ${withInterval(Math.abs(luck), worthShowing(luckCi95, games))}.`
  return first
    ? `${figures} The habit to change first: ${HABIT_TEXTS[first.habit].title.toLowerCase()}.`
    : `${figures} No habit stands out${games < 3 * FEWEST_FOR_A_HABIT ? ` yet: one must be seen in ${FEWEST_FOR_A_HABIT} games` : ''}.`
}

function describeChange({ change, games }: Coaching): string {
  if (!change || games < 2 * FEWEST_TO_CALL) return `It takes ${2 * FEWEST_TO_CALL} games to tell a trend.`
  const { difference, ci95, clear } = change
  const gap = `Choices cost ${withInterval(Math.abs(difference), ci95)} ${difference > 0 ? 'more' : 'less'} in the later half of the games than in the earlier`
  return `${gap}: ${clear ? (difference > 0 ? 'a clear decline' : 'a clear improvement') : 'too close to call'}.`
}

function figuresOf({ games, since, until, cost, costCi95, luck, luckCi95 }: Coaching): Figure[] {
  const note = (ci95: number | null): string =>
    `a game${worthShowing(ci95, games) ? `, ± ${ci95!.toFixed(2)} at 95%` : ''}`
  return [
    { label: 'Games', value: formatCount(games), note: describeDays({ since, until }) },
    { label: 'Cost of choices', value: cost.toFixed(2), note: `guesses lost ${note(costCi95)}` },
    {
      label: luck < 0 ? 'Bad luck' : 'Good luck',
      value: Math.abs(luck).toFixed(2),
      note: `guesses ${luck < 0 ? 'lost' : 'gained'} ${note(luckCi95)}`,
    },
  ]
}

const describeDays = ({ since, until }: Pick<Stretch, 'since' | 'until'>): string =>
  since === until ? formatDate(since) : `${formatDate(since)} to ${formatDate(until)}`

function describeFault({ habit, ignored, used }: Example): string {
  if (habit === 'ignored-clue' && ignored) return `, though ${ignored}`
  if (habit === 'needless-probe') return ', which could not win'
  if (habit !== 'unlikely-word') return ''
  return used ? `, which had been the answer on ${formatDate(used)}` : ', a rare word'
}

function describeExample(example: Example): string {
  const { guess, better, saving, before, turn, clues } = example
  const instead = `${capitals(better)} would have saved ${saving.toFixed(2)} guesses on average.`
  if (turn === 0) return `In place of ${capitals(guess)}, ${instead}`
  const earlier = formatList(clues.slice(0, turn).map((clue) => capitals(clue.guess)))
  return `${earlier} left ${plural(before, 'word')}, and the guess was ${capitals(guess)}${describeFault(example)}. ${instead}`
}

export function habitSection({ habit, games, cost, example }: FoundHabit, all: number): Section {
  const { title, advice } = HABIT_TEXTS[habit]
  return {
    title,
    note: `In ${formatCount(games)} of ${plural(all, 'game')}. It costs ${cost.toFixed(2)} guesses a game.`,
    paragraphs: [advice, describeExample(example)],
    boards: [
      [
        {
          title: formatDate(example.day),
          note: `The answer was ${capitals(example.answer)}.`,
          steps: example.clues,
        },
      ],
    ],
  }
}

export function trendSection(coaching: Coaching): Section & { chart: Chart } {
  const { trend, games } = coaching
  let played = 0
  const rows = trend.map((each) => {
    const from = played + 1
    played += each.games
    return { ...each, label: each.games > 1 ? `${from}–${played}` : String(played) }
  })
  const line = (label: string, figure: 'cost' | 'luck'): { label: string; points: Point[] } => ({
    label,
    points: rows.map((row, x) => ({ x, y: row[figure], ci95: row[`${figure}Ci95`] })),
  })
  return {
    title: 'Skill and luck over time',
    note: describeChange(coaching),
    chart: {
      kind: 'lines',
      xTitle: trend.length === games ? 'Game, oldest first' : 'Games, oldest first',
      yTitle: 'Guesses a game',
      labels: rows.map(({ label }) => label),
      series: [line('Lost by choices', 'cost'), line('Gained by luck', 'luck')],
      table: tableOf(rows, [
        { key: 'label', title: 'Games' },
        { key: 'since', title: 'Played', text: (row) => describeDays(row) },
        {
          key: 'cost',
          title: 'Cost',
          kind: 'number',
          text: (row) => withInterval(row.cost, worthShowing(row.costCi95, row.games)),
        },
        {
          key: 'luck',
          title: 'Luck',
          kind: 'number',
          text: (row) => withInterval(row.luck, worthShowing(row.luckCi95, row.games)),
        },
      ]),
    },
  }
}

export function presentCoach(setup: CoachSetup, title = coachName(setup)): Presentation {
  const { player, last, dictionary, others } = setup
  const coaching = coachingOf(setup)
  return {
    title,
    verdict: coachVerdict(coaching, player),
    figures: figuresOf(coaching),
    settings: {
      ...settingsFacts(setup, ['strategy', 'opener']),
      ...(others > 0 && { 'Games on other set-ups': formatCount(others) }),
    },
    sections: [
      ...coaching.habits.map((habit) => habitSection(habit, coaching.games)),
      trendSection(coaching),
    ],
    method: `Each game was reviewed on its own words and rules, as of its own day. A guess's cost is how many more guesses it needs, on average, than the best one found; its luck is what its colours gained against what they usually give. The 95% intervals treat the games as a sample, by Student's t. A guess counts toward one habit at most, and toward none if it followed a hint or only a rare word did better. A habit is named once it is seen in ${FEWEST_FOR_A_HABIT} games, and its cost is spread over all the games.`,
    credits: dictionary.credits,
    commands: [commandLine(['coach'], { player, last, save: true })],
  }
}

export const NO_WORDS =
  'The coach reads only games whose words are known, and a share text hides them. Type a game in, play one here, or give a pasted grid its words'

/** The games that the coach could not read. Empty where it read all. */
export const describeLeftOut = ({ wordless, refused }: Coached): string =>
  [
    wordless > 0 &&
      `${plural(wordless, 'game is', 'games are')} left out, for want of ${wordless === 1 ? 'its' : 'their'} words.`,
    ...refused.slice(0, 3),
    refused.length > 3 && `And ${plural(refused.length - 3, 'other')} could not be reviewed.`,
  ]
    .filter(Boolean)
    .join(' ')

export const describeExercise = ({ before, played, day }: Exercise): string =>
  `${played ? `From the game of ${formatDate(day)}` : 'One like it, on the same day'}: ${plural(before, 'word is', 'words are')} left. What do you play?`

/** Told only after the guess, so as not to steer it. */
export const describePlayed = ({ played }: Exercise): string =>
  played ? `In the game it was ${capitals(played.guess)}, which cost ${played.cost.toFixed(2)}.` : ''

export const NO_EXERCISES = 'No guess after the opener cost enough to practise.'

export const present = ({ job, setup }: Finished<'coach'>): Presentation => presentCoach(setup, job.name)

export const rows = ({ setup }: Finished<'coach'>): CsvRow[] =>
  setup.lessons.map(({ day, answer, clues, cost, luck, slips }) => ({
    day,
    answer,
    words: clues.map(({ guess }) => guess).join(' '),
    cost,
    luck,
    habits: [...new Set(slips.flatMap(({ habit }) => habit ?? []))].join(' '),
  }))

export const fields = ({ setup }: Pick<Finished<'coach'>, 'setup'>): Record<string, unknown> => ({
  ...coachingOf(setup),
})
