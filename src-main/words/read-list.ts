import type { WordList } from '@shared/dictionary'
import { spellingOf, type ImportOptions } from '@shared/import-options'
import type { ImportReport } from '@shared/import-report'
import { decode } from './import/decode'
import { Reading } from './import/reading'
import { sift, type OtherLists } from './import/sift'
import { readText } from './import/text'
import { unpack } from './import/unpack'

export type { OtherLists }

export interface Source {
  name: string
  bytes: Uint8Array
}

export interface ReadList {
  /** Every length from 2 to 15. */
  list: WordList
  report: ImportReport
}

/** Reads a word file of any shape: unpack it, decode it, find its entries, and sift them into words. */
export async function readList(
  source: Source,
  options: ImportOptions,
  others: OtherLists = {},
): Promise<ReadList> {
  const spelling = spellingOf(options)
  const reading = new Reading(source.name, options)
  const file = await unpack(source.bytes, reading)
  const entries =
    'workbook' in file
      ? await (await import('./import/workbook')).readWorkbook(file.workbook, reading)
      : await readText(file.name, await decode(file.bytes, reading), reading)
  const { list, lengths, mixedCase } = sift(entries, spelling, others, reading)
  const { encoding, notes, columns } = reading
  const skipped = [...reading.skipped.values()].sort((a, b) => b.count - a.count)
  return { list, report: { shape: entries.shape, encoding, lengths, skipped, notes, columns, mixedCase } }
}
