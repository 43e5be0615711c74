import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The code in one language on a page of the reference. */
export const examples = (page: string, language: string) =>
  Array.from(
    readFileSync(join(import.meta.dirname, '../docs/reference', page), 'utf8').matchAll(
      /^```(\w+)\n(.*?)^```/gms,
    ),
  ).flatMap(([, kind, code]) => (kind === language ? code : []))

/** What an example's comments say that it prints. */
export const printedBy = (code: string) =>
  Array.from(code.matchAll(/\/\/ (.*\n)/g), ([, line]) => line).join('')

export const readPage = (path: string) => readFileSync(join(import.meta.dirname, '..', path), 'utf8')

/** In the guide, bold type is a label of the window, and a quotation is what Guesswork says. */
export const labelsIn = (text: string) => Array.from(text.matchAll(/\*\*(.+?)\*\*/g), ([, label]) => label)
export const quotesIn = (text: string) => Array.from(text.matchAll(/^> (.*)/gm), ([, quote]) => quote)
