import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Names a folder to an Electron that is started only to print the page in it. */
export const PRINT_VARIABLE = 'GUESSWORK_PRINT'
export const PAGE_NAME = 'report.html'
export const PRINTED_NAME = 'printed'
/** Tells that Electron what to make of the page. */
export const FORMAT_VARIABLE = 'GUESSWORK_PRINT_FORMAT'

export type PrintFormat = 'pdf' | 'png'
/** Only Electron can draw a page, and each front end has its own way to it. */
export type Printer = (folder: string, format: PrintFormat) => Promise<Uint8Array>

/** Keeps a page in a private folder for as long as it takes to print it. */
export async function printPage(html: string, format: PrintFormat, printer: Printer): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), 'guesswork-print-'))
  try {
    await writeFile(join(folder, PAGE_NAME), html)
    return await printer(folder, format)
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
