import type { Spelling } from './letters'

export const SHAPES = ['lines', 'row', 'table', 'json', 'source', 'hunspell'] as const
export type Shape = (typeof SHAPES)[number]

export const SHAPE_NAMES: Record<Shape, string> = {
  lines: 'One word a line',
  row: 'Words in a row',
  table: 'A table',
  json: 'JSON',
  source: 'JavaScript or Python source',
  hunspell: 'A Hunspell dictionary',
}

/** How to read a word file. Whatever is left out is worked out from the file, or is off. */
export interface ImportOptions extends Spelling {
  shape?: Shape
  encoding?: string
  /** The words' column, by heading or by number from 1; or the name of an array. */
  column?: string
  /** The weights' column, by heading or by number from 1; or `none`. */
  weightColumn?: string
  dropCapitalised?: boolean
  noRepeats?: boolean
  /** The name of a list that must have a word too. */
  within?: string
  /** The name of a list whose weights are borrowed. */
  weightsFrom?: string
}
