import { parseClue } from '@shared/game/pattern'
import type { ContrastInput } from '@shared/input/contrast'
import { InputError } from '@shared/basics/input-error'
import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import { contrastMethod, contrastSections, contrastVerdict } from '@shared/present/contrast'
import type { Lab } from '../../lab/lab'
import { saveContrast } from '../../lab/history/export'
import { contrast } from '../../lab/play/contrast'
import { defineCommand, withLab } from '../command'
import { addPuzzleFlags, puzzleDayOf, type PuzzleFlags } from '../flags/days'
import { addSetupFlags, STUDIED_GAME, givenSetupFlags, readSettings, type SetupFlags } from '../flags/setup'
import { readSavedRun, readShown, showOption } from '../flags/study'
import { printResult, tell } from '../output'
import { printPageIn } from '../printer'
import { paragraphs, presentationText } from '../terminal/presentation'
import { dim, tiles } from '../terminal/style'
import { wrap } from '../terminal/table'

interface Flags extends SetupFlags, PuzzleFlags {
  run?: string
  game?: string
  show?: string
  out?: string
}

async function readGame(lab: Lab, flags: Flags): Promise<ContrastInput['on']> {
  const job = readSavedRun(flags, ['game'])
  if (job !== undefined) return { job }
  if (flags.game === undefined) return { settings: await readSettings(lab, flags) }
  if (givenSetupFlags(flags).length > 0)
    throw new InputError('--game brings its own set-up. Leave out the set-up flags, or --game.')
  return { game: parseNumber('--game', flags.game, BOUNDS.id) }
}

export const command = addPuzzleFlags(
  addSetupFlags(
    defineCommand(
      'why',
      'Show why one guess is better than another.',
      'why salet crane',
      'why light flown crane:bbbbb sight:bgggg',
    ),
    { ...STUDIED_GAME, own: true },
    ['strategy', 'opener'],
  ),
)
  .argument('<guess>', 'one word')
  .argument('<other>', 'the word to set against it')
  .argument('[clue...]', 'the guesses so far, with their colours')
  .option('--run <id>', "on a saved run's words and rules")
  .option('--game <id>', 'on those of one of My games')
  .option('--out <file>', 'also write it as .pdf, .html or .md')
  .addOption(showOption())
  .action((guess: string, other: string, clues: string[], flags: Flags) =>
    withLab(flags, async (lab) => {
      const shown = readShown(flags)
      const input: ContrastInput = {
        on: await readGame(lab, flags),
        day: puzzleDayOf(flags),
        clues: clues.map(parseClue),
        guesses: [guess, other],
      }
      const found = await (flags.out
        ? saveContrast(lab, input, flags.out, printPageIn)
        : contrast(lab, input))
      if (flags.out && !flags.json) tell(`Wrote ${flags.out}.`)
      printResult(flags, found, () =>
        paragraphs(
          found.clues.map(tiles).join('\n'),
          presentationText({ verdict: contrastVerdict(found), sections: contrastSections(found) }, shown),
          dim(wrap(contrastMethod(found))),
        ),
      )
    }),
  )
