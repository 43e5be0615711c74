import * as z from 'zod'
import { patternSchema, wordSchema } from './schema'
import type { Tree } from './tree'

export const treeSchema: z.ZodType<Tree> = z.lazy(() =>
  z.object({
    guess: wordSchema,
    wins: z.boolean(),
    next: z.record(patternSchema, treeSchema),
  }),
)
