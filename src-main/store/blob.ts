import { deflateSync, inflateSync } from 'node:zlib'

/** The quickest level: these are mostly small numbers, which shrink well at any. */
export const pack = (value: unknown): Buffer => deflateSync(JSON.stringify(value), { level: 1 })

/** SQLite checks the shape of its pages, but only the checksum here covers what is in them. */
export const unpack = <Value>(blob: Uint8Array): Value => JSON.parse(inflateSync(blob).toString()) as Value
