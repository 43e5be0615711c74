import type { Dictionary } from '@shared/dictionary/dictionary'
import type { Launching } from '../programs/launch'

export interface Context extends Launching {
  /** The dictionary that the caller sent with the task. */
  readonly dictionary: Dictionary
  /** The bytes that this worker may spend on memos. */
  readonly memory: number
  /** Says what share of a long task is done. */
  report?(share: number): void
  /** Answers a call from the database. Only the app's workers can. */
  inLab?(call: unknown): Promise<unknown>
}

/** Input and result cross a process boundary. A chunk's result is also stored, so it must be plain JSON. */
export type Task = (input: never, context: Context) => unknown
