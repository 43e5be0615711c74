import { InputError } from '@shared/basics/input-error'
import { nameSchema, validate } from '@shared/game/schema'
import { historyQuerySchema, type HistoryPage, type HistoryQueryInput } from '@shared/jobs/history'
import type { Job } from '@shared/jobs/job'
import { notesSchema } from '@shared/jobs/job-schema'
import type { NewJob } from '@shared/jobs/kinds'
import type { Uses } from '../lab'
import { titlesIn } from './search'

export { DAYS_KEPT } from '../../store/history'

export function historyPage(lab: Uses<'store' | 'lists'>, input: HistoryQueryInput): HistoryPage {
  const query = validate(historyQuerySchema, input)
  return lab.store.history.page(query, query.search ? titlesIn(lab) : undefined)
}

/** Tells the page of a change to the history, and passes on its result. */
export function announce<Value>(lab: Uses<'events'>, result: Value): Value {
  lab.events.emit('history.changed', undefined)
  return result
}

export const distinct = (ids: readonly number[]): number[] => [...new Set(ids)]

export function annotate(
  lab: Uses<'events' | 'store'>,
  id: number,
  typed: { name?: string; notes?: string },
): Job {
  const name = validate(nameSchema.optional(), typed.name?.trim())
  const notes = validate(notesSchema.optional(), typed.notes?.trim())
  if (name === '') throw new InputError('A name cannot be empty. Type a word or two.', 'name')
  return announce(lab, lab.store.history.annotate(id, { name, notes }))
}

export function retitle(lab: Uses<'events' | 'store'>, id: number, typed: string): Job[] {
  const title = validate(nameSchema, typed.trim())
  if (title === '') throw new InputError('An experiment’s name cannot be empty. Type a word or two.', 'title')
  return announce(lab, lab.store.history.retitle(id, title))
}

export const deleteJobs = (lab: Uses<'events' | 'store'>, ids: readonly number[]): Job[] =>
  announce(lab, lab.store.history.delete(distinct(ids)))

export const restoreJobs = (lab: Uses<'events' | 'store'>, ids: readonly number[]): Job[] =>
  announce(lab, lab.store.history.restore(distinct(ids)))

export const purgeJobs = (lab: Uses<'events' | 'store'>): number => announce(lab, lab.store.history.purge())

/** A job of any kind as it was first drafted, on its own stored words. */
export function draftAgain(lab: Uses<'store'>, id: number): NewJob {
  const { job, outcome: _, ...drafted } = lab.store.jobs.read(id)
  return {
    ...drafted,
    name: job.name,
    original: id,
    dictionary: lab.store.dictionaries.get(job.dictionary.hash),
  }
}

/** The same, with the jobs that make one result with it: the other lengths of a vetted list. */
export const draftsAgain = (lab: Uses<'store'>, id: number): NewJob[] =>
  partsOf(lab, id).map((part) => draftAgain(lab, part))

/** A list is vetted one length at a time, but shown, exported and repeated whole. */
export const partsOf = ({ store: { jobs } }: Uses<'store'>, id: number): number[] =>
  jobs.get(id).kind === 'vet' ? jobs.startedWith(id).map((job) => job.id) : [id]
