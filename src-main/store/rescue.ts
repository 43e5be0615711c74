import { copyFileSync, existsSync, rmSync } from 'node:fs'
import type { Holdings, Losses } from '@shared/present/holdings'
import { unpack } from './blob'
import { attempt, readLoosePages } from './loose-pages'
import { MIGRATIONS, upgrade, versionOf } from './migrate'
import { openSqlite, type Database } from './sqlite'

/** The table that has a row for each thing of a kind. */
const COUNTED: Record<keyof Holdings, string> = {
  runs: 'jobs',
  games: 'my_games',
  days: 'calendar',
  dictionaries: 'saved_dictionaries',
  strategies: 'saved_strategies',
}

const isJson = (value: unknown, key: string): boolean =>
  attempt(() => key in JSON.parse(value as string)) ?? false
const isName = (value: unknown): boolean => typeof value === 'string' && /^[^{]/.test(value)

/** What tells a table's rows from any other's, besides its own types and checks. */
const ROWS: Record<string, (values: unknown[]) => boolean> = {
  jobs: ([, kind]) => isName(kind),
  job_details: ([, setup]) => setup instanceof Uint8Array,
  dictionaries: ([, content]) => isJson(content, 'answers'),
  my_games: (values) => values.some((value) => isJson(value, 'patterns')),
  calendar: ([, word]) => isName(word),
  saved_dictionaries: ([, , entry]) => isJson(entry, 'lengths'),
  saved_words: ([serial, length]) => typeof serial === 'number' && typeof length === 'number',
  saved_strategies: ([, strategy]) => isJson(strategy, 'script'),
  handouts: ([, handout]) => isJson(handout, 'puzzles'),
  player_aliases: ([name, player, more]) => isName(name) && isName(player) && more === null,
  own_names: ([name, assumed]) => !Object.hasOwn(ROWS, name as string) && (assumed === 0 || assumed === 1),
}

const valuesOf = <Value>(db: Database, query: string): Value[] => db.prepare<[], Value>(query).pluck().all()
const tablesOf = (db: Database): string[] =>
  valuesOf(db, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'sqlite_sequence'")
const countOf = (db: Database, table: string): number =>
  valuesOf<number>(db, `SELECT count(*) FROM ${table}`)[0]

/** Adds rows given in the order of all the table's columns. A row's number stands in for a key that is not stored. */
function writerOf(db: Database, table: string): (values: unknown[], rowid?: number) => void {
  const columns = db
    .prepare<[string], { cid: number; name: string; pk: number }>(
      'SELECT * FROM pragma_table_xinfo(?) WHERE NOT hidden',
    )
    .all(table)
  const insert = db.prepare(
    `INSERT OR IGNORE INTO ${table} (${columns.map(({ name }) => `"${name}"`)}) VALUES (${columns.map(() => '?')})`,
  )
  return (values, rowid) =>
    void insert.run(...columns.map(({ cid, pk }) => values[cid] ?? (pk ? rowid : null)))
}

/** Says whether it was read to its end. */
function copyTable(from: Database, into: Database, table: string): boolean {
  const write = writerOf(into, table)
  const copy = (): boolean => {
    for (const values of from.prepare<[], unknown[]>(`SELECT * FROM ${table}`).raw().iterate()) write(values)
    return true
  }
  return attempt(copy) ?? false
}

/** The ids of lost jobs and games are not to be used again. */
function copySequences(from: Database, into: Database): void {
  const sequences = from.prepare<[], [string, number]>('SELECT * FROM sqlite_sequence').raw().all()
  const [add, raise] = [
    'INSERT INTO sqlite_sequence SELECT @name, @last WHERE @name NOT IN (SELECT name FROM sqlite_sequence)',
    'UPDATE sqlite_sequence SET seq = max(seq, CAST(@last AS INTEGER)) WHERE name = @name',
  ].map((query) => into.prepare(query))
  for (const [name, last] of sequences) for (const step of [add, raise]) step.run({ name, last })
}

/** Leaves nothing that cannot be read, or that has lost what it belongs to. */
function tidy(db: Database): void {
  db.function('unpacks', (blob) => Number(blob === null || !!attempt(() => unpack(blob as Buffer))))
  db.exec(`
    DELETE FROM jobs WHERE id NOT IN (SELECT job FROM job_details WHERE unpacks(setup) AND unpacks(outcome));
    DELETE FROM job_details WHERE job NOT IN (SELECT id FROM jobs);
    -- A job's pieces build on one another, so with any in doubt it starts afresh.
    DELETE FROM chunks;
    DELETE FROM my_games WHERE NOT json_valid(game);
    DELETE FROM lessons;
    DELETE FROM games_in_play WHERE dictionary_hash NOT IN (SELECT hash FROM dictionaries);
    -- Jobs and games outlive their word list, which may yet be restored.
    INSERT OR IGNORE INTO dictionaries SELECT dictionary_hash, '' FROM jobs UNION SELECT dictionary_hash, '' FROM my_games;
    DELETE FROM handouts WHERE NOT json_valid(handout);
    DELETE FROM saved_strategies WHERE NOT json_valid(strategy);
    -- A dictionary keeps the lengths whose words are left.
    DELETE FROM saved_dictionaries WHERE NOT json_valid(entry) OR serial NOT IN (SELECT dictionary FROM saved_words);
    DELETE FROM saved_words WHERE dictionary NOT IN (SELECT serial FROM saved_dictionaries);
    UPDATE saved_dictionaries SET entry = json_set(entry, '$.lengths', json((
      SELECT json_group_array(json(value)) FROM json_each(entry, '$.lengths')
      WHERE value ->> '$.length' IN (SELECT length FROM saved_words WHERE dictionary = serial)
    )));`)
}

/** How many rows of each table could not be read, where the table's indexes still say how many it had. */
type Unread = Map<string, number | undefined>

/** Fills an empty database, at the damaged one's own version, with all that can be read of it. */
function salvage(copy: string, staged: Database): Unread {
  const from = openSqlite(copy).unsafeMode()
  const counts = new Map<string, number | undefined>()
  try {
    // This lets a file that was cut short be read as far as it goes.
    attempt(() => from.pragma('writable_schema = ON'))
    const version = attempt(() => versionOf(from)) ?? MIGRATIONS.length
    // Tables with no version are another program's.
    if (version <= 0) throw new Error('It is not a database of Guesswork.')
    upgrade(staged, version)
    staged.exec('BEGIN')
    for (const table of tablesOf(staged))
      if (!copyTable(from, staged, table))
        counts.set(
          table,
          attempt(() => countOf(from, table)),
        )
    attempt(() => copySequences(from, staged))
  } finally {
    from.close()
  }
  for (const ending of ['-wal', '-shm']) rmSync(copy + ending, { force: true })
  const wanted = [...counts.keys()]
    .filter((table) => table in ROWS)
    .map((table) => ({ table, write: writerOf(staged, table) }))
  const take = (values: unknown[], rowid?: number): void => {
    for (const { table, write } of wanted)
      if ((table === 'calendar') === (rowid === undefined) && ROWS[table](values))
        attempt(() => write(values, rowid))
  }
  if (wanted.length > 0) attempt(() => readLoosePages(copy, take))
  staged.exec('COMMIT')
  return new Map(
    Array.from(counts, ([table, had]) => [table, had && Math.max(0, had - countOf(staged, table))]),
  )
}

/** Fills a new database with what can still be read of a damaged one, and says what could not. */
export function rescue(damaged: string, into: Database): Losses | undefined {
  // Even reading can change a database, so a copy is read.
  const copy = `${damaged}.copy`
  const staged = openSqlite('')
  try {
    for (const ending of ['', '-wal'])
      if (existsSync(damaged + ending)) copyFileSync(damaged + ending, copy + ending)
    for (const db of [staged, into]) db.pragma('foreign_keys = OFF')
    const unread = salvage(copy, staged)
    upgrade(staged, MIGRATIONS.length)
    const read = new Map(tablesOf(staged).map((table) => [table, countOf(staged, table)]))
    tidy(staged)
    into
      .transaction(() => {
        for (const table of tablesOf(staged)) copyTable(staged, into, table)
        copySequences(staged, into)
      })
      .immediate()
    const lost = (table: string): number | undefined => {
      const before = unread.has(table) ? unread.get(table) : 0
      return before === undefined ? undefined : before + read.get(table)! - countOf(staged, table)
    }
    const isShort = (...tables: string[]): boolean => tables.some((table) => lost(table) !== 0)
    return {
      counts: Object.fromEntries(Object.entries(COUNTED).map(([kind, table]) => [kind, lost(table)])),
      names: isShort('player_aliases', 'own_names'),
      words: isShort('saved_words') && !isShort('saved_dictionaries'),
    }
  } catch {
    // Nothing could be rescued, and the damaged file is still there for an expert.
    return undefined
  } finally {
    staged.close()
    into.pragma('foreign_keys = ON')
    for (const ending of ['', '-wal', '-shm']) rmSync(copy + ending, { force: true })
  }
}
