import { openDatabase, type Database } from './database'
import { DictionaryStore } from './dictionaries'
import { JobStore } from './jobs'

export interface Store {
  db: Database
  notices: string[]
  dictionaries: DictionaryStore
  jobs: JobStore
}

export function openStore(home: string): Store {
  const { db, notices } = openDatabase(home)
  const dictionaries = new DictionaryStore(db)
  return { db, notices, dictionaries, jobs: new JobStore(db, dictionaries) }
}
