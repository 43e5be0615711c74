import * as z from 'zod'
import { countSchema, dictionaryChoiceSchema, lengthSchema, wordsSchema } from '../game/schema'
import type { ImportOptions } from './import-options'

/** Answers and guesses at one word length, each distinct and in dictionary order. */
export const dictionarySchema = z.object({
  /** Of everything below, so that equal dictionaries are stored and sent to a worker once. */
  hash: z.string(),
  length: lengthSchema,
  answers: wordsSchema,
  /** Always includes the answers. */
  guesses: wordsSchema,
  /** One per answer, in a weighted list. */
  weights: z.array(countSchema).optional(),
  spelling: z
    .object({
      language: z.string(),
      foldAccents: z.boolean(),
      keep: z.string(),
      spellUmlauts: z.boolean(),
      splitSyllables: z.boolean(),
      symbols: z.boolean(),
      equations: z.boolean(),
    })
    .partial(),
})

const optionsSchema: z.ZodType<ImportOptions> = z.record(z.string(), z.union([z.string(), z.boolean()]))

/** What a saved job keeps of its dictionary, beside the words themselves. */
export const dictionaryFactsSchema = z.object({
  hash: z.string(),
  /** For tables and names: `wordle`, `everyday top 500`, `words.txt + wordle`. */
  name: z.string(),
  credits: z.array(z.string()),
  choice: dictionaryChoiceSchema,
  length: lengthSchema,
  answers: z.int(),
  guesses: z.int(),
  weighted: z.boolean(),
  /** A run on all its answers is told by weight. Without this, only odds make it so. */
  byWeight: z.literal(true).optional(),
  /** Its weights are each answer's chance of being picked. */
  odds: z.literal(true).optional(),
  /** Its weights are those of a day, and allow for so many earlier answers. */
  past: z.object({ on: z.string(), days: z.int(), until: z.string() }).optional(),
  /** Any letters may be played, since the real game takes more words than the list holds. */
  open: z.literal(true).optional(),
  /** The words that joined its guesses that way, the nearest listed word to each, and its hash without them. */
  unlisted: wordsSchema.optional(),
  didYouMean: z.array(z.string().nullable()).optional(),
  listedHash: z.string().optional(),
  /** How many targets joined its answers. */
  added: z.int().optional(),
  /** The user's own list that the targets come from. The player knows it if it is the answers, too. */
  own: z.object({ list: z.string(), name: z.string(), known: z.boolean() }).optional(),
  /** The import flags, so that a report can give the command again. A filtered list has a name that no command knows. */
  reading: z
    .object({ options: optionsSchema, lists: z.array(z.object({ name: z.string(), typed: z.string() })) })
    .optional(),
})
