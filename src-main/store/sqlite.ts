import { createRequire } from 'node:module'
import type * as NodeSqlite from '@photostructure/sqlite'
import type BetterSqlite from 'better-sqlite3'

export type Database = BetterSqlite.Database

/** How long to wait for another process's lock. */
const TIMEOUT_MS = 15_000

const load = createRequire(import.meta.url)

/** Node's own SQLite module, built for any Node, with the rest of what the store uses of better-sqlite3. */
function openOnOldNode(file: string): Database {
  const { DatabaseSync, enhance } = load('@photostructure/sqlite') as typeof NodeSqlite
  const options = { timeout: TIMEOUT_MS, defensive: true, allowUnknownNamedParameters: true }
  const db = enhance(new DatabaseSync(file, options))
  return Object.defineProperties(db, {
    close: { value: () => db.isOpen && DatabaseSync.prototype.close.call(db) },
    name: { value: file },
    inTransaction: { get: () => db.isTransaction },
    unsafeMode: { value: () => (db.enableDefensive(false), db) },
  }) as unknown as Database
}

/** Opens a file, or with no name a temporary database. better-sqlite3 crashes a Node without Node-API 10. */
export const openSqlite = (file: string): Database =>
  Number(process.versions.napi) < 10
    ? openOnOldNode(file)
    : new (load('better-sqlite3') as typeof BetterSqlite)(file, { timeout: TIMEOUT_MS })

/** Whether either module threw it. */
export const isSqliteError = (error: unknown): boolean =>
  error instanceof Error && (error.name === 'SqliteError' || 'sqliteCodeName' in error)

/** As in `SQLITE_BUSY` or `ENOSPC`. */
export function codeOf(error: unknown): string {
  const { sqliteCodeName, code } = (error ?? {}) as { sqliteCodeName?: string; code?: unknown }
  return String(sqliteCodeName ?? code ?? '')
}
