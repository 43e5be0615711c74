import { loadReportKind, type Source } from './kind'
import type { Report } from './report'
import { comparisonReport } from './runs/comparison'
import type { RunSource, ShownGame } from './runs/games'
import { runReport } from './runs/single'

export const runsAmong = (sources: readonly Source[]): RunSource[] =>
  sources.filter(({ job }) => job.kind === 'run') as RunSource[]

/** A report with the notes that the user keeps on its job. */
export type AnnotatedReport = Report & { notes?: string }

/** The runs together, compared with the first of them; then each other job by itself. */
export async function reportsOn(
  sources: readonly Source[],
  games: readonly ShownGame[],
): Promise<AnnotatedReport[]> {
  const runs = runsAmong(sources)
  const reports: AnnotatedReport[] = []
  if (runs.length === 1) reports.push({ ...runReport(runs[0], games), notes: runs[0].job.notes })
  if (runs.length > 1) reports.push(comparisonReport(runs, games))
  for (const source of sources.filter(({ job }) => job.kind !== 'run'))
    reports.push({ ...(await loadReportKind(source.job.kind)).report(source), notes: source.job.notes })
  return reports.map((report) => ({
    ...report,
    sections: report.sections.filter(
      ({ chart, table, boards }) => chart || table?.rows.length || boards?.length,
    ),
  }))
}
