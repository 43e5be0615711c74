import { columnsOf, filled, isRule, isToken, isWord, mostly, SAMPLE_ROWS, type Grid } from './cells'
import { findSeparator, sampleOf, SPACES, splitCells, type Separator } from './delimited'
import { findHeader, isHeading, isWordHeading } from './header'
import { entryOf, readLines } from './lines'
import { isNumber } from './numbers'
import type { Entries, ImportLog } from './log'
import { readRow } from './row'
import { isTable, readTable, wantedHeadings } from './table'

const namesColumn = ({ options }: ImportLog): boolean =>
  Boolean(options.column) || (options.weightColumn ?? 'none') !== 'none'

/** "Five letter words" above words in a row is a title, so between spaces a header must show more. */
function hasHeader(grid: Grid, separator: Separator, log: ImportLog): boolean {
  const at = findHeader(grid, wantedHeadings(log.options))
  const header = filled(grid[at] ?? [])
  if (header.length < 2) return false
  if (header.every(isHeading)) return true
  const even = grid.slice(at).every((row) => [0, header.length].includes(filled(row).length))
  if (separator === SPACES)
    return /^word$/i.test(header[0]) && header.length < 5 && even && at + 2 < grid.length
  const below = columnsOf(grid.slice(at + 1, at + SAMPLE_ROWS))
  const wordsBelow = below[grid[at].findIndex(isWordHeading)]?.some(isWord)
  return wordsBelow || (below.length > 1 && below.length <= grid[at].length + 1)
}

/** Reads cells that are already apart, as in a workbook. */
export function readGrid(grid: Grid, log: ImportLog): Entries {
  const { shape } = log.options
  const narrow = grid.slice(0, SAMPLE_ROWS).every((row) => filled(row).length < 2)
  const headed = findHeader(grid) >= 0
  const scattered = columnsOf(grid).filter((cells) => cells.length > 0).length > 1
  if (shape ? shape === 'table' : (narrow && !scattered) || namesColumn(log) || headed || isTable(grid))
    return readTable(grid, log)
  const quoted = (cell: string): string => (/\s/.test(cell) ? `"${cell.replace(/[\s,;|"]+/g, ' ')}"` : cell)
  return readRow(
    grid.map((row) => filled(row).map(quoted).join('\t')),
    log,
  )
}

/** Tells a table from words in a row, and from single words with a few longer lines among them. */
export function readLayout(
  lines: string[],
  spreadsheet: boolean,
  declared: string | undefined,
  log: ImportLog,
): Entries {
  const separator = declared ?? findSeparator(lines)
  const content = lines.filter((line) => line.trim() && !isRule(line))
  const single = mostly(content, (line) => isToken(entryOf(line)))
  const top = splitCells(sampleOf(lines), separator)
  const forced = log.options.shape === 'table' || namesColumn(log)

  if (single) {
    // Most rows may lack a weight. A space is too weak a sign: "Level 2" is a title.
    const weighed = (row: string[]): boolean => row.length === 2 && isWord(row[0]) && isNumber(row[1])
    const ragged = [',', ';', '\t', '|'].includes(separator as string) && top.some(weighed)
    if (ragged || hasHeader(top, separator, log)) return readTable(splitCells(lines, separator), log)
    return spreadsheet || forced
      ? readTable(
          lines.map((line) => [entryOf(line)]),
          log,
        )
      : readLines(lines, log)
  }
  if (forced || hasHeader(top, separator, log) || isTable(top))
    return readTable(splitCells(lines, separator), log)
  // One column with empty ones beside it, as spreadsheets save them.
  const narrow = separator !== SPACES && top.every((row) => filled(row).length < 2)
  return narrow ? readTable(splitCells(lines, separator), log) : readRow(lines, log)
}
