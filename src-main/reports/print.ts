import type { CsvLayout } from '@shared/export-formats'
import { reportsOn } from './documents'
import type { Source } from './kind'
import type { ShownGame } from './runs/games'

export interface ReportRequest {
  format: 'html' | 'md' | 'csv'
  layout: CsvLayout
  sources: Source[]
  games: ShownGame[]
}

/** Each format is loaded only when it is asked for: the HTML one carries its fonts. */
export async function printReport({ format, layout, sources, games }: ReportRequest): Promise<string> {
  if (format === 'csv') return (await import('./csv')).printCsv(sources, layout)
  const print =
    format === 'md' ? (await import('./markdown')).printMarkdown : (await import('./html/page')).printHtml
  return print(await reportsOn(sources, games))
}
