import * as z from 'zod'
import { boundedNumber, lengthSchema, rulesSchema } from '../game/schema'
import type { Job } from './job'
import { JOB_KINDS, JOB_STATES } from './job-names'

export const HISTORY_SORTS = [
  'id',
  'name',
  'kind',
  'state',
  'strategy',
  'opener',
  'dictionary',
  'length',
  'rules',
  'limit',
  'games',
  'mean',
  'losses',
  'worst',
  'seconds',
  'date',
] as const
export type HistorySort = (typeof HISTORY_SORTS)[number]

export const PAGE_BOUNDS = { min: 1, max: 1_000_000 }

const daySchema = z.iso.date('A day is written with its year first, as in 2026-03-01.')

export const historyQuerySchema = z.object({
  /** A job's number, or words that must all be in its name, notes, settings or heading, as ids or as titles. */
  search: z.string().max(500, 'A search can have up to 500 characters.').default(''),
  kind: z.enum(JOB_KINDS).optional(),
  state: z.enum(JOB_STATES).optional(),
  /** A name without options matches it with any. */
  strategy: z.string().optional(),
  dictionary: z.string().optional(),
  rules: rulesSchema.optional(),
  length: lengthSchema.optional(),
  /** The first and last day on which it may have been started, in local time. */
  since: daySchema.optional(),
  until: daySchema.optional(),
  /** The deleted jobs in place of the rest. */
  deleted: z.boolean().default(false),
  sort: z.enum(HISTORY_SORTS).default('id'),
  descending: z.boolean().default(true),
  /** From 1. One past the end gives the last. */
  page: boundedNumber('The page', PAGE_BOUNDS).default(1),
  pageSize: boundedNumber('The size of a page', PAGE_BOUNDS).default(50),
})
export type HistoryQueryInput = z.input<typeof historyQuerySchema>
export type HistoryQuery = z.output<typeof historyQuerySchema>

export interface HistoryPage {
  jobs: Job[]
  /** The jobs that match, on every page. */
  count: number
  page: number
  pages: number
}

/** What there is to filter by. */
export interface HistoryFacets {
  strategies: string[]
  dictionaries: string[]
  lengths: number[]
  deleted: number
}

export interface Verification {
  id: number
  verified: boolean
  /** What was found, in a sentence. */
  finding: string
}
