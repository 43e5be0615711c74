import { InputError } from '@shared/basics/input-error'
import { ENGINE_VERSION } from '@shared/jobs/engine-version'
import { isLive, KIND_NAMES, type Job, type JobKind, type JobState, type Summary } from '@shared/jobs/job'
import type { Finished, NewJob, Saved, StoredChunk } from '@shared/jobs/kinds'
import type { StrategyName } from '@shared/strategies/registry'
import { pack, unpack } from './blob'
import type { Database } from './database'
import type { DictionaryStore } from './dictionaries'
import { isReadOnly, readingRuns } from './disk-errors'
import { askedColumn, JOB_FIELDS, jobOfRow, settingsColumn, STRATEGY_NAME, type JobRow } from './job-rows'
import { isAlive, newOwner, type Owner } from './owner'

/** Each list holds the values that a job may have. */
export interface JobFilter {
  kind?: JobKind[]
  state?: JobState[]
  strategy?: StrategyName[]
  dictionaryHash?: string[]
  exact?: boolean[]
}

const FILTERED: Record<keyof JobFilter, string> = {
  kind: 'kind',
  state: 'state',
  strategy: STRATEGY_NAME,
  dictionaryHash: 'dictionary_hash',
  exact: "figures ->> '$.exact'",
}

const LEASE = 'owner = @token, owner_host = @host, owner_pid = @pid, heartbeat = @now'
const NO_LEASE = 'owner = NULL, owner_host = NULL, owner_pid = NULL, heartbeat = NULL'

function demandDone(job: Job, remedy = 'Let it finish, or resume it.'): Job {
  const { id, state } = job
  if (state === 'done') return job
  throw new InputError(
    `Run ${id} has no result yet: it ${state === 'failed' ? '' : 'is '}${state}. ${remedy}`,
  )
}

/** Jobs from start to finish. Every write to a live job checks, in its transaction, that we hold the lease. */
export class JobStore {
  private readonly owner = newOwner()
  /** Our jobs that have stopped, though the disk would not let that be written down. */
  private readonly abandoned = new Set<number>()

  constructor(
    private readonly db: Database,
    private readonly file: string,
    private readonly dictionaries: DictionaryStore,
  ) {}

  /** Saves jobs as one experiment, queued and leased to this process. */
  add(jobs: readonly NewJob[], engine: number): Job[] {
    const insert = this.db.prepare(
      `INSERT INTO jobs (kind, experiment, name, state, created_at, engine, settings, title, asked, original)
       VALUES (?, 0, ?, 'queued', ?, ?, ?, ?, ?, ?)`,
    )
    const lease = this.db.prepare(`UPDATE jobs SET experiment = @experiment, ${LEASE} WHERE id = @id`)
    const details = this.db.prepare('INSERT INTO job_details (job, setup) VALUES (?, ?)')
    const ids: number[] = []
    this.write(() => {
      for (const { kind, name, setup, dictionary, title, asked, original } of jobs) {
        this.dictionaries.keep(dictionary)
        const { lastInsertRowid } = insert.run(
          kind,
          name,
          new Date().toISOString(),
          engine,
          settingsColumn(setup),
          title,
          askedColumn({ asked }),
          original,
        )
        const id = Number(lastInsertRowid)
        ids.push(id)
        lease.run({ ...this.lease(), id, experiment: ids[0] })
        details.run(id, pack(setup))
      }
    })
    return this.startedWith(ids[0])
  }

  get(id: number): Job {
    const [job] = this.select('id = ?', id)
    if (job) return job
    if (this.selectAny('id = ?', id).length > 0)
      throw new InputError(`There is no run ${id}: it was deleted. Restore it from the history to use it.`)
    const newest = this.db.prepare('SELECT max(id) FROM jobs WHERE deleted_at IS NULL').pluck().get()
    throw new InputError(
      `There is no run ${id}. ${newest ? `The newest is ${newest}.` : 'Nothing has been run yet.'}`,
    )
  }

