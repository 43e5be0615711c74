import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'

export type Database = Sqlite.Database

const SCRIPTS = import.meta.glob<string>('./migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const MIGRATIONS = Object.keys(SCRIPTS)
  .sort()
  .map((name) => SCRIPTS[name])

const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number

function migrate(db: Database): void {
  if (versionOf(db) > MIGRATIONS.length)
    throw new Error(`${db.name} was made by a newer Guesswork. Update Guesswork to open it.`)
  if (versionOf(db) === MIGRATIONS.length) return
  db.pragma('journal_mode = WAL')
  db.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    for (const script of MIGRATIONS.slice(versionOf(db))) db.exec(script)
    db.pragma(`user_version = ${MIGRATIONS.length}`)
  }).immediate()
}

/** `notices` tells the user of anything that had to be done to open it. */
export function openDatabase(home: string): { db: Database; notices: string[] } {
  mkdirSync(home, { recursive: true })
  const db = new Sqlite(join(home, 'guesswork.db'), { timeout: 15_000 })
  migrate(db)
  // The default in WAL mode can lose the last commits in a power cut.
  db.pragma('synchronous = FULL')
  return { db, notices: [] }
}
