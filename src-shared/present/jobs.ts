import { limitSweeps } from '../compare/limits'
import { sweptSettings } from '../compare/swept'
import { isFinishedRun, type Figures, type Job } from '../jobs/job'
import { byHeadline, headlineOf } from '../jobs/figures'
import { formatDuration, formatMean, formatPercent } from '../basics/format'
import { impossibleMark } from './impossible'
import { shortLabels } from './names'
import { keyedColumns, tableOf, textOf, type Column, type Table } from './table'
import { countsLosses } from './verdict'
import { worthShowing } from '../statistics/gap'

const lossRate = ({ figures }: Job): number | undefined => {
  const { losses, games } = headlineOf(figures)
  return losses !== undefined && games ? losses / games : undefined
}

function meanText({ kind, figures }: Job): string {
  const { ci95 = null, games = 0, ...rest } = headlineOf(figures)
  return formatMean({ ...rest, ci95: kind === 'record' ? worthShowing(ci95, games) : ci95 })
}

export const JOB_COLUMNS = keyedColumns<Job>()({
  id: { title: 'No.', kind: 'number', width: '62px', text: ({ id }) => String(id) },
  name: { title: 'Name' },
  dictionary: { title: 'Dictionary', width: '104px', value: ({ dictionary }) => dictionary.name },
  result: {
    title: 'Result',
    value: ({ figures }) => headlineOf(figures).mean,
    text: ({ state, headline }) => (state === 'done' ? headline : state),
  },
  games: { title: 'Games', kind: 'number', width: '92px', value: ({ figures }) => figures.games },
  mean: {
    title: 'Mean',
    kind: 'number',
    width: '114px',
    value: ({ figures }) => headlineOf(figures).mean,
    text: (job) => (job.figures.impossible ? impossibleMark(job.figures.impossible) : meanText(job)),
  },
  /** A rate, because a count grows with the samples and the dictionary. */
  losses: {
    title: 'Lost',
    kind: 'number',
    width: '78px',
    value: lossRate,
    text: (job) => formatPercent(lossRate(job)),
  },
  limit: { title: 'Limit', kind: 'number', width: '64px' },
  won: {
    title: 'Won',
    kind: 'number',
    width: '84px',
    value: ({ figures }) => headlineOf(figures).winRate,
    text: ({ figures }) => formatPercent(headlineOf(figures).winRate),
  },
  answers: { title: 'Answers', kind: 'number', width: '80px', value: ({ dictionary }) => dictionary.answers },
  worst: { title: 'Worst', kind: 'number', width: '70px', value: ({ figures }) => figures.worst },
  seconds: { title: 'Time', kind: 'number', width: '76px', text: ({ seconds }) => formatDuration(seconds) },
})

/** The headline's columns for these jobs. Losses are counted only where every count means the same. */
export function headlineColumns(
  jobs: readonly Job[],
): Record<'mean' | 'losses' | 'won', Column<Job>> & { lossCounts: Column<Job>[] } {
  const done = jobs.filter(({ state }) => state === 'done')
  const all = done.length > 0 && done.every(({ figures }) => figures.byWeight)
  const { mean, losses, won } = JOB_COLUMNS
  const labelled = (column: Column<Job>): Column<Job> =>
    all
      ? { ...column, title: `${column.title} by weight`, width: '128px' }
      : done.some(({ figures }) => figures.byWeight)
        ? {
            ...column,
            title: column === mean ? 'Mean (* by weight)' : column.title,
            width: column === mean ? '148px' : '84px',
            text: (job) => textOf(column, job) + (job.figures.byWeight ? '*' : ''),
          }
        : column
  return {
    mean: labelled(mean),
    losses: labelled(losses),
    won: labelled(won),
    lossCounts: done.every(({ figures }) => countsLosses(figures))
      ? [
          {
            key: 'lossCount',
            title: 'Losses',
            kind: 'number',
            width: '84px',
            value: ({ figures }) => figures.losses,
          },
        ]
      : [],
  }
}

/** Rival strategies and openers stand best first. A sweep of anything else keeps its own order. */
export function inOrderOfResult<Run extends Job>(jobs: readonly Run[]): readonly Run[] {
  const rivals = sweptSettings(jobs).every((setting) => setting === 'strategy' || setting === 'opener')
  return rivals && jobs.every(isFinishedRun)
    ? jobs.toSorted((a, b) => byHeadline(a.figures as Figures, b.figures as Figures))
    : jobs
}

/** The runs of an experiment, by the settings that tell them apart. */
export function experimentTable(jobs: readonly Job[]): Table<Job> {
  const labels = shortLabels(jobs)
  const { id, games, worst, seconds } = JOB_COLUMNS
  const { mean, lossCounts, losses, won } = headlineColumns(jobs)
  return tableOf(inOrderOfResult(jobs), [
    id,
    { key: 'run', title: 'Run', value: (job) => labels[jobs.indexOf(job)] },
    { ...mean, width: '150px', text: (job) => (job.state === 'done' ? textOf(mean, job) : job.state) },
    ...lossCounts,
    limitSweeps(jobs) ? won : losses,
    games,
    worst,
    seconds,
  ])
}
