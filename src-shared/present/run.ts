import { capitals } from '../basics/letters'
import { hardestFirst, type RatedWord } from '../compare/ratings'
import { endsAtLimit } from '../jobs/forecast'
import type { Figures, FinishedRun } from '../jobs/job'
import type { Finished } from '../jobs/kinds'
import type { Settings } from '../jobs/settings'
import { headlineOf, wordResults } from '../jobs/figures'
import { ROUNDING } from '../statistics/gap'
import { traitsOf } from '../strategies/strategy'
import { sum } from '../statistics/intervals'
import { WORD_COLUMNS } from './difficulty'
import { formatCount, formatMean, formatPercent, plural } from '../basics/format'
import { guessesSection } from './guesses-chart'
import { lostSection } from './lost-words'
import { runTitle } from './names'
import { describePlayers } from './players'
import type { CsvRow, Figure, Presentation, Section } from './presentation'
import { runCommands } from './run-command'
import { describeMethod, describeTargets, runMethod } from './run-method'
import { settingsFacts } from './settings'
import { boardOf, hardestShown, type ShownGame } from './shown-games'
import { factTable, tableOf } from './table'
import { isOneGame, runVerdict } from './verdict'
import { listTitle } from '../dictionary/titles'

const HARDEST_LISTED = 10

/** A word's mean as a board's caption. */
export const describeMean = ({ setup }: Finished<'run'>, mean: number): string =>
  setup.method.kind === 'once' ? plural(mean, 'guess', 'guesses') : `${mean.toFixed(2)} on average`

export function hardestSection(run: Finished<'run'>, games: readonly ShownGame[], title: string): Section {
  const { job, setup } = run
  return {
    title,
    note: setup.method.kind === 'once' ? undefined : 'Each board is the first of that word’s sampled games.',
    boards: (games.length > 0 ? hardestShown(run) : [])
      .map(({ word, mean }) =>
        boardOf(games, { id: job.id, target: word }, capitals(word), describeMean(run, mean)),
      )
      .filter((boards) => boards.length > 0),
  }
}

export const playersSection = (setups: readonly Settings[]): Section => ({
  title: new Set(setups.map(({ strategy }) => strategy)).size > 1 ? 'The players' : 'The player',
  paragraphs: describePlayers(setups),
  inBrief: '',
})

export const meanFigure = (
  { mean, ci95, cutOff }: Pick<Figures, 'mean' | 'ci95' | 'cutOff'>,
  exact: boolean,
): Figure => ({
  label: cutOff ? 'Mean, at least' : 'Mean guesses',
  value: mean.toFixed(3),
  note: exact
    ? 'exact'
    : ci95 === null
      ? 'too few games for an interval'
      : `± ${ci95.toFixed(3)}, with 95% confidence`,
})

export const runFigures = ({ figures, limit, dictionary }: FinishedRun): Figure[] => [
  { ...meanFigure(headlineOf(figures), figures.exact), ...(figures.byWeight && { label: 'Mean by weight' }) },
  figures.byWeight
    ? {
        label: 'Lost by weight',
        value: formatPercent(1 - figures.byWeight.winRate),
        note: `${formatCount(figures.losses)} of the games took over ${limit}`,
      }
    : {
        label: 'Losses',
        value: formatCount(figures.losses),
        note: `${formatPercent(figures.winRate)} won within ${limit}`,
      },
  {
    label: 'Worst case',
    value: String(figures.worst),
    note: figures.cutOff ? `${plural(figures.cutOff, 'game')} cut off there` : 'guesses in one game',
  },
  { label: 'Games', value: formatCount(figures.games), note: `on ${listTitle(dictionary)}` },
]

export const runSettings = ({ job, setup }: Finished<'run'>): Record<string, string> => ({
  ...settingsFacts(setup),
  Targets: describeTargets(setup),
  Played: describeMethod(setup.method),
  ...(!job.figures.exact && { Seed: String(setup.seed) }),
})

