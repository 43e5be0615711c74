import type { Dictionary } from '@shared/dictionary/dictionary'
import { InputError } from '@shared/basics/input-error'
import type { HistoryFacets, HistoryPage, HistoryQuery, HistorySort } from '@shared/jobs/history'
import { isLive, type Job } from '@shared/jobs/job'
import type { ArchivedJob } from '../reports/archive'
import { pack } from './blob'
import type { Database } from './database'
import type { DictionaryStore } from './dictionaries'
import { askedColumn, settingsColumn, STRATEGY_NAME } from './job-rows'
import type { JobStore } from './jobs'

/** How long a deleted job can be restored. */
export const DAYS_KEPT = 30

/** The only text that reaches a query's ORDER BY. */
const ORDERS: Record<HistorySort, string> = {
  id: 'id',
  name: 'name COLLATE NOCASE',
  kind: 'kind',
  state: 'state',
  strategy: "nullif(strategy, '')",
  opener: "nullif(opener, '[]')",
  dictionary: 'dictionary COLLATE NOCASE',
  length: 'length',
  rules: 'rules',
  limit: 'guess_limit',
  games: 'games',
  mean: "coalesce(figures ->> '$.byWeight.mean', mean)",
  losses: "coalesce(figures ->> '$.byWeight.losses', losses) * 1.0 / games",
  worst: 'worst',
  seconds: 'seconds',
  date: 'created_at',
}

const SEARCHED = "concat_ws(' ', title, name, notes, strategy, opener, dictionary, rules, 'rules')"

