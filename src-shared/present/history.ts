import { plural } from '../basics/format'
import { sweptSettings } from '../compare/swept'
import type { Job } from '../jobs/job'
import { versionLabel } from '../strategies/script'
import { briefTitle, experimentTitle, givenName, labelBy } from './names'
import { strategyTitle } from './players'
import { gameLabel, playerPhrase } from './settings'
import { textOf, type Column } from './table'

/** A line of the history: a job, or the heading of an experiment. */
export interface HistoryLine {
  /** For a heading, one of its jobs. */
  job: Job
  heading?: { title: string; jobs: Job[] }
  /** The jobs of the heading that it stands under. */
  within?: Job[]
}

/** Only then do an experiment's jobs lie together. */
export const isInOrderOfStarting = (sort = 'id'): boolean => sort === 'id' || sort === 'date'

/** Puts a heading above each experiment that has a name or several jobs. */
export function underHeadings(jobs: readonly Job[]): HistoryLine[] {
  return [...Map.groupBy(jobs, ({ experiment }) => experiment).values()].flatMap(
    (together): HistoryLine[] => {
      const [job] = together
      if (together.length === 1 && !job.title) return [{ job }]
      const heading = { title: experimentTitle(together), jobs: together }
      return [{ job, heading }, ...together.map((each) => ({ job: each, within: together }))]
    },
  )
}

/** A job's two lines in the window: first what tells it from its neighbours, and then what that leaves out. */
export function captionOf({ job, within }: HistoryLine): { text: string; note: string } {
  const { kind, title, script, figures, dictionary } = job
  const isRun = kind === 'run'
  const swept = isRun && within ? sweptSettings(within) : []
  const text = swept.length > 0 ? (givenName(job, within) ?? labelBy(job, swept)) : briefTitle(job)
  // An automatic heading has told what its runs share.
  const headed = swept.length > 0 && !title && !givenName(job)
  const told = givenName(job, within) ? [] : swept
  const games = isRun && figures.games !== dictionary.answers && figures.games
  const note = [
    !within && title && !text.startsWith(title) && title,
    isRun && !headed && !text.includes(strategyTitle(job)) && playerPhrase(job, told),
    script && versionLabel(script),
    !headed && gameLabel(job, told),
    games && plural(games, 'game'),
  ]
  return { text, note: note.filter(Boolean).join(' · ') }
}

/** A heading has nothing but its title, which stands among the names. */
export const historyColumns = (columns: readonly Column<Job>[]): Column<HistoryLine>[] =>
  columns.map(({ value: _value, clues: _clues, ...column }, i) => ({
    ...column,
    text: ({ job, heading }) =>
      heading ? (column.key === 'name' ? heading.title : '') : textOf(columns[i], job),
  }))
