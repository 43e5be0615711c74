import type { Day } from '../../calendar/day'
import { capitals } from '../../basics/letters'
import { lossRate, type Beside, type RatedWord } from '../../compare/ratings'
import type { Game } from '../../game/games'
import type { Hardness } from '../../jobs/hardness'
import type { Job } from '../../jobs/job'
import { histogramOf } from '../../jobs/figures'
import { sum } from '../../statistics/intervals'
import { formatRanks, MACHINE } from '../difficulty'
import { formatCount, formatList, formatPercent } from '../../basics/format'
import { guessesSection, type GuessSeries } from '../guesses-chart'
import { reasonsFor } from '../hardness'
import type { Figure, Section } from '../presentation'
import { meanFigure } from '../run'
import { keyedColumns, tableOf, type Column } from '../table'
import { PEOPLE_STRATEGY } from '../../strategies/people'
import { describeModel } from '../people-model'
import { strategyTitle } from '../players'

export interface WordPage extends Omit<Hardness, 'word'> {
  job: Job
  word: RatedWord
  /** How many words it is ranked among. */
  among: number
  /** When it was the answer of the daily game. */
  days: Day[]
  /** People's mean where a machine played the run, and a machine's where people did. */
  beside?: Beside
}

export interface StrategyGame extends Game {
  strategy: string
  /** The game is one of many that the strategy might play. */
  random: boolean
}

export interface StrategyGames {
  /** The shortest first. */
  games: StrategyGame[]
  /** The strategies that would keep the page waiting on so large a dictionary. */
  tooSlow: string[]
}

export const describeTooSlow = ({ tooSlow }: StrategyGames): string =>
  tooSlow.length > 0
    ? `Left out as too slow on so many words, unless after an opener: ${formatList(tooSlow)}.`
    : ''

const GUESSES_SHOWN = 9

export const GAME_COLUMNS = keyedColumns<Game>()({
  sample: { title: 'Sample', kind: 'number' },
  guesses: { title: 'Guesses', kind: 'number', width: '90px', value: ({ steps }) => steps.length },
  game: {
    title: 'Game',
    kind: 'word',
    text: ({ steps }) =>
      steps
        .slice(0, GUESSES_SHOWN)
        .map(({ guess }) => guess)
        .join(' ') + (steps.length > GUESSES_SHOWN ? ' …' : ''),
  },
})

export const STRATEGY_COLUMN: Column<StrategyGame> = {
  key: 'strategy',
  title: 'Strategy',
  text: (game) => strategyTitle(game) + (game.random ? ' (by chance)' : ''),
}

/** People first, and the machine beside them. */
export function wordFigures({ word, among, job, beside }: WordPage): Figure[] {
  const own = meanFigure(word, word.ci95 === 0)
  const rest = [
    { label: 'Rank', value: formatRanks(word), note: `of ${formatCount(among)}, hardest first` },
    {
      label: 'Games lost',
      value: formatPercent(lossRate(word)),
      note: `over ${job.limit}; the worst took ${word.worst}`,
    },
  ]
  if (!beside) return [own, ...rest]
  const other = meanFigure({ ...beside.words[word.word], cutOff: 0 }, false)
  const [people, machine] = beside.strategy === PEOPLE_STRATEGY ? [other, own] : [own, other]
  const title = strategyTitle(machine === own ? job : beside)
  return [
    { ...people, label: 'Mean for people' },
    {
      ...machine,
      label: machine.label.replace(/^Mean( guesses)?/, 'A machine’s mean'),
      note: `${title}: ${machine.note!.replace(/, with 95%.*/, '')}`,
    },
    ...rest,
  ]
}

/** How to read the figure for people. */
export const describePeople = ({ job, beside }: WordPage): string =>
  !beside
    ? ''
    : beside.strategy === PEOPLE_STRATEGY
      ? `For people a loss counts as ${job.limit + 1}. ${describeModel(job)}`
      : `Random Play is ${MACHINE}. ${describeModel(job)}`

/** An expectation counts in chances, which read better as games in a thousand. */
export function wordSeries({ word, job }: WordPage): GuessSeries & { note: string } {
  const inChances = !word.games.every(Number.isInteger)
  return {
    label: capitals(word.word),
    histogram: histogramOf(word.games.map((games) => games * (inChances ? 1000 : 1))),
    limit: job.limit,
    note: inChances ? 'As expected in 1,000 games.' : '',
  }
}

export function describeLookAlikes({ lookAlikes, recall }: WordPage): string {
  const answer = recall ? 'familiar answer' : 'answer'
  const count = sum(lookAlikes.map(({ words }) => words.length))
  if (count === 0) return `No ${answer} differs from it in one letter only.`
  if (count === 1) return `One ${answer} differs from it in a single letter.`
  return `${formatCount(count)} ${answer}s differ from it in a single letter. Trying them one by one uses up guesses.`
}

/** An easy word has the same causes looked for, under a title that does not call it hard. */
export const whyTitle = ({ word, among }: WordPage): string =>
  word.losses > 0 || word.rank <= among / 2 ? `Why is ${capitals(word.word)} hard?` : 'What can make it hard'

export function wordReasons(page: WordPage): string[] {
  const reasons = reasonsFor({ ...page, word: page.word.word })
  return reasons.length > 0 ? reasons : ['Nothing: it has no look-alike, and no repeated or rare letter.']
}

export const describeMisses = ({ whenLost }: WordPage): string =>
  `How often the last wrong guess misses each position, in its ${whenLost ? 'lost ' : ''}games.`

function besideSentences(page: WordPage): string[] {
  const [people, machine] = wordFigures(page)
  return page.beside
    ? [`People need ${people.value} guesses, and the machine ${machine.value}. ${describePeople(page)}`]
    : []
}

export function wordSections(page: WordPage, games: Game[], strategies: StrategyGames): Section[] {
  const { sample, guesses, game } = GAME_COLUMNS
  const series = wordSeries(page)
  return [
    { title: whyTitle(page), paragraphs: wordReasons(page) },
    { title: 'People and a machine', paragraphs: besideSentences(page) },
    { ...guessesSection([series]), note: series.note },
    {
      title: 'Look-alikes',
      note: describeLookAlikes(page),
      table: tableOf(page.lookAlikes, [
        { key: 'shape', title: 'Shape', kind: 'word' },
        { key: 'words', title: 'Words', kind: 'word', text: ({ words }) => words.join(' ') },
      ]),
    },
    {
      title: 'Its games',
      note: games.length > 0 ? '' : 'No game took that many guesses.',
      table: tableOf(games, [sample, guesses, game]),
    },
    {
      title: "Each strategy's game",
      note: describeTooSlow(strategies),
      table: tableOf(strategies.games, [STRATEGY_COLUMN, guesses, game]),
    },
  ]
}
