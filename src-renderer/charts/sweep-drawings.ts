import { formatCount } from '@shared/format'
import type { Job } from '@shared/job'
import type { Scale, ScriptableContext, TooltipItem } from 'chart.js'
import { LineWithErrorBarsController, PointWithErrorBar } from 'chartjs-chart-error-bars'
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix'
import { Chart, type AnyChart, type Picked } from './chart'
import { captions } from './plugins'
import type { Axis, Measure, Sweep } from './sweep'
import type { ChartTheme } from './theme'

Chart.register(LineWithErrorBarsController, PointWithErrorBar, MatrixController, MatrixElement)

/** A way to draw a sweep, and to find the run behind a point of it. */
export interface Drawing {
  xTitle: string
  yTitle: string
  height: number
  config(theme: ChartTheme): AnyChart
  runAt(picked: Picked): Job
}

const labelOf = (value: number | string): string => (typeof value === 'number' ? formatCount(value) : value)

/** The runs that have a result, each with its place along the axis. */
const pointsOf = (runs: (Job | undefined)[], measure: Measure): { job: Job; at: number; value: number }[] =>
  runs.flatMap((job, at) => {
    const value = job && measure.valueOf(job)
    return job && value !== undefined ? [{ job, at, value }] : []
  })

const tooltip = (runAt: Drawing['runAt'], measure: Measure): object => ({
  callbacks: {
    title: ([{ datasetIndex, dataIndex }]: TooltipItem<'line'>[]) =>
      runAt({ datasetIndex, index: dataIndex }).name,
    label: ({ datasetIndex, dataIndex }: TooltipItem<'line'>) =>
      `${measure.title}: ${measure.text(runAt({ datasetIndex, index: dataIndex }))}`,
  },
})

/** Lines along a numeric axis. Names get a row each, best first, with a point for each series. */
export function asLines({ values, series }: Sweep<Job>, axis: Axis, measure: Measure): Drawing {
  const points = series.map(({ runs }) => pointsOf(runs, measure))
  const runAt = ({ datasetIndex, index }: Picked): Job => points[datasetIndex][index].job
  const all = points.flat().sort((a, b) => a.value - b.value)
  const named = axis.scale === 'category'
  const [along, across] = named ? ['y', 'x'] : ['x', 'y']
  // One hopeless player would otherwise squeeze the rest into a line.
  const logarithmic = all.length > 0 && all[0].value > 0 && all.at(-1)!.value > 8 * all[0].value
  const measureTitle = measure.title + (logarithmic ? ', on a logarithmic scale' : '')

  const middle = ((all[0]?.value ?? 0) + (all.at(-1)?.value ?? 0)) / 2
  const least = Math.max(0, middle - measure.span / 2)
  const acrossScale = logarithmic
    ? { type: 'logarithmic' }
    : { type: 'linear', suggestedMin: least, suggestedMax: least + measure.span }

  const alongScale = named
    ? {
        labels: [...new Set([...all.map(({ at }) => values[at]), ...values])],
        offset: true,
        grid: { display: true, offset: false },
        ticks: { autoSkip: false },
      }
    : {
        offset: true,
        bounds: 'data',
        afterBuildTicks: (scale: Scale) => (scale.ticks = values.map((value) => ({ value: Number(value) }))),
        ticks: { callback: labelOf },
      }

  const config = (theme: ChartTheme): AnyChart => ({
    type: 'lineWithErrorBars',
    plugins: [captions],
    data: {
      datasets: series.map(({ label, level }, i) => ({
        label,
        ...theme.marks(i),
        showLine: !named,
        radius: level ? 0 : named ? 7 : 5,
        errorBarColor: theme.colour(i),
        errorBarWhiskerColor: theme.colour(i),
        errorBarWhiskerSize: 8,
        clip: false,
        captions: series.length === 1 ? points[i].map(({ job }) => measure.text(job)) : [],
        data: points[i].map(({ job, at, value }) => {
          const width = measure.halfWidth(job)
          const interval = width > 0 && { [`${across}Min`]: value - width, [`${across}Max`]: value + width }
          return { [along]: values[at], [across]: value, ...interval }
        }),
      })),
    },
    options: {
      indexAxis: along,
      // Points arrive one by one and change their order, which would only make them fly about.
      animation: false,
      interaction: { mode: 'nearest', intersect: true },
      layout: { padding: { top: 8, right: 32 } },
      scales: {
        [along]: { type: axis.scale, ...alongScale },
        [across]: { ...acrossScale, offset: true, ticks: { maxTicksLimit: 8 } },
      },
      plugins: { tooltip: tooltip(runAt, measure) },
    },
  })
  return named
    ? { xTitle: measureTitle, yTitle: axis.title, height: 110 + 36 * values.length, config, runAt }
    : { xTitle: axis.title, yTitle: measureTitle, height: 320, config, runAt }
}

export function asHeatMap({ values, series }: Sweep<Job>, axis: Axis, measure: Measure): Drawing {
  const cells = series.flatMap(({ runs }, row) => pointsOf(runs, measure).map((point) => ({ ...point, row })))
  const runAt = ({ index }: Picked): Job => cells[index].job
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...cells.map(({ value }) => value)))
  const shares = cells.map(({ value }) => (value - least) / (most - least || 1))
  const scale = { type: 'category', offset: true, grid: { display: false }, border: { display: false } }
  const GAP = 3

  const config = (theme: ChartTheme): AnyChart => ({
    type: 'matrix',
    plugins: [captions],
    data: {
      datasets: [
        {
          data: cells.map(({ at, row }) => ({ x: labelOf(values[at]), y: series[row].label })),
          // Kept pale enough for the ink to be read on every cell.
          backgroundColor: shares.map((share) => theme.heat(0.6 * share)),
          captions: cells.map(({ job }) => measure.text(job).replace(/ ±.*/, '')),
          borderRadius: 5,
          width: ({ chart }: ScriptableContext<'line'>) =>
            (chart.chartArea?.width ?? 0) / values.length - GAP,
          height: ({ chart }: ScriptableContext<'line'>) =>
            (chart.chartArea?.height ?? 0) / series.length - GAP,
        },
      ],
    },
    options: {
      animation: false,
      scales: {
        x: { ...scale, labels: values.map(labelOf) },
        y: { ...scale, labels: series.map(({ label }) => label), reverse: false, ticks: { autoSkip: false } },
      },
      plugins: { tooltip: tooltip(runAt, measure) },
    },
  })
  return { xTitle: axis.title, yTitle: 'Other settings', height: 80 + 36 * series.length, config, runAt }
}
