import { gunzipSync } from 'node:zlib'
import { MAX_FILE_BYTES, tooLarge } from '@shared/import-options'
import { InputError } from '@shared/input-error'
import { listed, type Reading } from './reading'

export type Archive = Record<string, Uint8Array>
export type Unpacked = { name: string; bytes: Uint8Array } | { workbook: Archive }

const MAX_LAYERS = 3
/** Deflate can swell a thousandfold, so an archive is fed in slices and stopped as soon as it is too large. */
const SLICE = 1 << 14
/** Folders, and what macOS and Windows slip into an archive. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i

const startsWith = (bytes: Uint8Array, ...magic: number[]): boolean =>
  magic.every((byte, i) => bytes[i] === byte)

const damaged = (reading: Reading): InputError =>
  reading.refusal(
    'is a damaged, cut-off or password-protected archive. Unpack it yourself, or get a new copy.',
  )

function gunzip(bytes: Uint8Array, reading: Reading): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES })
  } catch (error) {
    throw error instanceof RangeError ? tooLarge(`${reading.name}, once unpacked,`) : damaged(reading)
  }
}

async function unzip(bytes: Uint8Array, reading: Reading): Promise<Archive> {
  const { Unzip, UnzipInflate, unzipSync } = await import('fflate')
  const files = new Map<string, { size: number; parts: Uint8Array[] }>()
  let unpacked = 0
  const stream = new Unzip((file) => {
    file.ondata = (error, part) => {
      if (error) throw error
      unpacked += part.length
      if (unpacked > MAX_FILE_BYTES) throw tooLarge(`${reading.name}, once unpacked,`)
      files.get(file.name)?.parts.push(part)
    }
    file.start()
  })
  stream.register(UnzipInflate)
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!CLUTTER.test(name)) files.set(name, { size: originalSize, parts: [] })
        return false
      },
    })
    for (let at = 0; at < bytes.length; at += SLICE)
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length)
  } catch (error) {
    throw error instanceof InputError ? error : damaged(reading)
  }
  return Object.fromEntries(
    Array.from(files, ([name, { size, parts }]) => {
      const whole = Buffer.concat(parts)
      if (whole.length !== size) throw damaged(reading)
      return [name, whole]
    }),
  )
}

function onlyFile(archive: Archive, reading: Reading): string {
  const names = Object.keys(archive)
  if (names.length === 1) return names[0]
  if (names.length === 0) throw reading.refusal('is an empty archive. Choose a file that holds words.')
  if (
    names.some((name) =>
      /^(word\/document\.xml|content\.xml|Index\/Document\.iwa|xl\/workbook\.bin)$/.test(name),
    )
  )
    throw reading.refusal(
      'is an office document of a kind that cannot be read. Save it as text, CSV or .xlsx.',
    )
  throw reading.refusal(`holds ${names.length} files (${listed(names)}). Unpack it and choose one.`)
}

/** Takes a file out of its .gz or .zip. Archives are known by their first bytes, since names can be wrong. */
export async function unpack(packed: Uint8Array, reading: Reading): Promise<Unpacked> {
  if (packed.length > MAX_FILE_BYTES) throw tooLarge(reading.name)
  let [name, bytes] = [reading.name, packed]
  for (let layer = 0; layer <= MAX_LAYERS; layer++) {
    if (startsWith(bytes, 0x1f, 0x8b)) {
      bytes = gunzip(bytes, reading)
      name = name.replace(/\.gz$/i, '')
    } else if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0x50, 0x4b, 5, 6)) {
      const archive = await unzip(bytes, reading)
      if ('xl/workbook.xml' in archive) return { workbook: archive }
      name = onlyFile(archive, reading)
      bytes = archive[name]
    } else return { name, bytes }
  }
  throw reading.refusal('is an archive within archives. Unpack it yourself and choose the list inside.')
}
