/** How a list's text became its words. Typed words are read in the same way. */
export interface Spelling {
  /** A language tag whose case rules apply, such as `tr`. */
  language?: string
  foldAccents?: boolean
  /** Accented letters that stay distinct when the rest are folded. */
  keep?: string
}

export const MIN_LENGTH = 2
export const MAX_LENGTH = 15
export const WORD_LENGTHS = Array.from({ length: MAX_LENGTH - MIN_LENGTH + 1 }, (_, i) => MIN_LENGTH + i)

// Latin, Greek and Cyrillic letters without combining marks: one code unit each.
const SIMPLE = /^[ -\u02ff\u0370-\u0482\u048a-\u052f]*$/
const FINAL_FORMS: Record<string, string> = { ς: 'σ', ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' }

let segmenter: Intl.Segmenter | undefined

/** A word's letters, which are grapheme clusters. */
export function lettersOf(word: string): string[] {
  if (SIMPLE.test(word)) return word.split('')
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(word), ({ segment }) => segment)
}

export function lengthOf(word: string): number {
  return SIMPLE.test(word) ? word.length : lettersOf(word).length
}

/** Text as a dictionary with this spelling holds it. */
export function spell(text: string, { language, foldAccents, keep = '' }: Spelling = {}): string {
  const lower = (cased: string): string =>
    (language ? cased.toLocaleLowerCase(language) : cased.toLowerCase()).normalize('NFC')
  const word = lower(text.trim()).replace(/[ςךםןףץ]/g, (final) => FINAL_FORMS[final])
  if (!foldAccents) return word
  const kept = lettersOf(lower(keep))
  const fold = (letter: string): string =>
    letter
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize('NFC')
  return lettersOf(word)
    .map((letter) => (kept.includes(letter) ? letter : fold(letter)))
    .join('')
}

/** Dictionary order. JavaScript's own compares code units, which misplaces letters past U+FFFF. */
export function byCodePoint(a: string, b: string): number {
  let i = 0
  while (i < a.length && a.charCodeAt(i) === b.charCodeAt(i)) i++
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1)
}
