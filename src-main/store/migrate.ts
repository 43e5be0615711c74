import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { codeOf, type Database } from './sqlite'

const SCRIPTS = import.meta.glob<string>('./migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A database's version is the number of these that it has been through. */
export const MIGRATIONS = Object.keys(SCRIPTS)
  .sort()
  .map((name) => SCRIPTS[name])

export const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number

/** For the name of a file: sortable, and unlike any other process's. */
export const stamp = (): string => `${new Date().toISOString().replace(/[:.]/g, '-')}-${process.pid}`

function backUp(db: Database, version: number): string {
  const folder = join(dirname(db.name), 'backups')
  const file = join(folder, `guesswork-version-${version}-${stamp()}.db`)
  mkdirSync(folder, { recursive: true })
  try {
    db.prepare('VACUUM INTO ?').run(`${file}.part`)
    renameSync(`${file}.part`, file)
  } finally {
    rmSync(`${file}.part`, { force: true })
  }
  return file
}

export function upgrade(db: Database, to: number): void {
  db.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    const from = versionOf(db)
    if (from >= to) return
    for (const script of MIGRATIONS.slice(from, to)) db.exec(script)
    db.pragma(`user_version = ${to}`)
  }).immediate()
}

/** Two processes that make the database at once can each be refused this, and SQLite does not wait here. */
function useWriteAheadLog(db: Database): void {
  for (let tries = 1; ; tries++) {
    try {
      return void db.pragma('journal_mode = WAL')
    } catch (error) {
      if (tries === 100 || codeOf(error) !== 'SQLITE_BUSY') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + 20 * Math.random())
    }
  }
}

/** Brings a database up to date, with a backup before each step, and says where the first backup is. */
export function migrate(db: Database): string | undefined {
  useWriteAheadLog(db)
  if (versionOf(db) === 0) upgrade(db, MIGRATIONS.length)
  const backups: string[] = []
  for (let version = versionOf(db); version < MIGRATIONS.length; version = versionOf(db)) {
    backups.push(backUp(db, version))
    upgrade(db, version + 1)
  }
  return backups[0]
}
