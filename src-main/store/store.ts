import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { damageSentence, type Holdings } from '@shared/present/holdings'
import { CalendarStore } from './calendar'
import { openDatabase, type Database } from './database'
import { DictionaryStore } from './dictionaries'
import { explain } from './disk-errors'
import { GameStore } from './games'
import { HandoutStore } from './handouts'
import { HistoryStore } from './history'
import { JobStore } from './jobs'
import { KeptResults } from './kept-results'
import { LessonStore } from './lessons'
import { PlayerStore } from './players'
import { SavedDictionaries } from './saved-dictionaries'
import { codeOf, isSqliteError } from './sqlite'
import { StrategyStore } from './strategies'

/** All that is kept in a data folder's database. No SQL is written outside this folder. */
export class Store {
  /** Anything that the user should be told at start-up. */
  readonly notices: string[]
  /** Damage was met, now or last time, so the stored word lists may need restoring. */
  readonly suspect: boolean
  readonly dictionaries: DictionaryStore
  readonly saved: SavedDictionaries
  readonly jobs: JobStore
  readonly history: HistoryStore
  readonly players: PlayerStore
  readonly games: GameStore
  readonly lessons: LessonStore
  readonly handouts: HandoutStore
  readonly kept: KeptResults
  readonly calendar: CalendarStore
  readonly strategies: StrategyStore
  private readonly db: Database
  private readonly file: string
  private readonly scratch?: string

  /** `joins` is what another store has `opened`. */
  constructor(home: string, joins?: string) {
    this.file = join(home, 'guesswork.db')
    const { db, notices, suspect = false, scratch, damage } = openDatabase(this.file, joins)
    this.suspect = suspect
    this.scratch = scratch
    this.db = db
    this.notices = notices
    this.dictionaries = new DictionaryStore(db, this.file)
    this.saved = new SavedDictionaries(db)
    this.jobs = new JobStore(db, this.file, this.dictionaries)
    this.history = new HistoryStore(db, this.jobs, this.dictionaries)
    this.players = new PlayerStore(db)
    this.calendar = new CalendarStore(db)
    this.games = new GameStore(db, this.players, this.calendar)
    this.lessons = new LessonStore(db)
    this.handouts = new HandoutStore(db)
    this.kept = new KeptResults(db)
    this.strategies = new StrategyStore(db)
    if (damage) notices.push(damageSentence(damage, this.holdings()))
  }

  /** The database, or the copy that stands in for it. */
  get opened(): string {
    return this.db.name
  }

  holdings(): Holdings {
    return {
      runs: this.jobs.find({}).length,
      games: this.games.allRecords().flatMap(({ games }) => games).length,
      days: this.calendar.extent().days,
      dictionaries: this.saved.all().length,
      strategies: this.strategies.all().length,
    }
  }

  /** All of a change or none of it. */
  together<Value>(change: () => Value): Value {
    return this.db.transaction(change).immediate()
  }

  /** As `together`, and no trace of what the change deletes is left in the file. */
  erasing<Value>(change: () => Value): Value {
    const value = this.together(change)
    this.db.exec('VACUUM')
    this.db.pragma('wal_checkpoint(TRUNCATE)')
    return value
  }

  /** Reads at a single moment, whatever other processes write meanwhile. */
  atOnce<Value>(read: () => Value): Value {
    return this.db.transaction(read)()
  }

  /** Differs whenever another process has written, or has died and left jobs behind. */
  news(): string {
    return `${this.jobs.interruptOrphans()} ${this.db.pragma('data_version', { simple: true })}`
  }

  /** Whether the database itself is at fault, so that other work would fail in the same way. */
  isAtFault(error: unknown): boolean {
    return isSqliteError(error) && !codeOf(error).startsWith('SQLITE_CONSTRAINT')
  }

  /** An error of SQLite's in words that say what to do. Whatever shows errors to the user passes them through here. */
  explain(error: unknown): unknown {
    return isSqliteError(error) ? explain(error, this.file) : error
  }

  close(): void {
    this.db.close()
    if (this.scratch) rmSync(this.scratch, { recursive: true, force: true })
  }
}