/** The figures that add something to this run's mean. */
function furtherFigures({ figures, limit, opener }: FinishedRun): Record<string, string> {
  const { games, losses, meanWon, meanCapped, meanWeighted, sacrifices, openerPlayed } = figures
  const once = figures.byWeight ? ', unweighted' : ''
  const played = opener.map((word, k) => `${capitals(word)} in ${formatPercent(openerPlayed[k] / games)}`)
  return {
    ...(once && { [`Mean${once}`]: formatMean(figures) }),
    ...(losses > 0 && meanWon !== null && { [`Mean of won games${once}`]: meanWon.toFixed(3) }),
    ...(losses > 0 && { [`Mean capped at ${limit}${once}`]: meanCapped.toFixed(3) }),
    ...(meanWeighted !== null && !once && { 'Mean with targets weighted': meanWeighted.toFixed(3) }),
    ...(sacrifices > 0 && { 'Sacrifices per game': sacrifices.toFixed(3) }),
    ...(opener.length > 1 && { 'Opener played': `${played.join(', ')} of games` }),
  }
}

export const runSummary = (job: FinishedRun): Record<string, string> => ({
  'Guesses in all': formatCount(job.figures.total),
  [job.figures.byWeight ? 'Mean by weight' : 'Mean of all games']: formatMean(headlineOf(job.figures)),
  ...furtherFigures(job),
})

export function present(run: Finished<'run'>, games: readonly ShownGame[] = []): Presentation {
  const { job, setup } = run
  const { figures, limit, dictionary } = job
  const hardest = hardestFirst(run, HARDEST_LISTED)
  const several = hardest.length > 1
  const { word, rank, mean, lost, worst } = WORD_COLUMNS
  const told = hardest.map(({ word, mean }) => `${capitals(word)} ${formatCount(mean)}`)
  return {
    title: runTitle(job),
    verdict: runVerdict(job),
    figures: runFigures(job),
    settings: runSettings(run),
    sections: [
      // One game has no spread to chart or to sum up.
      ...(isOneGame(figures)
        ? []
        : [
            guessesSection([
              { label: 'Games', histogram: figures.histogram, byWeight: figures.byWeight, limit },
            ]),
            {
              title: 'Summary',
              table: factTable(runSummary(job), 'Figure', 'number'),
              inBrief: Object.entries(furtherFigures(job))
                .map(([name, value]) => `${name}: ${value}.`)
                .join(' '),
            },
          ]),
      {
        ...hardestSection(run, games, several ? 'The hardest words' : 'The game'),
        table: several
          ? tableOf(
              hardest,
              setup.method.kind === 'once'
                ? [word, rank, { ...worst, title: 'Guesses' }]
                : [word, rank, mean, lost, worst],
            )
          : undefined,
        inBrief: several ? `Hardest: ${told.join(', ')}.` : '',
      },
      lostSection([run]),
      playersSection([setup]),
    ],
    method: runMethod([setup]),
    credits: dictionary.credits,
    commands: runCommands([setup]),
    scope: `${plural(dictionary.answers, 'answer')}, ${plural(dictionary.guesses, 'guess', 'guesses')}, seed ${job.seed}`,
  }
}

/** Rank 1 is the hardest word, and words with one mean share a rank. */
export function rows(run: Finished<'run'>): CsvRow[] {
  const rated = new Map<string, Pick<RatedWord, 'mean' | 'ci95' | 'rank'>>()
  hardestFirst(run).forEach(({ word, mean, ci95, rank }, k, all) => {
    const tied = k > 0 && all[k - 1].mean - mean < ROUNDING
    rated.set(word, { mean, ci95, rank: tied ? rated.get(all[k - 1].word)!.rank : rank })
  })
  return wordResults(run.setup, run.outcome).map(({ word, losses, games, mean: meanToTheEnd }) => {
    const { mean, ci95, rank } = rated.get(word)!
    const row = { word, mean, ci95, losses, rank, games: Math.round(sum(games)) }
    return endsAtLimit(run.job) ? { ...row, meanToTheEnd } : row
  })
}

export function fields({ job, setup, outcome }: Finished<'run'>): Record<string, unknown> {
  const words = wordResults(setup, outcome)
  const sampled = words.some(({ ci95 }) => ci95 !== 0)
  return {
    method: setup.method.kind,
    ...(traitsOf(setup).tree === 'searched' && { feasible: !job.figures.impossible }),
    words: Object.fromEntries(words.map(({ word, mean }) => [word, mean])),
    ...(sampled && { wordsCi95: Object.fromEntries(words.map(({ word, ci95 }) => [word, ci95])) }),
  }
}
