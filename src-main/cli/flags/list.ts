import type { Command } from 'commander'
import type { Side } from '@shared/dictionary/dictionary'
import { SHAPES, type ImportOptions } from '@shared/dictionary/import-options'
import type { Uses } from '../../lab/lab'
import { OWN_FLAGS, SHARED } from '../groups'

export type ImportFlags = ImportOptions

const FLAGS: Record<keyof ImportOptions, [flag: string, help: string]> = {
  shape: ['--shape <shape>', `${SHAPES.join(', ')} (default: detected)`],
  encoding: ['--encoding <name>', 'such as windows-1250 (default: detected)'],
  column: ['--column <name>', "the words' column or array: a name, or a number from 1"],
  weightColumn: ['--weight-column <name>', "the weights' column, or none"],
  sheet: ['--sheet <name>', "a workbook's sheet"],
  guessesColumn: ['--guesses-column <name>', "the guesses' column or array, in either file"],
  guessesSheet: ['--guesses-sheet <name>', "the guesses' sheet"],
  ordered: ['--ordered', 'the file runs from the commonest word down: weigh each 1 ÷ rank'],
  foldAccents: ['--fold-accents', 'read ã as a, and œ as oe'],
  keep: ['--keep <letters>', 'accented letters that --fold-accents leaves alone, such as ñ'],
  splitSyllables: ['--split-syllables', 'make each Korean jamo a letter'],
  symbols: ['--symbols', 'keep digits and signs, as in 12+35=47'],
  language: ['--language <code>', 'whose case rules apply, such as tr'],
  dropCapitalised: ['--drop-capitalised', 'skip entries with a capital, as proper nouns'],
  noRepeats: ['--no-repeats', 'skip words that repeat a letter'],
  within: ['--within <list>', 'skip words that this list lacks'],
  weightsFrom: ['--weights-from <list>', "borrow this list's weights"],
}

export const IMPORT_SETTINGS = Object.keys(FLAGS)

export function addImportFlags(command: Command): Command {
  command.optionsGroup(SHARED.list)
  for (const [flag, help] of Object.values(FLAGS)) {
    const option = command.createOption(flag, help)
    // Commander would take --no-repeats for the opposite of a flag --repeats.
    option.negate = false
    command.addOption(option)
  }
  return command.optionsGroup(OWN_FLAGS)
}

/** The import flags alone, out of all of a command's. */
export function importOptionsOf(flags: ImportFlags): ImportOptions {
  return Object.fromEntries(
    Object.entries(flags).filter(([name, value]) => name in FLAGS && value !== undefined),
  )
}

/** Makes a LIST usable as a list's name: a file is read, and a dictionary is filtered as the flags say. */
export async function openList(
  lab: Uses<'lists' | 'workers'>,
  list: string,
  flags: ImportFlags,
  side: Side | 'both' = 'answers',
): Promise<string> {
  const options = importOptionsOf(flags)
  const plain = Object.keys(options).length === 0
  if (lab.lists.has(list) && (side === 'guesses' || plain)) return list
  return (await import('./list-files')).attachQuietly(lab, list, options, side)
}
