import { deflateSync, inflateSync } from 'node:zlib'

/** The quickest level: these are mostly small numbers, which shrink well at any. */
export const pack = (value: unknown): Buffer => deflateSync(JSON.stringify(value), { level: 1 })

export function unpack<Value>(blob: Buffer): Value {
  try {
    return JSON.parse(inflateSync(blob).toString()) as Value
  } catch (error) {
    // SQLite checks the shape of its pages, but only the blob's own checksum covers what is in them.
    throw new Error('What is stored of that run is damaged. Delete it, and run it again or import it.', {
      cause: error,
    })
  }
}
