import { writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from './sqlite'

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))

export const isReadOnly = (error: unknown): boolean =>
  /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/.test(codeOf(error))

/** Checking a whole database is too slow for every start, so this file asks the next start to do it. */
export const checkRequest = (file: string): string => `${file}.check`

function requestCheck(file: string): boolean {
  try {
    writeFileSync(checkRequest(file), '')
    return true
  } catch {
    return false
  }
}

/** An error from the disk, in words that say what to do. Any other error is given back as it is. */
export function explain(error: unknown, file: string): unknown {
  const code = codeOf(error)
  const folder = dirname(file)
  const told = (message: string): Error => Object.assign(new Error(message, { cause: error }), { code })
  if (isDamage(error)) {
    const first = requestCheck(file) ? 'Close Guesswork' : `Allow writing in ${folder}, then close Guesswork`
    return told(
      `The database ${file} is damaged. ${first} and start it again: it will set that file aside, untouched, and rescue what it can.`,
    )
  }
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG)/.test(code))
    return told(
      `Guesswork could not write to ${folder}: the disk is full${/IOERR/.test(code) ? ', or failing' : ''}. Saved runs are safe. Free some space and try again; a job that was stopped can be resumed.`,
    )
  if (isReadOnly(error))
    return told(
      `Guesswork cannot write to its data folder, ${folder}: it is read-only, or not yours. Saved runs are safe. Allow writing there, or set GUESSWORK_HOME to another folder.`,
    )
  if (/^(EEXIST|ENOTDIR|ENOENT)/.test(code))
    return told(
      `The data folder ${folder} is not a folder, and cannot be made one. Set GUESSWORK_HOME to a folder.`,
    )
  if (code.startsWith('SQLITE_BUSY'))
    return told(`Another program is keeping the database ${file} locked. Close it, and try again.`)
  return error
}

/** Reads what belongs to some runs. Damage is told with their ids, whether SQLite notices it or only the parser. */
export function readingRuns<Value>(
  file: string,
  told: () => [cause: string, remedy: string],
  read: () => Value,
): Value {
  try {
    return read()
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_') && !isDamage(error)) throw error
    const [cause, remedy] = told()
    requestCheck(file)
    const advice = isDamage(error) ? (explain(error, file) as Error).message : remedy
    throw new Error(`${cause} ${advice}`, { cause: error })
  }
}
