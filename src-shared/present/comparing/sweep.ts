import type { Job } from '../../jobs/job'
import type { Settings } from '../../jobs/settings'
import { formatMean, formatOpener, formatPercent } from '../../basics/format'
import { JOB_COLUMNS } from '../jobs'
import { givenName, shortLabels } from '../names'
import { playedIn, strategyTitle } from '../players'
import { sweptSettings, type Sweepable } from '../../compare/swept'
import { settingLabel } from '../settings'
import { tableOf, textOf, type Column, type Table } from '../table'
import type { ValueLimits } from '../value-axis'
import { headlineOf } from '../../jobs/figures'
import { descriptionOf, optionsOf, printStrategy } from '../../strategies/strategy'
import { limitSweeps } from '../../compare/limits'
import { listTitle } from '../../dictionary/titles'

/** Something that differs between runs, and that a chart can run along. */
export interface Axis {
  title: string
  setting: Sweepable
  /** The strategy's option, where the axis is that rather than the whole strategy. */
  option?: string
  scale: 'linear' | 'logarithmic' | 'category'
  /** Nothing for a run that has no such option: it is drawn level, as a baseline. */
  valueOf(run: Settings): number | string | undefined
}

export interface Sweep<Run> {
  /** The axis's values, with numbers in order. */
  values: (number | string)[]
  /** The runs that differ only along the axis, each at the index of its value. */
  series: { label: string; runs: (Run | undefined)[]; level: boolean }[]
}

export interface Measure extends ValueLimits {
  title: string
  better: 'Lower' | 'Higher'
  valueOf(job: Job): number | undefined
  halfWidth(job: Job): number
  text(job: Job): string
}

export const MEASURES: Measure[] = [
  {
    title: 'Mean guesses',
    better: 'Lower',
    span: 0.1,
    valueOf: ({ figures }) => headlineOf(figures).mean,
    halfWidth: ({ figures }) => headlineOf(figures).ci95 ?? 0,
    text: ({ figures }) => formatMean(headlineOf(figures)),
  },
  {
    title: 'Games lost (%)',
    better: 'Lower',
    span: 1,
    most: 100,
    valueOf: ({ figures }) =>
      figures.winRate === undefined ? undefined : 100 * (1 - headlineOf(figures).winRate!),
    halfWidth: () => 0,
    text: (job) => textOf(JOB_COLUMNS.losses, job),
  },
  {
    title: 'Worst case',
    better: 'Lower',
    span: 4,
    valueOf: ({ figures }) => figures.worst,
    halfWidth: () => 0,
    text: ({ figures }) => `${figures.worst ?? '–'}`,
  },
  {
    title: 'Games won (%)',
    better: 'Higher',
    span: 1,
    most: 100,
    valueOf: ({ figures }) => figures.winRate && 100 * headlineOf(figures).winRate!,
    halfWidth: () => 0,
    text: ({ figures }) => formatPercent(headlineOf(figures).winRate),
  },
]
export const [MEAN, LOST, , WON] = MEASURES

/** In the order in which they make a good first chart. */
const AXES: Axis[] = [
  { title: 'Word length', setting: 'length', scale: 'linear', valueOf: (run) => run.dictionary.length },
  { title: 'Guess limit', setting: 'limit', scale: 'linear', valueOf: (run) => run.limit },
  {
    title: 'Answers in the dictionary',
    setting: 'dictionary',
    scale: 'logarithmic',
    valueOf: (run) => run.dictionary.answers,
  },
  {
    title: 'Dictionary',
    setting: 'dictionary',
    scale: 'category',
    valueOf: (run) => listTitle(run.dictionary),
  },
  {
    title: 'Opener',
    setting: 'opener',
    scale: 'category',
    valueOf: (run) => formatOpener(run.opener) || 'None',
  },
  { title: 'Strategy', setting: 'strategy', scale: 'category', valueOf: (run) => strategyTitle(run) },
  { title: 'Rules', setting: 'rules', scale: 'category', valueOf: (run) => run.rules },
]

