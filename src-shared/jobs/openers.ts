import * as z from 'zod'
import { countSchema, listNameSchema, samplesSchema, wordSchema, wordsSchema } from '../game/schema'
import { rankingTermsSchema } from '../input/studies'
import { figuresSchema } from './job-schema'
import { rankedGuessSchema } from './optimal'
import { settingsSchema } from './settings'

const setup = settingsSchema.extend({
  ...rankingTermsSchema.shape,
  /** Whether the exact search solves only the best, and holds the others to their total. */
  proving: z.boolean().optional(),
  /** How many pairs or triples there are to rank. */
  pairCount: z.int().positive().optional(),
  /** `answers`, `guesses`, or the name of a list. */
  among: listNameSchema,
  /** That list's words, or the familiar ones, in dictionary order. */
  words: wordsSchema.optional(),
  /** Games for each answer, under a strategy that stays random after its opener. */
  samples: samplesSchema.optional(),
})
export type OpenersSetup = z.output<typeof setup>

/** What a run from one opener would report. */
const openerFiguresSchema = figuresSchema
  .pick({
    games: true,
    total: true,
    mean: true,
    ci95: true,
    losses: true,
    worst: true,
    cutOff: true,
  })
  .extend({
    /** The games won within the guesses that the ranking asks about. */
    wins: countSchema.optional(),
    /** On a weighted list: the same, with the games shared out again by their answers' weights. */
    byWeight: z
      .object({
        mean: countSchema,
        ci95: countSchema.nullable(),
        losses: countSchema,
        wins: countSchema.optional(),
      })
      .optional(),
  })
export type OpenerFigures = z.output<typeof openerFiguresSchema>

/** A pair's `word` is `parse,clint`. */
const resultSchema = openerFiguresSchema.extend({ word: wordSchema })
export type OpenerResult = z.output<typeof resultSchema>

/** Openers in the order of a cheap measure, the most promising first. */
const rankedSchema = z.object({ ranked: z.array(rankedGuessSchema) })
export type RankedOpeners = z.output<typeof rankedSchema>

/** Those of some openers that the exact search could not dismiss. */
const solvedSchema = z.object({ solved: z.array(resultSchema) })
export type SolvedOpeners = z.output<typeof solvedSchema>

export const openersKind = {
  setup,
  chunk: z.union([z.array(openerFiguresSchema), rankedSchema, solvedSchema]),
  /** In dictionary order. A proof has only the best, and of those only the ones that never lose. */
  outcome: z.array(resultSchema),
  fault: ({ setup, outcome }: { setup: OpenersSetup; outcome: OpenerResult[] }): string | false =>
    (setup.proving ? outcome.length > setup.best! : outcome.length !== countPlayed(setup)) &&
    'it has not one result for each opener',
}

/** The words that openers are made of. */
export function countWords({ among, words, dictionary }: OpenersSetup): number {
  return words?.length ?? dictionary[among === 'guesses' ? 'guesses' : 'answers']
}

/** What one of a ranking's openers is called. */
export const openerNoun = ({ pairs, triples }: OpenersSetup): string =>
  triples ? 'triple' : pairs ? 'pair' : 'opener'

export const countOpeners = (setup: OpenersSetup): number => setup.pairCount ?? countWords(setup)

export const countPlayed = (setup: OpenersSetup): number => setup.shortlist ?? countOpeners(setup)

export const wordsOfOpener = (word: string): string[] => word.split(',')
