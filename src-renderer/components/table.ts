export interface Column<Row> {
  /** Names the cell's slot, and the row's field that it shows unless `value` is given. */
  key: string
  title: string
  /** What it is sorted by. */
  value?: (row: Row) => string | number | null | undefined
  /** What it shows, where that is not the value as it is. */
  text?: (row: Row) => string
  /** Numbers are aligned right, and words set in capitals. */
  kind?: 'number' | 'word'
  /** A CSS width. Columns without one share what is left. */
  width?: string
  sortable?: false
}

export interface Sort {
  key: string
  descending: boolean
}

export function valueOf<Row>(column: Column<Row>, row: Row): string | number | null | undefined {
  return column.value ? column.value(row) : (row as Record<string, string | number>)[column.key]
}

const { compare } = new Intl.Collator(undefined, { numeric: true })

/** Rows without a value come last either way, and equal ones keep their order. */
export function sortRows<Row>(rows: readonly Row[], column: Column<Row>, descending: boolean): Row[] {
  const sign = descending ? -1 : 1
  return rows
    .map((row) => ({ row, value: valueOf(column, row) }))
    .sort(({ value: a }, { value: b }) => {
      if (a == null || b == null) return Number(a == null) - Number(b == null)
      return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : compare(`${a}`, `${b}`))
    })
    .map(({ row }) => row)
}