/** Settings that are searched for by a number, which by itself would match any 5 in a name. */
const NUMBERED = { length: /\b(\d+)[ -]letters?\b/, guess_limit: /\blimit (?:of )?(\d+)\b/ }
const RUN_NUMBER = /^(?:run |no\.? ?|#)?(\d+)$/
/** What a title has between its settings, as in `on the Wordle list under hard rules`. */
const GLUE = new Set(['a', 'at', 'in', 'list', 'on', 'starting', 'the', 'under', 'with'])

/** What else a job is known by, where its row has only ids. */
export type TitlesOf = (experiment: number, strategy: string, dictionary: string) => string

/** The moment at which a local day begins, or one so many days later. */
function startOfDay(day: string, later = 0): string {
  const date = new Date(`${day}T00:00`)
  date.setDate(date.getDate() + later)
  return date.toISOString()
}

/** For searching: SQLite's own LIKE knows the case of ASCII letters only. */
const fold = (text: string): string => text.normalize('NFC').toLowerCase()

function conditionOf(query: HistoryQuery): { sql: string; values: unknown[] } {
  const { strategy, search, deleted, since, until } = query
  const tests = [`deleted_at IS ${deleted ? 'NOT NULL' : 'NULL'}`]
  const values: unknown[] = []
  const test = (sql: string, value: unknown): void => {
    if (value === undefined) return
    tests.push(sql)
    values.push(value)
  }
  for (const column of ['kind', 'state', 'dictionary', 'rules', 'length'] as const)
    test(`${column} = ?`, query[column])
  test(`? IN (strategy, ${STRATEGY_NAME})`, strategy)
  test('created_at >= ?', since && startOfDay(since))
  test('created_at < ?', until && startOfDay(until, 1))
  let words = fold(search).replace(/\s+/g, ' ')
  for (const [column, pattern] of Object.entries(NUMBERED)) {
    const [phrase, number] = pattern.exec(words) ?? []
    if (!phrase) continue
    tests.push(`(${column} = ? OR instr(lower(' ' || ${SEARCHED}), ?))`)
    values.push(Number(number), ` ${phrase}`)
    words = words.replace(phrase, '')
  }
  const typed = words.split(/,? /).filter(Boolean)
  const telling = typed.filter((word) => !GLUE.has(word))
  if (typed.length > 0) {
    tests.push(`(id = ? OR has_words(${SEARCHED}, ?, experiment, strategy, dictionary))`)
    values.push(RUN_NUMBER.exec(typed.join(' '))?.[1] ?? 0, (telling.length > 0 ? telling : typed).join(' '))
  }
  return { sql: tests.join(' AND '), values }
}

/** The saved jobs as a collection: listing, naming, deleting and importing them. */
export class HistoryStore {
  constructor(
    private readonly db: Database,
    private readonly jobs: JobStore,
    private readonly dictionaries: DictionaryStore,
  ) {}

  page(query: HistoryQuery, titlesOf?: TitlesOf): HistoryPage {
    const { db, jobs } = this
    db.function(
      'has_words',
      { varargs: true },
      (text: string, words: string, ...row: Parameters<TitlesOf>) => {
        const [own, titles] = [fold(text), fold(titlesOf?.(...row) ?? '')]
        // The 2 of `threshold 2` is not that of a list from 2022.
        const inTitles = (word: string): boolean =>
          (/^\d+$/.test(word) ? titles.split(/\D+/) : titles).includes(word)
        return Number(words.split(' ').every((word) => own.includes(word) || inTitles(word)))
      },
    )
    const { sql, values } = conditionOf(query)
    const direction = query.descending ? 'DESC' : 'ASC'
    const order = `ORDER BY ${ORDERS[query.sort]} ${direction} NULLS LAST, id ${direction}`
    jobs.interruptOrphans()
    // One pass finds the page's ids and counts the rest. Whole rows would be dragged through the sort.
    const find = db.prepare<unknown[], { id: number; count: number }>(
      `SELECT id, count(*) OVER () AS count FROM jobs WHERE ${sql} ${order} LIMIT ? OFFSET ?`,
    )
    const found = find.all(...values, query.pageSize, (query.page - 1) * query.pageSize)
    const count = (found[0] ?? (query.page > 1 ? find.get(...values, 1, 0) : undefined))?.count ?? 0
    const pages = Math.max(1, Math.ceil(count / query.pageSize))
    if (query.page > pages) return this.page({ ...query, page: pages }, titlesOf)
    const ids = JSON.stringify(found.map(({ id }) => id))
    return {
      jobs: jobs.selectAny(`id IN (SELECT value FROM json_each(?)) ${order}`, ids),
      count,
      page: query.page,
      pages,
    }
  }

  /** The jobs of each experiment that has several and no name, whose heading is worked out from them. */
  untitled(): { experiment: number; ids: string }[] {
    return this.db
      .prepare<[], { experiment: number; ids: string }>(
        `SELECT experiment, group_concat(id) AS ids FROM jobs WHERE deleted_at IS NULL AND title IS NULL
         GROUP BY experiment HAVING count(*) > 1`,
      )
      .all()
  }

  facets(): HistoryFacets {
    const { db } = this
    const [strategies, dictionaries, lengths] = db
      .prepare<[], string[]>(
        `SELECT json_group_array(DISTINCT ${STRATEGY_NAME}), json_group_array(DISTINCT dictionary),
         json_group_array(DISTINCT length) FROM jobs WHERE deleted_at IS NULL`,
      )
      .raw()
      .get()!
    return {
      strategies: (JSON.parse(strategies) as string[]).filter(Boolean).sort(),
      dictionaries: (JSON.parse(dictionaries) as string[]).sort(),
      lengths: (JSON.parse(lengths) as number[]).sort((a, b) => a - b),
      deleted: db
        .prepare<[], number>('SELECT count(*) FROM jobs WHERE deleted_at IS NOT NULL')
        .pluck()
        .get()!,
    }
  }

  annotate(id: number, { name, notes }: { name?: string; notes?: string }): Job {
    return this.write(() => {
      const job = this.jobs.get(id)
      const changed = { ...job, name: name ?? job.name, notes: notes ?? job.notes }
      this.db.prepare('UPDATE jobs SET name = ?, notes = ? WHERE id = ?').run(changed.name, changed.notes, id)
      return changed
    })
  }

  /** Names a job's experiment. Runs that were named after it follow suit. */
  retitle(id: number, title: string): Job[] {
    return this.write(() => {
      this.db
        .prepare(
          `UPDATE jobs SET title = @title,
           name = iif(instr(name, title || ': ') = 1, @title || substr(name, length(title) + 1), name)
           WHERE experiment = @experiment`,
        )
        .run({ title, experiment: this.jobs.get(id).experiment })
      return this.jobs.startedWith(id)
    })
  }

  /** All of them, or none if any is at work. They can be restored for a while. */
  delete(ids: readonly number[]): Job[] {
    const { db, jobs } = this
    return this.write(() => {
      const doomed = ids.map((id) => jobs.get(id))
      const live = doomed.find(isLive)
      if (live)
        throw new InputError(`Run ${live.id} is still ${live.state}. Stop it or wait for it, then delete it.`)
      const mark = db.prepare('UPDATE jobs SET deleted_at = ? WHERE id = ?')
      for (const id of ids) mark.run(new Date().toISOString(), id)
      db.prepare('DELETE FROM jobs WHERE deleted_at < ?').run(
        new Date(Date.now() - DAYS_KEPT * 86_400_000).toISOString(),
      )
      return doomed
    })
  }

  restore(ids: readonly number[]): Job[] {
    const { db, jobs } = this
    const unmark = db.prepare('UPDATE jobs SET deleted_at = NULL WHERE id = ? AND deleted_at IS NOT NULL')
    return this.write(() =>
      ids.map((id) => {
        if (unmark.run(id).changes > 0) return jobs.get(id)
        throw new InputError(`Run ${id} is not among the deleted runs, which are kept for ${DAYS_KEPT} days.`)
      }),
    )
  }

  /** Removes the deleted jobs for good, and says how many there were. */
  purge(): number {
    return this.db.prepare('DELETE FROM jobs WHERE deleted_at IS NOT NULL').run().changes
  }

  /** Adds exported jobs under new ids, all or none. They stay in one experiment, with any that are `here` already. */
  insert(
    archived: readonly ArchivedJob[],
    dictionaries: readonly Dictionary[],
    here = new Map<ArchivedJob, Job>(),
  ): Job[] {
    const { db, jobs } = this
    const addJob = db.prepare(
      `INSERT INTO jobs (kind, experiment, name, notes, state, error, created_at, seconds, engine, settings, headline, figures, title, asked)
       VALUES (@kind, 0, @name, @notes, @state, @error, @createdAt, @seconds, @engine, @settings, @headline, @figures, @title, @asked)`,
    )
    const join = db.prepare('UPDATE jobs SET experiment = ? WHERE id = ?')
    const addDetails = db.prepare('INSERT INTO job_details (job, setup, outcome) VALUES (?, ?, ?)')
    const addChunk = db.prepare('INSERT INTO chunks (job, key, result) VALUES (?, ?, ?)')
    const link = db.prepare('UPDATE jobs SET original = ? WHERE id = ?')
    const experiments = new Map(Array.from(here, ([there, job]) => [there.experiment, job.experiment]))

    return this.write(() => {
      for (const dictionary of dictionaries) this.dictionaries.keep(dictionary)
      const ids = archived.map(({ setup, outcome, chunks, ...job }) => {
        const { lastInsertRowid } = addJob.run({
          ...job,
          state: isLive(job) ? 'interrupted' : job.state,
          settings: settingsColumn(setup),
          figures: JSON.stringify(job.figures),
          title: job.title ?? null,
          asked: askedColumn(job),
        })
        const id = Number(lastInsertRowid)
        if (!experiments.has(job.experiment)) experiments.set(job.experiment, id)
        join.run(experiments.get(job.experiment), id)
        addDetails.run(id, pack(setup), outcome === null ? null : pack(outcome))
        for (const { key, result } of chunks) addChunk.run(id, key, pack(result))
        return id
      })
      const newIds = new Map(archived.map(({ id }, i) => [id, ids[i]]))
      for (const [there, { id }] of here) newIds.set(there.id, id)
      archived.forEach(({ original }, i) => original && link.run(newIds.get(original) ?? null, ids[i]))
      return ids.map((id) => jobs.get(id))
    })
  }

  private write<Value>(change: () => Value): Value {
    return this.db.transaction(change).immediate()
  }
}
