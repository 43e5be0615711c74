import { closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs'
import { openSqlite } from './sqlite'

/** SQLite's default, which Guesswork never changes. */
const PAGE = 4096
/** Where the header counts the pages. With 0 there, SQLite goes by the file's size. */
const PAGE_COUNT = 28
const MOST_COLUMNS = 40
/** By a page's first byte: the leaves of a table, and the pages of an index or of a table without rowids. */
const READERS: Record<number, 'leaf' | 'keys' | undefined> = { 13: 'leaf', 10: 'keys', 2: 'keys' }

export function attempt<Value>(step: () => Value): Value | undefined {
  try {
    return step()
  } catch {
    return undefined
  }
}

/** Gives the file a first page that knows of two tables only, and says which of its pages each could read. */
function reface(file: string): [page: number, reader: string][] {
  const blank = openSqlite(':memory:')
  const columns = Array.from({ length: MOST_COLUMNS }, (_, k) => `c${k}`)
  blank.exec(`CREATE TABLE leaf (${columns}); CREATE TABLE keys (c0 PRIMARY KEY, c1, c2) WITHOUT ROWID`)
  const face = blank.serialize().fill(0, PAGE_COUNT, PAGE_COUNT + 4)
  blank.close()
  const handle = openSync(file, 'r+')
  try {
    writeSync(handle, face, 0, PAGE, 0)
    const first = Buffer.alloc(1)
    return Array.from({ length: fstatSync(handle).size / PAGE }, (_, k) => k + 1).flatMap((page) => {
      readSync(handle, first, 0, 1, (page - 1) * PAGE)
      return READERS[first[0]] ? [[page, READERS[first[0]]!]] : []
    })
  } finally {
    closeSync(handle)
  }
}

/**
 * Every row that any page of a file still holds, whatever became of the pages that led to it: SQLite is told that each
 * is a table's root in turn. A row's values are as stored, so its table can only be told from them. The file is changed.
 */
export function readLoosePages(file: string, take: (values: unknown[], rowid?: number) => void): void {
  const pages = reface(file)
  const db = openSqlite(file).unsafeMode()
  try {
    db.exec('PRAGMA writable_schema = ON; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF')
    const rows = (query: string): Iterable<unknown[]> => db.prepare<[], unknown[]>(query).raw().iterate()
    for (const [page, reader] of pages)
      attempt(() => {
        db.exec(`UPDATE sqlite_schema SET rootpage = ${page} WHERE name = '${reader}'`)
        db.exec('PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON')
        if (reader === 'keys') for (const values of rows('SELECT * FROM keys')) take(values)
        // One long value that is cut off must not take its neighbours with it.
        else
          for (const [rowid] of [...rows('SELECT rowid FROM leaf')])
            attempt(() => take([...rows(`SELECT * FROM leaf WHERE rowid = ${rowid}`)][0], rowid as number))
      })
  } finally {
    db.close()
  }
}
