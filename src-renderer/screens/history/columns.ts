import type { HistorySort } from '@shared/jobs/history'
import { KIND_NAMES, type Job } from '@shared/jobs/job'
import { formatOpener } from '@shared/basics/format'
import { JOB_COLUMNS } from '@shared/present/jobs'
import type { Column } from '@shared/present/table'
import { strategyTitle } from '@shared/present/players'
import { listTitle } from '@shared/dictionary/titles'

export const formatDate = (iso: string): string =>
  new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** The time for today's jobs, and the day for the rest. */
function formatWhen({ createdAt }: Job): string {
  const [date, now] = [new Date(createdAt), new Date()]
  if (date.toDateString() === now.toDateString())
    return date.toLocaleTimeString('en-GB', { timeStyle: 'short' })
  const year = date.getFullYear() === now.getFullYear() ? undefined : '2-digit'
  return date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year })
}

/** Each key is what the history is sorted by when that heading is clicked. */
type HistoryColumn = Column<Job> & { key: HistorySort }

const { id, name, dictionary, limit, games, mean, losses, worst, seconds } = JOB_COLUMNS

export const COLUMNS: HistoryColumn[] = [
  id,
  name,
  { key: 'kind', title: 'Kind', width: '100px', text: ({ kind }) => KIND_NAMES[kind].title },
  { key: 'state', title: 'State', width: '96px' },
  { key: 'strategy', title: 'Strategy', width: '130px', text: (job) => strategyTitle(job) || '–' },
  { key: 'opener', title: 'Opener', width: '90px', text: ({ opener }) => formatOpener(opener) || '–' },
  { ...dictionary, width: '130px', text: (job) => listTitle(job.dictionary) },
  { key: 'length', title: 'Length', kind: 'number', width: '76px', value: (job) => job.dictionary.length },
  { key: 'rules', title: 'Rules', width: '72px' },
  limit,
  games,
  mean,
  losses,
  worst,
  seconds,
  { key: 'date', title: 'Started', kind: 'number', width: '80px', text: formatWhen },
]

/** A mean says little without its losses. Its dictionary is in the name's cell. */
export const ALWAYS_SHOWN: HistorySort[] = ['name', 'mean', 'losses']
export const USUAL_COLUMNS: HistorySort[] = ['id', 'date']