  /** The jobs of the experiment that this job belongs to. */
  startedWith(id: number): Job[] {
    return this.select('experiment = ? ORDER BY id', this.get(id).experiment)
  }

  /** Newest first. */
  find(filter: JobFilter, most = -1): Job[] {
    const tests = (Object.keys(filter) as (keyof JobFilter)[]).map(
      (name) => `${FILTERED[name]} IN (SELECT value FROM json_each(?))`,
    )
    const values = Object.values(filter).map((each) => JSON.stringify(each))
    return this.select(`${tests.join(' AND ') || 1} ORDER BY id DESC LIMIT ?`, ...values, most)
  }

  private select(condition: string, ...values: unknown[]): Job[] {
    return this.selectAny(`deleted_at IS NULL AND ${condition}`, ...values)
  }

  /** For the store's own use: the jobs that meet an SQL condition, deleted or not. */
  selectAny(condition: string, ...values: unknown[]): Job[] {
    const orphans = new Set(this.interruptOrphans())
    return this.db
      .prepare<unknown[], JobRow>(`SELECT ${JOB_FIELDS} FROM jobs WHERE ${condition}`)
      .all(...values)
      .map((row) => jobOfRow(orphans.has(row.id) && isLive(row) ? { ...row, state: 'interrupted' } : row))
  }

  /** A job with its set-up and outcome. With `kind`, one of any other kind is refused. */
  read<Kind extends JobKind = JobKind>(id: number, kind?: Kind): Saved<Kind> {
    const job = this.get(id)
    if (kind && job.kind !== kind)
      throw new InputError(`Run ${id}, "${job.name}", is not ${KIND_NAMES[kind].phrase}. Choose one that is.`)
    return this.reading(id, () => {
      const { setup, outcome } = this.db
        .prepare<[number], { setup: Buffer; outcome: Buffer | null }>(
          'SELECT setup, outcome FROM job_details WHERE job = ?',
        )
        .get(id)!
      return {
        kind: job.kind,
        job,
        setup: unpack(setup),
        outcome: outcome ? unpack(outcome) : undefined,
      } as Saved<Kind>
    })
  }

  /** The same, once the job is done. */
  finished<Kind extends JobKind = JobKind>(id: number, kind?: Kind, remedy?: string): Finished<Kind> {
    const saved = this.read(id, kind)
    demandDone(saved.job, remedy)
    return saved as Finished<Kind>
  }

  /** A finished job, without reading its result. */
  done(id: number, remedy?: string): Job {
    return demandDone(this.get(id), remedy)
  }

  *chunks<Kind extends JobKind>({ job: { id } }: Saved<Kind>): Generator<StoredChunk<Kind>> {
    const query = 'SELECT key, result FROM chunks WHERE job = ? ORDER BY id'
    const rows = this.reading(id, () =>
      this.db.prepare<[number], { key: string; result: Buffer }>(query).all(id),
    )
    for (const { key, result } of rows) yield { key, result: this.reading(id, () => unpack(result)) }
  }

  /** Takes the lease of an interrupted or failed job. */
  claim(id: number): void {
    this.write(() => {
      const job = this.get(id)
      if (job.state === 'done')
        throw new InputError(`Run ${id} is already done, so there is nothing to resume.`)
      if (isLive(job))
        throw new InputError(`Run ${id} is already ${job.state}. Wait for it, or stop it first.`)
      this.db
        .prepare(`UPDATE jobs SET state = 'queued', error = NULL, engine = @engine, ${LEASE} WHERE id = @id`)
        .run({ ...this.lease(), id, engine: ENGINE_VERSION })
    })
    this.abandoned.delete(id)
  }

  begin(id: number): void {
    this.write(() => this.updateLeased(id, "state = 'running'"))
  }

