import type { Command } from 'commander'
import { RULES } from '@shared/game/rules'
import { optionalChoice } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { HISTORY_SORTS, PAGE_BOUNDS, type HistoryPage, type HistoryQueryInput } from '@shared/jobs/history'
import { formatCount, plural } from '@shared/basics/format'
import { JOB_KINDS, JOB_STATES } from '@shared/jobs/job-names'
import { isInOrderOfStarting } from '@shared/present/history'
import { historyPage } from '../../lab/history/history'
import type { Lab } from '../../lab/lab'
import type { CommonFlags } from '../command'
import { jobDocument } from '../job-document'
import { printResult } from '../output'
import { dim } from '../terminal/style'
import { jobTable } from './print'

const FILTERS = [
  'search',
  'kind',
  'state',
  'strategy',
  'dictionary',
  'rules',
  'length',
  'since',
  'until',
] as const

export interface ListFlags
  extends CommonFlags, Partial<Record<(typeof FILTERS)[number] | 'sort' | 'page' | 'pageSize', string>> {
  reverse?: boolean
  deleted?: boolean
}

export const addListFlags = (command: Command): Command =>
  command
    .option('--search <words>', 'in names, notes or settings')
    .option('--kind <kind>', JOB_KINDS.join(', '))
    .option('--state <state>', JOB_STATES.join(', '))
    .option('--strategy <name>', 'only this strategy')
    .option('--dictionary <name>', 'only this dictionary')
    .option('--rules <rules>', RULES.join(', '))
    .option('--length <n>', 'only words of this length')
    .option('--since <day>', 'started then or later, as 2026-03-01')
    .option('--until <day>', 'started then or earlier')
    .option('--deleted', 'the deleted runs instead')
    .option('--sort <column>', `smallest first, by ${HISTORY_SORTS.join(', ')}`)
    .option('--reverse', 'the other way round')
    .option('--page <n>', 'which page')
    .option('--page-size <n>', 'runs on a page (default: 50; with --json and no --page, all)')

function readQuery(flags: ListFlags): HistoryQueryInput {
  const { search, kind, state, rules, length, sort, page, pageSize, dictionary, deleted, since, until } =
    flags

  return {
    search,
    dictionary,
    deleted,
    since,
    until,
    strategy: flags.strategy?.toLowerCase(),
    kind: optionalChoice('--kind', kind, JOB_KINDS),
    state: optionalChoice('--state', state, JOB_STATES),
    rules: optionalChoice('--rules', rules, RULES),
    length: optionalNumber('--length', length, BOUNDS.length),
    sort: optionalChoice('--sort', sort, HISTORY_SORTS),
    descending: (sort === undefined) !== Boolean(flags.reverse),
    page: optionalNumber('--page', page, PAGE_BOUNDS),
    pageSize:
      optionalNumber('--page-size', pageSize, PAGE_BOUNDS) ??
      (flags.json && page === undefined ? PAGE_BOUNDS.max : undefined),
  }
}

function pageText({ jobs, count, page, pages }: HistoryPage, flags: ListFlags): string {
  if (count === 0 && FILTERS.some((filter) => flags[filter]))
    return 'No run matches. Leave out a filter to see more.'
  if (count === 0)
    return flags.deleted ? 'There are no deleted runs.' : 'Nothing has been run yet. Try: guesswork run'
  const next = page < pages ? ` For more, add --page ${page + 1}.` : ''
  const place = `Page ${formatCount(page)} of ${formatCount(pages)}; ${plural(count, 'run')} in all.${next}`
  return jobTable(jobs, isInOrderOfStarting(flags.sort)) + (pages > 1 ? `\n\n${dim(place)}` : '')
}

export function listJobs(lab: Lab, flags: ListFlags): void {
  const found = historyPage(lab, readQuery(flags))
  const { jobs, ...place } = found
  printResult(flags, { runs: jobs.map(jobDocument), ...place }, () => pageText(found, flags))
}
