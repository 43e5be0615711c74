import { sweepAlong, sweepTable, type Axis, type Measure, type Sweep } from './sweep'
import type { Job } from '../../jobs/job'
import { formatCount, formatList } from '../../basics/format'
import type { Chart } from '../drawing'
import type { Section } from '../presentation'
import { tableOf } from '../table'
import { listTitle } from '../../dictionary/titles'

const axisLabel = (value: number | string): string => (typeof value === 'number' ? formatCount(value) : value)

type Charted = Section & { chart: Chart<Job> }

function noteOn(jobs: readonly Job[], measure: Measure): string {
  const sampled = jobs.some((job) => measure.halfWidth(job) > 0)
  const weighed = jobs.some(({ figures }) => figures.byWeight)
    ? ' On a weighted list, each answer counts by its weight.'
    : ''
  return `${measure.better} is better.${weighed}${sampled ? ' Whiskers are 95% intervals.' : ''}`
}

/** An axis of sizes does not name its lists. */
function listsInOrder(jobs: readonly Job[]): string {
  const lists = jobs.map(({ dictionary }) => dictionary).sort((a, b) => a.answers - b.answers)
  return ` The lists are ${formatList([...new Set(lists.map((list) => `${listTitle(list)} (${formatCount(list.answers)})`))])}.`
}

const hasResult = (job: Job | undefined, measure: Measure): job is Job =>
  job !== undefined && measure.valueOf(job) !== undefined

/** A row for each run, the best first. */
export function rankedSection(
  runs: readonly { label: string; job: Job }[],
  measure: Measure,
  yTitle = 'Run',
): Charted {
  const { title, span, most, better } = measure
  const sign = better === 'Lower' ? 1 : -1
  const ranked = runs
    .filter(({ job }) => hasResult(job, measure))
    .sort((a, b) => sign * (measure.valueOf(a.job)! - measure.valueOf(b.job)!))
  const rows = ranked.map(({ label, job }) => ({
    label,
    value: measure.valueOf(job)!,
    ci95: measure.halfWidth(job),
    text: measure.text(job),
  }))
  const jobs = ranked.map(({ job }) => job)
  const table = tableOf(jobs, [
    { key: 'label', title: yTitle, value: (job) => rows[jobs.indexOf(job)].label },
    { key: 'figure', title, kind: 'number', value: measure.valueOf, text: measure.text },
  ])
  return {
    title,
    note: noteOn(jobs, measure),
    chart: { kind: 'dots', xTitle: title, yTitle, rows, span, most, table },
  }
}

/** Where each list of words has one line and one baseline, the two share a colour. */
function huesOf(series: Sweep<Job>['series']): number[] {
  const lists = series.map(({ runs }) => runs.find(Boolean)?.dictionary.hash)
  const baselines = lists.filter((_, i) => series[i].level)
  const paired =
    baselines.length > 1 &&
    series.length === 2 * baselines.length &&
    baselines.every((list) => lists.filter((each) => each === list).length === 2)
  return lists.map((list, i) => (paired ? baselines.indexOf(list) : i))
}

/** A figure over a swept setting: lines along numbers, rows for names, or a heat map. */
export function sweepSection(jobs: readonly Job[], axis: Axis, measure: Measure, heatMap = false): Charted {
  const { values, series } = sweepAlong(jobs, axis)
  const title = `${measure.title} by ${axis.title.toLowerCase()}`
  const table = sweepTable(jobs, [measure])
  const marks = series.map(({ runs }) =>
    runs.flatMap((job, at) => (hasResult(job, measure) ? [{ job, at, value: measure.valueOf(job)! }] : [])),
  )
  if (heatMap) {
    const cells = marks.flatMap((each, row) =>
      each.map(({ job, at, value }) => ({
        row,
        column: at,
        entry: jobs.indexOf(job),
        value,
        text: measure.text(job).replace(/ ±.*/, ''),
      })),
    )
    return {
      title,
      note: `${measure.better} is better. The colour is stronger for a higher value.`,
      chart: {
        kind: 'grid',
        xTitle: axis.title,
        yTitle: 'Other settings',
        columns: values.map(axisLabel),
        rows: series.map(({ label }) => label),
        cells,
        table,
      },
    }
  }
  if (axis.scale === 'category') {
    const rows = marks.flatMap((each, i) =>
      each.map(({ job, at }) => ({ job, label: [values[at], series[i].label].filter(Boolean).join(', ') })),
    )
    return { ...rankedSection(rows, measure, axis.title), title }
  }
  const hues = huesOf(series)
  const lines = series.map(({ label, level }, i) => ({
    label: label || measure.title,
    level,
    hue: hues[i],
    points: marks[i].map(({ job, at, value }) => ({
      x: Number(values[at]),
      y: value,
      entry: jobs.indexOf(job),
      ci95: measure.halfWidth(job),
      label: measure.text(job).replace(/ ±.*/, ''),
    })),
  }))
  const { span, most } = measure
  return {
    title,
    note: noteOn(jobs, measure) + (axis.setting === 'dictionary' ? listsInOrder(jobs) : ''),
    chart: {
      kind: 'lines',
      xTitle: axis.title,
      yTitle: measure.title,
      logarithmic: axis.scale === 'logarithmic',
      series: lines,
      span,
      most,
      table,
    },
  }
}