function optionAxes(runs: readonly Settings[]): Axis[] {
  const axes = new Map<string, Axis>()
  for (const strategy of runs.flatMap((run) => playedIn(run) ?? []))
    for (const option of Object.keys(strategy.options)) {
      const { kind, label } = descriptionOf(strategy).options[option]
      const valueOf = (run: Settings): number | undefined => {
        const played = playedIn(run)
        const value = played && optionsOf(played)[option]
        return typeof value === 'number' ? value : undefined
      }
      if (
        kind === 'number' &&
        descriptionOf(strategy).tree !== 'given' &&
        new Set(runs.flatMap((run) => valueOf(run) ?? [])).size > 1
      )
        axes.set(option, { title: label, setting: 'strategy', option, scale: 'linear', valueOf })
    }
  return [...axes.values()]
}

function seriesLabel(run: Settings, swept: readonly Sweepable[], { setting, option }: Axis): string {
  const strategy = option ? playedIn(run) : undefined
  if (strategy) delete strategy.options[option!]
  const rest = { ...run, strategy: strategy ? printStrategy(strategy) : run.strategy }
  const shown = swept.filter((each) => option || each !== setting)
  return shown.map((each) => settingLabel(rest, each)).join(', ')
}

export function sweepAlong<Run extends Job>(runs: readonly Run[], axis: Axis): Sweep<Run> {
  const values = [...new Set(runs.flatMap((run) => axis.valueOf(run) ?? []))]
  if (axis.scale !== 'category') values.sort((a, b) => Number(a) - Number(b))

  const swept = sweptSettings(runs)
  const series: Sweep<Run>['series'] = []
  for (const run of runs) {
    const [label, value] = [seriesLabel(run, swept, axis), axis.valueOf(run)]
    if (value === undefined) {
      series.push({ label, runs: values.map(() => run), level: true })
      continue
    }
    // Two runs can share a place, as with different seeds. The second starts a series rather than hide the first.
    const at = values.indexOf(value)
    const home = series.find((each) => each.label === label && !each.runs[at])
    if (home) home.runs[at] = run
    else series.push({ label, runs: values.map((_, i) => (i === at ? run : undefined)), level: false })
  }
  // A run that has a row or a line to itself goes by the user's name for it.
  const nameOf = (run?: Job): string | undefined => run && givenName(run, runs)
  for (const each of series) if (each.level) each.label = nameOf(each.runs[0]) ?? each.label
  const named = axis.scale === 'category' && series.length === 1
  return { values: named ? values.map((value, i) => nameOf(series[0].runs[i]) ?? value) : values, series }
}

/** The axes that these runs were swept along. */
export function axesOf(runs: readonly Job[]): Axis[] {
  const swept = sweptSettings(runs)
  const varies = (axis: Axis): boolean =>
    swept.includes(axis.setting) && new Set(runs.map(axis.valueOf)).size > 1
  const axes = [...optionAxes(runs), ...AXES.filter(varies)]
  return limitSweeps(runs)
    ? axes.sort((a, b) => Number(b.setting === 'limit') - Number(a.setting === 'limit'))
    : axes
}

/** More lines than this are a tangle. */
export const MOST_LINES = 8

export function sweepTable(
  jobs: readonly Job[],
  measures = MEASURES.filter((measure) => measure !== (limitSweeps(jobs) ? LOST : WON)),
): Table<Job> {
  const labels = shortLabels(jobs)
  return tableOf(jobs, [
    { key: 'run', title: 'Run', value: (job) => labels[jobs.indexOf(job)] },
    ...measures.map(({ title, valueOf, text }): Column<Job> => ({
      key: title,
      title,
      kind: 'number',
      value: valueOf,
      text,
      width: '20%',
    })),
  ])
}
