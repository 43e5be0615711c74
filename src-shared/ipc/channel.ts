import type * as z from 'zod'

/** A call from the page: the schema that main checks its input against, and the type of its result. */
export interface Channel<Schema extends z.ZodType = z.ZodType, Reply = unknown> {
  input: Schema
  /** Never set: it only carries the type. */
  reply?: [Reply]
}

/** `channel<Run>()(schema)`: two calls, so that the schema's type is inferred and the reply's is given. */
export const channel =
  <Reply = void>() =>
  <Schema extends z.ZodType>(input: Schema): Channel<Schema, Reply> => ({ input })

export type ReplyOf<Entry> = Entry extends Channel<z.ZodType, infer Reply> ? Reply : never

/** A reply as a worker left it: `{ value }` in JSON, deflated. Main passes it on, and the preload opens it. */
export interface Packed<Reply = unknown> {
  packed: Uint8Array
  /** Never set: it only carries the type. */
  reply?: [Reply]
}

/** What main must implement for a part of the table. */
export type Handlers<Channels extends Record<string, Channel>> = {
  [Name in keyof Channels]: (
    input: z.output<Channels[Name]['input']>,
  ) => ReplyOf<Channels[Name]> | Promise<ReplyOf<Channels[Name]> | Packed<ReplyOf<Channels[Name]>>>
}
