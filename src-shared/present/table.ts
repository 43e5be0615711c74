import { capitals } from '../basics/letters'
import type { Clue } from '../game/pattern'
import { formatCount, plural } from '../basics/format'

type Value = string | number | null | undefined

/** A column as the terminal, the reports and the window all draw it. */
export interface Column<Row> {
  /** Names it, and the row's field that it shows unless `value` is given. */
  key: string
  title: string
  /** What it is sorted by. */
  value?(row: Row): Value
  /** What it shows, where that is not the value as it is. */
  text?(row: Row): string
  /** Drawn as tiles in place of the text, if there are any. */
  clues?(row: Row): readonly Clue[]
  /** Numbers are aligned right, and words set in capitals. */
  kind?: 'number' | 'word'
  /** In the window, a CSS width. Columns without one share what is left. */
  width?: string
  sortable?: false
}

export interface Table<Row = unknown> {
  rows: readonly Row[]
  columns: readonly Column<Row>[]
  /** How many rows a page shows. */
  most?: number
}

export const tableOf = <Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  most?: number,
): Table<Row> => ({ rows, columns, most })

/** Columns by their keys, for tables to choose from. Two calls, so that the keys are inferred and the row is given. */
export const keyedColumns =
  <Row>() =>
  <Key extends string>(
    columns: Record<Key, Omit<Column<Row>, 'key'>>,
  ): { [Each in Key]: Column<Row> & { key: Each } } =>
    Object.fromEntries(
      Object.entries<object>(columns).map(([key, column]) => [key, { key, ...column }]),
    ) as never

/** Columns for rows that hold the part that they describe. */
export const columnsOfPart = <Row, Part>(
  partOf: (row: Row) => Part,
  columns: Column<Part>[],
): Column<Row>[] =>
  columns.map((column) => ({
    ...column,
    value: (row) => valueOf(column, partOf(row)),
    text: (row) => textOf(column, partOf(row)),
    clues: (row) => column.clues?.(partOf(row)) ?? [],
  }))

export const valueOf = <Row>(column: Column<Row>, row: Row): Value =>
  column.value ? column.value(row) : (row as Record<string, Value>)[column.key]

export function textOf<Row>(column: Column<Row>, row: Row): string {
  const value = column.text?.(row) ?? valueOf(column, row) ?? '–'
  return typeof value === 'number' ? formatCount(value) : value
}

/** With words in capitals. */
export const shownText = <Row>(column: Column<Row>, row: Row): string =>
  column.kind === 'word' ? capitals(textOf(column, row)) : textOf(column, row)

/** Each shown row's cells, and a line on the rows left out. A front says how it writes tiles and text. */
export function cellsOf<Cell>(
  { rows, columns, most = Infinity }: Table,
  draw: { clues(clues: readonly Clue[]): Cell; text(text: string): Cell },
): { cells: Cell[][]; rest: string } {
  const cell = (column: Column<unknown>, row: unknown): Cell => {
    const clues = column.clues?.(row) ?? []
    return clues.length > 0 ? draw.clues(clues) : draw.text(shownText(column, row))
  }
  return {
    cells: rows.slice(0, most).map((row) => columns.map((column) => cell(column, row))),
    rest: rows.length > most ? `and ${plural(rows.length - most, 'other')}` : '',
  }
}

/** Names and their values. */
export const factTable = (facts: Record<string, string>, title: string, kind?: 'number'): Table =>
  tableOf(Object.entries(facts), [
    { key: '0', title },
    { key: '1', title: 'Value', kind },
  ])
