import type { Finished } from '../jobs/kinds'
import type { RecordSetup, SharedGame } from '../jobs/record'
import { recordFigures, settingsOfRecord, type GameRecord, type MyGame } from '../records/record'
import { printScore, WORDLE } from '../shares/shared-game'
import { commandLine } from './command'
import { aboutSettings } from './about'
import type { About } from './drawing'
import { formatCount, formatPercent, plural } from '../basics/format'
import { guessesSection } from './guesses-chart'
import type { CsvRow, Figure, Presentation, Section } from './presentation'
import { describeGame, gamePhrase, settingsFacts } from './settings'
import { keyedColumns, type Column } from './table'
import { worthShowing } from '../statistics/gap'
import { jobTitle } from './names'

/** What a record is called in the history. */
export const recordName = (setup: RecordSetup): string =>
  `${setup.player ? `${setup.player}'s` : 'My'} ${plural(setup.games.length, 'game')} ${setup.title ? `of ${setup.title}` : describeGame(setup)}`

export function recordVerdict(record: Pick<RecordSetup, 'games' | 'limit' | 'player'>): string {
  const { games, losses, winRate, mean, ci95 } = recordFigures(record)
  const interval = worthShowing(ci95, games) ? ` ± ${ci95!.toFixed(2)}` : ''
  const counting = losses > 0 ? `, counting a loss as ${record.limit + 1}` : ''
  return `${record.player ?? 'You'} won ${formatCount(games - losses)} of ${plural(games, 'game')} (${formatPercent(winRate)}), and took ${mean.toFixed(2)}${interval} guesses a game${counting}.`
}

export function recordHeadlines(record: Pick<RecordSetup, 'games' | 'limit'>): Figure[] {
  const { games, losses, winRate, mean, ci95, meanWon } = recordFigures(record)
  return [
    { label: 'Games', value: formatCount(games), note: `${formatCount(losses)} lost` },
    { label: 'Won', value: formatPercent(winRate), note: `within ${record.limit} guesses` },
    {
      label: 'Mean guesses',
      value: mean.toFixed(2),
      note: worthShowing(ci95, games)
        ? `± ${ci95!.toFixed(2)} (95% interval)`
        : 'too few games for an interval',
    },
    { label: 'In a win', value: meanWon?.toFixed(2) ?? '–', note: 'guesses on average' },
  ]
}

export function recordSection(record: Pick<RecordSetup, 'games' | 'limit'>): Section {
  const { histogram, losses } = recordFigures(record)
  const note = losses > 0 ? `Every loss stands at ${record.limit + 1}.` : undefined
  return { ...guessesSection([{ label: 'Games', histogram, limit: record.limit }]), note }
}

export function aboutRecord(record: GameRecord<SharedGame>): About {
  const settings = settingsOfRecord(record)
  return aboutSettings(
    `${record.player ? `${record.player}'s` : 'My'} games ${record.title ? `of ${record.title}` : gamePhrase(settings)}`,
    [settings],
    ['strategy', 'opener'],
  )
}

export const SHARED_COLUMNS = keyedColumns<SharedGame>()({
  puzzle: { title: 'Puzzle', kind: 'number', width: '76px', text: ({ puzzle }) => String(puzzle ?? '–') },
  score: {
    title: 'Score',
    width: '70px',
    value: ({ guesses, limit }) => guesses ?? limit + 1,
    text: printScore,
  },
  rows: { title: 'Rows', sortable: false, text: ({ patterns }) => patterns.join(' ') },
})

/** Those of a chat's columns that some of the games have something for. */
export const chatColumns = (
  games: readonly SharedGame[],
  ...keys: (keyof typeof CHAT_COLUMNS)[]
): Column<SharedGame>[] =>
  keys.filter((key) => games.some((game) => game[key])).map((key) => CHAT_COLUMNS[key])

const CHAT_COLUMNS = keyedColumns<SharedGame>()({
  player: { title: 'Player' },
  title: { title: 'Game', value: ({ title }) => title ?? WORDLE },
  posted: { title: 'Posted', width: '104px' },
})

const SOURCES = { played: 'Played here', pasted: 'Pasted', typed: 'Typed in' }

export const SOURCE_COLUMN: Column<MyGame> = {
  key: 'source',
  title: 'From',
  width: '110px',
  text: ({ source, hints, counted }) =>
    hints ? `Here, ${plural(hints, 'hint')}` : counted ? 'Statistics' : SOURCES[source],
}

export function present({ job, setup }: Finished<'record'>): Presentation {
  return {
    title: jobTitle(job),
    verdict: recordVerdict(setup),
    figures: recordHeadlines(setup),
    settings: settingsFacts(setup, ['strategy', 'opener']),
    sections: [recordSection(setup)],
    method: `These games were played by a person. A lost game counts as ${setup.limit + 1} guesses, the least that it could have taken. The 95% interval treats the games as a sample of that person's play, by Student's t.`,
    credits: job.dictionary.credits,
    commands: [commandLine(['games'], { player: setup.player, save: true })],
  }
}

export const rows = ({ setup }: Finished<'record'>): CsvRow[] =>
  setup.games.map(({ puzzle, guesses, hard, patterns, posted }) => ({
    puzzle,
    guesses,
    lost: guesses === null,
    hard,
    patterns: patterns.join(' '),
    posted: posted ?? null,
  }))

/** Share texts do not tell their answers, so a record has results and no words. */
export const fields = ({ setup }: Finished<'record'>): Record<string, unknown> => ({
  words: {},
  results: setup.games,
})
