import type { WordList } from '@shared/dictionary'
import { spellingOf, type ImportOptions, type WordFile } from '@shared/import-options'
import type { ImportReport } from '@shared/import-report'
import { decode } from './import/decode'
import { Reading, type Entries } from './import/reading'
import { sift, type OtherLists } from './import/sift'
import { readText } from './import/text'
import { unpack } from './import/unpack'

export type { OtherLists }

/** A file, or the words of a dictionary that is to be filtered. */
export type Source = WordFile | { name: string; list: WordList }

export interface ReadList {
  /** Every length from 2 to 15. */
  list: WordList
  report: ImportReport
}

async function entriesOf(source: Source, reading: Reading): Promise<Entries> {
  if ('list' in source) return { texts: source.list.words, weights: source.list.weights }
  const file = await unpack(source.bytes, reading)
  if ('workbook' in file) return (await import('./import/workbook')).readWorkbook(file.workbook, reading)
  return readText(file.name, await decode(file.bytes, reading), reading)
}

/** Reads a word file of any shape: unpack it, decode it, find its entries, and sift them into words. */
export async function readList(
  source: Source,
  options: ImportOptions,
  others: OtherLists = {},
): Promise<ReadList> {
  const known = 'list' in source
  const spelling = { ...(known && source.list.spelling), ...spellingOf(options) }
  // A dictionary's order is the alphabet's, and says nothing of frequency.
  const reading = new Reading(source.name, known ? { ...options, ordered: false } : options)
  const entries = await entriesOf(source, reading)
  const { list, lengths, mixedCase } = sift(entries, spelling, others, reading)
  const { encoding, notes, doubts, columns } = reading
  const skipped = [...reading.skipped.values()].sort((a, b) => b.count - a.count)
  return {
    list,
    report: { shape: entries.shape, encoding, lengths, skipped, notes, doubts, columns, mixedCase },
  }
}
