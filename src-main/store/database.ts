import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Damage } from '@shared/present/holdings'
import { checkRequest, explain, isDamage, isReadOnly } from './disk-errors'
import { migrate, MIGRATIONS, stamp } from './migrate'
import { rescue } from './rescue'
import { openSqlite, type Database } from './sqlite'

export type { Database }

interface Opened {
  db: Database
  /** Tells the user of anything that had to be done to open it. */
  notices: string[]
  suspect?: boolean
  damage?: Damage
  /** The folder of a copy that stands in for a read-only database, to be removed after use. */
  scratch?: string
}

/** Only reads, so that a database which is refused is left as it was. */
function isSound(db: Database, original: string): boolean {
  const { version, tables } = db
    .prepare<[], { version: number; tables: number }>(
      'SELECT user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version',
    )
    .get()!
  if (version > MIGRATIONS.length)
    throw new Error(
      `The database ${original} was made by a newer Guesswork, and has been left as it is. Update Guesswork to open it, or set GUESSWORK_HOME to another folder.`,
    )
  // Tables with no version are another program's.
  if (version <= 0) return version === 0 && tables === 0
  if (!existsSync(checkRequest(db.name))) return true
  const sound = db.pragma('integrity_check(1)', { simple: true }) === 'ok'
  if (sound) rmSync(checkRequest(db.name), { force: true })
  return sound
}

/** Nothing when the file is damaged. */
function connect(file: string, original = file): Opened | undefined {
  const suspect = existsSync(checkRequest(file))
  const db = openSqlite(file)
  try {
    if (isSound(db, original)) {
      // The default in WAL mode can lose the last commits in a power cut.
      db.pragma('synchronous = FULL')
      const backup = migrate(db)
      const updated = `The database was updated for this version of Guesswork. A copy from before is in ${backup}.`
      return { db, notices: backup ? [updated] : [], suspect }
    }
  } catch (error) {
    if (!isDamage(error)) {
      db.close()
      throw error
    }
  }
  db.close()
  return undefined
}

const identityOf = (file: string): bigint | undefined =>
  statSync(file, { bigint: true, throwIfNoEntry: false })?.ino

function connectOrReplace(file: string): Opened {
  const tried = identityOf(file)
  const opened = connect(file)
  if (opened) return opened
  // Another process may have replaced it meanwhile, and the new one must not be set aside in its turn.
  if (identityOf(file) !== tried) return connectOrReplace(file)

  const aside = join(dirname(file), `guesswork-damaged-${stamp()}.db`)
  for (const ending of ['-shm', '-wal', ''])
    if (existsSync(file + ending)) renameSync(file + ending, aside + ending)
  rmSync(checkRequest(file), { force: true })
  const { db } = connect(file)!
  return { db, suspect: true, notices: [], damage: { aside, losses: rescue(aside, db) } }
}

/** Even to read a database, SQLite makes files beside it, and an old one must be migrated. So a copy is read. */
function connectToCopy(file: string): Opened {
  const scratch = mkdtempSync(join(tmpdir(), 'guesswork-'))
  const copy = join(scratch, 'guesswork.db')
  try {
    for (const ending of ['', '-wal']) {
      if (!statSync(file + ending, { throwIfNoEntry: false })) continue
      copyFileSync(file + ending, copy + ending)
      chmodSync(copy + ending, 0o600)
    }
    const db = connect(copy, file)?.db
    if (!db) throw Object.assign(new Error('The copy is damaged.'), { code: 'SQLITE_CORRUPT' })
    // What is written to the copy would be lost, so it must fail as it would have.
    db.pragma('query_only = ON')
    return { db, notices: [], scratch }
  } catch (error) {
    rmSync(scratch, { recursive: true, force: true })
    throw error
  }
}

function connectOrRead(file: string): Opened {
  try {
    mkdirSync(dirname(file), { recursive: true })
    // SQLite would open it all the same, and leave read-only files of its own beside it.
    if (existsSync(file)) accessSync(file, constants.W_OK)
    return connectOrReplace(file)
  } catch (error) {
    if (isReadOnly(error)) return connectToCopy(file)
    throw error
  }
}

/** A second connection to what another process has checked, migrated and still has open. */
function joinOpened(opened: string, file: string): Opened {
  // If it has gone, SQLite must not make an empty one.
  accessSync(opened)
  const db = openSqlite(opened)
  db.pragma(opened === file ? 'synchronous = FULL' : 'query_only = ON')
  return { db, notices: [] }
}

export function openDatabase(file: string, joins?: string): Opened {
  try {
    return joins ? joinOpened(joins, file) : connectOrRead(file)
  } catch (error) {
    throw explain(error, file)
  }
}
