import type { WordList } from '@shared/dictionary'
import type { ImportOptions } from '@shared/import-options'
import type { ImportReport } from '@shared/import-report'
import { InputError } from '@shared/input-error'
import { byCodePoint, lengthOf, spell, WORD_LENGTHS } from '@shared/letters'

export interface Source {
  name: string
  bytes: Uint8Array
}

/** The lists that the options `within` and `weightsFrom` name. */
export interface OtherLists {
  within?: string[]
  weightsFrom?: WordList
}

export interface ReadList {
  /** Every length from 2 to 15. */
  list: WordList
  report: ImportReport
}

/** Reads a file of one word a line. */
export async function readList(
  source: Source,
  options: ImportOptions,
  others: OtherLists = {},
): Promise<ReadList> {
  const { language, foldAccents, keep } = options
  const spelling = { language, foldAccents, keep }
  const within = others.within && new Set(others.within)
  const lines = new TextDecoder().decode(source.bytes).split(/[\r\n]+/)
  const words = [...new Set(lines.map((line) => spell(line, spelling)))]
    .filter((word) => /^\p{L}{2,15}$/u.test(word) && (within?.has(word) ?? true))
    .sort(byCodePoint)
  if (words.length === 0)
    throw new InputError(`${source.name} has no words. Choose a list with one word a line.`)
  const lengths = WORD_LENGTHS.map((length) => ({
    length,
    count: words.filter((word) => lengthOf(word) === length).length,
  })).filter(({ count }) => count > 0)
  return {
    list: { words, spelling },
    report: {
      shape: 'lines',
      encoding: 'utf-8',
      lengths,
      skipped: [],
      notes: [],
      columns: [],
      mixedCase: false,
    },
  }
}
