import { isUtf8 } from 'node:buffer'
import type { Reading } from './reading'

const SAMPLE = 1 << 16
const MAX_FOREIGN_SHARE = 0.3
const MAX_CONTROL_SHARE = 0.02
/** Control characters, but for tabs, line ends and the DOS end mark. */
const CONTROLS = /(?![\t-\r\cZ\x85])\p{Cc}/gu

/** By their first bytes, read as Latin-1. */
const MARKS: [string, string][] = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
]
const NOT_TEXT: [string, string][] = [
  ['%PDF-', 'a PDF file'],
  ['{\\rtf', 'a rich-text file'],
  ['\xd0\xcf\x11\xe0', 'an old or password-protected Office file'],
  ['\xff\xfe\0\0', 'in UTF-32'],
  ['\0\0\xfe\xff', 'in UTF-32'],
]
const ALIASES: Record<string, string> = {
  ansi: 'windows-1252',
  macroman: 'macintosh',
  maccyrillic: 'x-mac-cyrillic',
  utf8sig: 'utf-8',
  utf16: 'utf-16le',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
}

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0

// Without `stream`, some versions of Node read Windows-1252 as Latin-1, and lose œ and š.
function decodeAs(encoding: string, bytes: Uint8Array, fatal = false): string {
  const decoder = new TextDecoder(encoding, { fatal })
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

function namedEncoding(typed: string, reading: Reading): string {
  const bare = typed.toLowerCase().replace(/[-_ ]/g, '')
  for (const label of [typed, ALIASES[bare], bare, bare.replace(/^win(dows)?/, 'cp')]) {
    try {
      if (label) return new TextDecoder(label).encoding
    } catch {
      // The next spelling may be one that it knows.
    }
  }
  throw reading.refusal(
    `cannot be read as "${typed}", which is not a known encoding. Try utf-8, windows-1250, windows-1251, koi8-r or iso-8859-7.`,
    'encoding',
  )
}

/** In UTF-16 of any script, the line ends and commas show as ASCII in only one byte order. */
function unmarkedUtf16(sample: Uint8Array): string | undefined {
  const ascii = (encoding: string): number => {
    const text = decodeAs(encoding, sample).slice(0, -1)
    if (countOf(CONTROLS, text) + countOf(/[\ufffd\p{Co}\p{Cn}]/gu, text) > text.length / 100) return 0
    return /[\t\n\r ,;]|^[ -~]+$/.test(text) ? countOf(/[\t\n\r -~]/g, text) / text.length : 0
  }
  // Plain text with a stray zero would come out as Chinese.
  const isPlain = countOf(/[a-z]/gi, decodeAs('latin1', sample)) > sample.length * 0.6
  if (sample.length % 2 === 1 || !sample.includes(0) || isPlain) return undefined
  const [little, big] = [ascii('utf-16le'), ascii('utf-16be')]
  if (Math.max(little, big) < 0.015) return undefined
  return little >= big ? 'utf-16le' : 'utf-16be'
}

function refuseBinary(text: string, reading: Reading): void {
  const sample = text.slice(0, SAMPLE)
  if (countOf(CONTROLS, sample) > sample.length * MAX_CONTROL_SHARE)
    throw reading.refusal('is a binary file, not text. Choose a text, CSV, JSON or .xlsx file of words.')
}

/** Lists that were joined or added to on different systems mix UTF-8 lines with older ones. */
function mixedLines(bytes: Buffer): string | undefined {
  let balance = 0
  const text = bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line
    const piece = Buffer.from(line, 'latin1')
    balance += isUtf8(piece) ? 1 : -1
    return isUtf8(piece) ? piece.toString() : decodeAs('windows-1252', piece)
  })
  return balance >= 0 ? text : undefined
}

async function decodeLegacy(bytes: Buffer, reading: Reading): Promise<string> {
  const text = decodeAs('windows-1252', bytes)
  refuseBinary(text, reading)
  const mixed = /[\xc2-\xf4][\x80-\xbf]/.test(bytes.toString('latin1')) && mixedLines(bytes)
  if (mixed) {
    reading.encoding = 'utf-8'
    reading.note('Some lines are not UTF-8, and were read as Windows-1252.')
    return mixed
  }
  let [plain, foreign] = [0, 0]
  const letters = Array.from({ length: 256 }, (_, byte) =>
    /\p{L}/u.test(decodeAs('windows-1252', Uint8Array.of(byte))),
  )
  for (const byte of bytes) {
    if (letters[byte] && byte < 0x80) plain++
    else if (letters[byte]) foreign++
  }
  if (foreign > (plain + foreign) * MAX_FOREIGN_SHARE) {
    const [likely] = (await import('chardet')).analyse(bytes.subarray(0, SAMPLE))
    // A short list gives too little to go on.
    const hint =
      bytes.length > 200 && likely?.confidence > 20
        ? `it may be ${likely.name.toLowerCase()}`
        : 'Cyrillic is often windows-1251, and Greek windows-1253'
    throw reading.refusal(
      `is not in UTF-8, and does not look like Windows-1252. Name its encoding with --encoding: ${hint}.`,
      'encoding',
    )
  }
  reading.encoding = 'windows-1252'
  reading.doubt(
    'The file is not UTF-8, so it was read as Windows-1252. If accents look wrong, name its encoding.',
  )
  return text
}

/** A file's text. A byte-order mark outranks the option, which outranks a guess. */
export async function decode(data: Uint8Array, reading: Reading): Promise<string> {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length)
  const start = bytes.toString('latin1', 0, 8)
  const kind = NOT_TEXT.find(([magic]) => start.startsWith(magic))?.[1]
  if (kind)
    throw reading.refusal(`is ${kind}, which cannot be read. Save it as plain text in UTF-8, or as .xlsx.`)

  const named = reading.options.encoding && namedEncoding(reading.options.encoding, reading)
  const marked = MARKS.find(([mark]) => start.startsWith(mark))?.[1]
  const encoding = marked || named || unmarkedUtf16(bytes.subarray(0, SAMPLE)) || (isUtf8(bytes) && 'utf-8')
  if (!encoding) return decodeLegacy(bytes, reading)
  if (encoding === 'utf-8' && !named && !isUtf8(bytes)) return decodeLegacy(bytes.subarray(3), reading)

  let text: string
  try {
    text = decodeAs(encoding, bytes, true)
  } catch {
    throw reading.refusal(
      `is damaged, or is not in ${encoding}. Name its encoding with --encoding.`,
      'encoding',
    )
  }
  refuseBinary(text, reading)
  reading.encoding = encoding
  return text
}
