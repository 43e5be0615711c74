import { copyFileSync, existsSync, rmSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { unpack } from './blob'
import type { Database } from './database'
import { versionOf } from './migrate'

/** Rows are read one by one from the start, and then from the end, to get at both sides of a bad page. */
function copyTable(from: Database, into: Database, table: string): void {
  const columns = into.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(table)
  const names = columns.map((name) => `"${name}"`).join()
  const insert = into.prepare(
    `INSERT OR IGNORE INTO "${table}" (${names}) VALUES (${columns.map(() => '?').join()})`,
  )
  for (const order of ['ASC', 'DESC']) {
    try {
      const rows = from.prepare<[], unknown[]>(`SELECT ${names} FROM "${table}" ORDER BY 1 ${order}`)
      for (const row of rows.raw().iterate()) insert.run(row)
      return
    } catch {
      // What was read so far is kept.
    }
  }
}

function copyTables(from: Database, into: Database): void {
  const tables = into.prepare<[], string>(
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'sqlite_sequence'",
  )
  for (const table of tables.pluck().all()) copyTable(from, into, table)
  // The ids of lost jobs are not to be used again.
  const newest = into.prepare('SELECT max(id) FROM jobs').pluck().get()
  into.prepare('DELETE FROM sqlite_sequence').run()
  copyTable(from, into, 'sqlite_sequence')
  into.prepare("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'jobs'").run(newest ?? 0)

  into.function('unpacks', (blob) => {
    try {
      return Number(blob === null || unpack(blob as Buffer) !== undefined)
    } catch {
      return 0
    }
  })
  into.exec(`
    DELETE FROM dictionaries WHERE NOT json_valid(content);
    DELETE FROM jobs WHERE id NOT IN (SELECT job FROM job_details WHERE unpacks(setup) AND unpacks(outcome));
    -- A job's pieces build on one another, so with any in doubt it starts afresh.
    DELETE FROM chunks;`)
  // Whatever has lost what it refers to goes too.
  const orphans = into.prepare<[], { table: string; rowid: number }>(
    'SELECT "table", "rowid" FROM pragma_foreign_key_check',
  )
  for (let rows = orphans.all(); rows.length > 0; rows = orphans.all())
    for (const { table, rowid } of rows) into.prepare(`DELETE FROM "${table}" WHERE rowid = ?`).run(rowid)
}

/** Fills a new database with what can still be read of a damaged one, and says how many jobs that is. */
export function rescue(damaged: string, into: Database): number {
  // Even reading can change a database, so a copy is read.
  const copy = `${damaged}.copy`
  let from: Database | undefined
  into.pragma('foreign_keys = OFF')
  try {
    for (const ending of ['', '-wal'])
      if (existsSync(damaged + ending)) copyFileSync(damaged + ending, copy + ending)
    from = new Sqlite(copy)
    // This lets a file that was cut short be read as far as it goes.
    from.unsafeMode().pragma('writable_schema = ON')
    if (versionOf(from) > 0) into.transaction(copyTables).immediate(from, into)
  } catch {
    // Nothing could be rescued, and the damaged file is still there for an expert.
  } finally {
    from?.close()
    into.pragma('foreign_keys = ON')
    for (const ending of ['', '-wal', '-shm']) rmSync(copy + ending, { force: true })
  }
  return into.prepare<[], number>('SELECT count(*) FROM jobs WHERE deleted_at IS NULL').pluck().get()!
}