  commitChunk(id: number, key: string, result: unknown, seconds: number): void {
    const blob = pack(result)
    this.write(() => {
      this.updateLeased(id, 'seconds = @seconds, heartbeat = @now', { seconds })
      this.db.prepare('INSERT INTO chunks (job, key, result) VALUES (?, ?, ?)').run(id, key, blob)
    })
  }

  finish(id: number, { headline, figures }: Summary, outcome: unknown, seconds: number): void {
    const blob = pack(outcome)
    this.write(() => {
      const changes = `state = 'done', headline = @headline, figures = @figures, seconds = @seconds, ${NO_LEASE}`
      this.updateLeased(id, changes, { headline, figures: JSON.stringify(figures), seconds })
      this.db.prepare('UPDATE job_details SET outcome = ? WHERE job = ?').run(blob, id)
      this.db.prepare('DELETE FROM chunks WHERE job = ?').run(id)
    })
  }

  /** Gives up leases, keeping the chunks. With an error the jobs have failed; without, they are interrupted. */
  release(ids: readonly number[], error?: string): void {
    try {
      this.endLeases(ids, this.owner.token, error)
    } catch {
      // The disk may be full, which is reported where the job failed.
      for (const id of ids) this.abandoned.add(id)
    }
  }

  /** Renews the leases of these jobs. */
  heartbeat(ids: readonly number[]): void {
    this.db
      .prepare(
        'UPDATE jobs SET heartbeat = @now WHERE owner = @token AND id IN (SELECT value FROM json_each(@ids))',
      )
      .run({ ...this.lease(), ids: JSON.stringify(ids) })
  }

  /** Marks the jobs that nobody is working on any more, and gives their ids. */
  interruptOrphans(): number[] {
    const query = `SELECT owner AS token, owner_host AS host, owner_pid AS pid, max(heartbeat) AS heartbeat,
      json_group_array(id) AS ids FROM jobs WHERE owner IS NOT NULL GROUP BY owner`
    const owners = this.db.prepare<[], Owner & { heartbeat: number; ids: string }>(query).all()
    return owners.flatMap((owner) => {
      const ours = owner.token === this.owner.token
      if (ours ? this.abandoned.size === 0 : isAlive(owner, owner.heartbeat)) return []
      const ids = (JSON.parse(owner.ids) as number[]).filter((id) => !ours || this.abandoned.has(id))
      const nested = this.db.inTransaction
      try {
        this.endLeases(ids, owner.token)
      } catch (error) {
        // On a full or read-only disk the history can still be read, and shows them as interrupted all the same.
        if (nested && !isReadOnly(error)) throw error
      }
      return ids
    })
  }

  private endLeases(ids: readonly number[], token: string, error?: string): void {
    this.db
      .prepare(
        `UPDATE jobs SET state = ?, error = ?, ${NO_LEASE} WHERE owner = ? AND id IN (SELECT value FROM json_each(?))`,
      )
      .run(error === undefined ? 'interrupted' : 'failed', error ?? null, token, JSON.stringify(ids))
  }

  private reading<Value>(id: number, read: () => Value): Value {
    const remedy = 'Leave it out, or delete it and then run it again or import it.'
    return readingRuns(this.file, () => [`What is stored of run ${id} is damaged.`, remedy], read)
  }

  private lease(): Owner & { now: number } {
    return { ...this.owner, now: Date.now() }
  }

  private updateLeased(id: number, changes: string, values: object = {}): void {
    const update = this.db.prepare(`UPDATE jobs SET ${changes} WHERE id = @id AND owner = @token`)
    if (update.run({ ...this.lease(), ...values, id }).changes === 0)
      throw new Error(`Run ${id} was taken over by another Guesswork while this one was not answering.`)
  }

  /** Takes the write lock at once: a transaction that asks for it halfway fails instead of waiting. */
  private write(change: () => void): void {
    this.db.transaction(change).immediate()
  }
}
