import { openDatabase, type Database } from './database'
import { DictionaryStore } from './dictionaries'
import { HistoryStore } from './history'
import { JobStore } from './jobs'

export interface Store {
  db: Database
  notices: string[]
  dictionaries: DictionaryStore
  jobs: JobStore
  history: HistoryStore
}

export function openStore(home: string): Store {
  const { db, notices } = openDatabase(home)
  const dictionaries = new DictionaryStore(db)
  const store = { db, notices, dictionaries, jobs: new JobStore(db, dictionaries) }
  return { ...store, history: new HistoryStore(store) }
}
