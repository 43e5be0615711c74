import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { appearanceSchema } from '@shared/ipc/desktop'
import { app } from 'electron'
import * as z from 'zod'
import { log } from './log'

/** A value that cannot be read falls back to its default, since none is worth refusing to start over. */
const schema = z.object({
  window: z
    .object({ width: z.int().positive(), height: z.int().positive(), maximised: z.boolean() })
    .catch({ width: 1280, height: 860, maximised: false }),
  appearance: appearanceSchema.catch({ theme: 'system', colourBlind: false }),
  lastFolder: z.string().optional().catch(undefined),
})
type Preferences = z.output<typeof schema>

const file = (): string => join(app.getPath('userData'), 'guesswork.json')
let current: Preferences | undefined

function read(): Preferences {
  try {
    return schema.parse(JSON.parse(readFileSync(file(), 'utf8')))
  } catch {
    return schema.parse({})
  }
}

export const preferences = (): Preferences => (current ??= read())

export function remember(change: Partial<Preferences>): void {
  current = { ...preferences(), ...change }
  try {
    writeFileSync(`${file()}.new`, JSON.stringify(current))
    renameSync(`${file()}.new`, file())
  } catch (error) {
    log('Could not save preferences', error)
  }
}
