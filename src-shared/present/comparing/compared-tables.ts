import type { ComparedRun, Comparison } from './compared'
import { STANDINGS, type Standing, type WordDifference } from '../../compare/difference'
import { limitSweeps } from '../../compare/limits'
import { changesWords, sweptSettings } from '../../compare/swept'
import { isTie } from '../../statistics/gap'
import type { Job } from '../../jobs/job'
import { byHeadline } from '../../jobs/figures'
import { MOST_AS_BARS, type GuessSeries } from '../guesses-chart'
import { headlineColumns, JOB_COLUMNS } from '../jobs'
import { labelBy } from '../names'
import type { Section } from '../presentation'
import { settingLabel } from '../settings'
import { columnsOfPart, tableOf, type Column, type Table } from '../table'
import { formatDifference } from '../verdict'

/** How a run stands against the baseline, in a word or four, and whether that is to its credit. */
export function standingOf({ against }: ComparedRun): { text: string; tone?: 'good' | 'bad' } {
  if (!against) return { text: 'baseline' }
  const { difference, clear, differs } = against
  if (!clear) return { text: isTie(against) ? 'level' : 'too close to call' }
  if (differs.some(changesWords)) return { text: difference < 0 ? 'fewer guesses' : 'more guesses' }
  return difference < 0 ? { text: 'better', tone: 'good' } : { text: 'worse', tone: 'bad' }
}

export const STANDING_TITLES: Record<Standing, string> = { better: 'Better', same: 'Same', worse: 'Worse' }

export const LABEL_COLUMN: Column<ComparedRun> = { key: 'label', title: 'Run' }
export const jobColumns = (...columns: Column<Job>[]): Column<ComparedRun>[] =>
  columnsOfPart(({ job }) => job, columns)

export function comparedColumns({ runs, differing, byWins }: Comparison): Column<ComparedRun>[] {
  const { worst, answers, limit } = JOB_COLUMNS
  const { mean, losses, won, lossCounts } = headlineColumns(runs.map(({ job }) => job))
  const sizes = differing.some(({ name }) => changesWords(name)) ? [answers] : []
  const limits = runs.every(({ label, job }) => label.includes(settingLabel(job, 'limit'))) ? [] : [limit]
  if (byWins) return [LABEL_COLUMN, ...jobColumns(...sizes, ...limits, won, ...lossCounts, mean, worst)]
  // Exact figures and short verdicts leave more room for the runs' labels.
  const exact = runs.every(({ job }) => job.figures.exact && !job.figures.cutOff)
  const weighed = runs.some(({ job }) => job.figures.byWeight)
  const short = runs.every((run) => !standingOf(run).text.includes(' '))
  return [
    LABEL_COLUMN,
    ...jobColumns(
      ...sizes,
      { ...mean, width: !exact ? '116px' : weighed ? '84px' : '68px' },
      { ...losses, width: weighed ? '72px' : '66px' },
      { ...worst, width: '62px' },
    ),
    {
      key: 'difference',
      title: 'Difference',
      kind: 'number',
      width: exact ? '92px' : '120px',
      value: ({ against }) => against?.difference,
      text: ({ against }) => (against ? formatDifference(against) : '–'),
    },
    {
      key: 'standing',
      title: 'Verdict',
      width: short ? '82px' : '124px',
      sortable: false,
      text: (run) => standingOf(run).text,
    },
  ]
}

export function summarySection(comparison: Comparison): Section & { table: Table<ComparedRun> } {
  const { runs, byWins } = comparison
  const counted = runs.filter(({ against }) => typeof against?.better === 'number')
  // Columns that are mostly empty would only squeeze the rest.
  const paired = !byWins && 2 * counted.length >= runs.length - 1
  const counts = STANDINGS.map((key): Column<ComparedRun> => ({
    key,
    title: STANDING_TITLES[key],
    kind: 'number',
    value: ({ against }) => against?.[key],
  }))
  return {
    title: 'Summary',
    note: byWins
      ? undefined
      : `Differences are from the baseline, ${runs[0].label}.${paired ? ' The last three columns count the words on which a run did better than it, the same and worse.' : ''}`,
    table: tableOf(runs, [...comparedColumns(comparison), ...(paired ? counts : [])]),
  }
}

/** Whole numbers where each word was played once. */
export function differenceColumns(words: readonly WordDifference[]): Column<WordDifference>[] {
  const whole = words.every(
    ({ baseline, mean, ci95 }) => ci95 === 0 && [baseline, mean].every(Number.isInteger),
  )
  const places = whole ? 0 : 2
  return [
    { key: 'word', title: 'Word', kind: 'word' },
    {
      key: 'baseline',
      title: 'Baseline',
      kind: 'number',
      width: '22%',
      text: ({ baseline }) => baseline.toFixed(places),
    },
    {
      key: 'mean',
      title: 'This run',
      kind: 'number',
      width: '22%',
      text: ({ mean }) => mean.toFixed(places),
    },
    {
      key: 'difference',
      title: 'Difference',
      kind: 'number',
      width: '106px',
      text: (word) => formatDifference(word, places),
    },
  ]
}

/** Runs that differ only in their limits mostly play the same games, and then the widest stands for them all. */
function withoutRepeats({ runs, byWins }: Comparison): ComparedRun[] {
  const jobs = runs.map(({ job }) => job)
  const lots = (byWins && limitSweeps(jobs)) || []
  const alike = lots.every((lot) => lot.every(({ figures }) => figures.total === lot[0].figures.total))
  if (!byWins || !alike) return runs
  const others = sweptSettings(jobs).filter((setting) => setting !== 'limit')
  return lots.map((lot) => ({ job: lot.at(-1)!, label: labelBy(lot[0], others) }))
}

/** The runs whose games are drawn side by side. */
export function distributions(
  comparison: Comparison,
  most = MOST_AS_BARS,
): { shown: ComparedRun[]; series: GuessSeries[]; note?: string } {
  const runs = withoutRepeats(comparison)
  const best = runs.slice(1).sort((a, b) => byHeadline(a.job.figures, b.job.figures))
  const shown = runs.filter((run) => best.indexOf(run) < most - 1)
  const first = comparison.byWins ? 'first' : 'baseline'
  return {
    shown,
    series: shown.map(({ label, job }) => ({
      label,
      histogram: job.figures.histogram,
      byWeight: job.figures.byWeight,
      limit: job.limit,
    })),
    note:
      shown.length < runs.length ? `The ${first} and the best ${shown.length - 1} of the rest.` : undefined,
  }
}

export const differingColumns = ({ runs, differing }: Comparison): Column<ComparedRun>[] =>
  differing.map(({ name, title, values }) => ({
    key: name,
    title,
    value: (run) => values[runs.indexOf(run)],
  }))
