import * as z from 'zod'
import type { Dictionary } from '../dictionary/dictionary'
import { countSchema, patternSchema, wordSchema, wordsSchema } from '../game/schema'
import { magicTermsSchema } from '../input/studies'
import { settingsSchema } from './settings'

export type MagicTerms = z.output<typeof magicTermsSchema>

const setup = settingsSchema.extend({
  ...magicTermsSchema.shape,
  /** Without one, every word of the pool is a target. */
  target: wordSchema.optional(),
  /** Keeps every target's magic words, and not only their number. */
  listed: z.boolean().optional(),
})
export type MagicSetup = z.output<typeof setup>

const wholeNumbers = z.array(z.int().nonnegative())

const targetMagicSchema = z.object({
  target: wordSchema,
  /** It is not among the possible answers. */
  outside: z.literal(true).optional(),
  /** In dictionary order. */
  words: z.array(z.object({ word: wordSchema, pattern: patternSchema, leaves: z.array(wordSchema) })),
  /** How many magic words it has of each order. */
  orders: z.record(z.string().regex(/^\d+$/), countSchema),
})
export type TargetMagic = z.output<typeof targetMagicSchema>
export type MagicWord = TargetMagic['words'][number]

/** For each target, the number of its magic words, and their indices among the guesses. */
const countedSchema = z.object({ counts: wholeNumbers, lists: z.array(wholeNumbers).optional() })
const countsSchema = countedSchema.extend({ targets: wordsSchema })
export type MagicCounts = z.output<typeof countsSchema>

export type MagicOutcome = TargetMagic | MagicCounts

function fault(
  { setup, outcome }: { setup: MagicSetup; outcome: MagicOutcome },
  dictionary: Dictionary,
): string | false {
  if ('target' in outcome) return outcome.target !== setup.target && 'its magic words are for another target'
  const { length } = dictionary[setup.pool]
  return (
    (outcome.targets.length !== length || outcome.counts.length !== length) &&
    'it has not one count for each target'
  )
}

export const magicKind = {
  setup,
  chunk: z.union([targetMagicSchema, countedSchema]),
  outcome: z.union([targetMagicSchema, countsSchema]),
  fault,
}
