import { formatCount } from '@shared/basics/format'
import type { Chart, Drawing } from '@shared/present/drawing'
import { shownText } from '@shared/present/table'

/** A bar, point, cell or region, as Chart.js names it. */
export interface Mark {
  datasetIndex: number
  index: number
}

const MOST_LINES = 9

/** The row of its chart's table that a mark stands for. */
export function entryOf(drawing: Drawing, { datasetIndex, index }: Mark): number | undefined {
  if (drawing.kind === 'grid') return drawing.cells[index].entry
  if (drawing.kind === 'lines' || drawing.kind === 'scatter')
    return drawing.series[datasetIndex].points[index].entry
  return index
}

/** A mark's tooltip, title first: its row of the table, so that the two cannot differ. */
export function describeMark(chart: Chart, mark: Mark): string[] {
  const entry = entryOf(chart, mark)
  if (entry !== undefined) {
    const { columns, rows } = chart.table
    const cells = columns.map((column) => ({ ...column, text: shownText(column, rows[entry]) }))
    const name = cells.find(({ kind }) => kind === 'word') ?? cells[0]
    const titled = ({ title, text }: typeof name): string => `${title}: ${text}`
    const others = cells.filter((cell) => cell !== name).slice(0, MOST_LINES)
    return [name.kind === 'number' ? titled(name) : name.text, ...others.map(titled)]
  }
  if (chart.kind === 'grid') {
    const { column, row, value } = chart.cells[mark.index]
    return [
      `${chart.xTitle} ${chart.columns[column]}, ${chart.yTitle} ${chart.rows[row]}`,
      formatCount(value),
    ]
  }
  return 'series' in chart ? [chart.series[mark.datasetIndex].label] : []
}
