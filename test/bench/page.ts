import { readFileSync, writeFileSync } from 'node:fs'
import { TABLES, type Row } from './rows'

const PAGE = 'docs/internals/performance.md'

const lineOf = (cells: string[]): string => `| ${cells.join(' | ')} |`.replaceAll('|  ', '| ')

export const lineOfRow = ({ table, work, floor }: Row, figures: string[], verdict: string): string =>
  lineOf([work, ...TABLES[table].slice(3).map((_, k) => figures[k] ?? ''), floor, verdict])

export function tableOf(table: Row['table'], lines: string[]): string {
  return [lineOf(TABLES[table]), `|${'---|'.repeat(TABLES[table].length)}`, ...lines].join('\n')
}

/** Puts new lines in the page's tables. A row that was not measured keeps the line that it has. */
export function updatePage(rows: Row[], lines: Map<Row, string>, machine: string): void {
  const paragraphs = readFileSync(PAGE, 'utf8')
    .split('\n\n')
    .map((paragraph) => {
      if (paragraph.startsWith('Measured on ')) return machine
      const table = rows.find((row) => paragraph.startsWith(lineOf(TABLES[row.table])))?.table
      if (!table) return paragraph
      const before = paragraph.split('\n')
      const lineFor = (row: Row): string =>
        lines.get(row) ??
        before.find((line) => line.startsWith(lineOf([row.work]))) ??
        lineOfRow(row, [], 'untimed')
      return tableOf(table, rows.filter((row) => row.table === table).map(lineFor))
    })
  writeFileSync(PAGE, paragraphs.join('\n\n'))
}
