import { InputError } from '@shared/basics/input-error'
import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import type { Review } from '@shared/review/review'
import type { Lab } from '../../lab/lab'
import { giveWords } from '../../lab/play/give-words'
import { addTypedGame } from '../../lab/play/my-games'
import { checkGame, reviewGame, reviewMyGame } from '../../lab/play/reviews'
import { defineCommand, withLab } from '../command'
import { addPuzzleFlags, puzzleDayOf, type PuzzleFlags } from '../flags/days'
import { addSetupFlags, givenSetupFlags, OWN_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { printResult, tell } from '../output'
import { reviewText } from '../text/review'

interface Flags extends SetupFlags, PuzzleFlags {
  answer?: string
  game?: string
  save?: boolean
}

async function reviewOf(lab: Lab, guesses: string[], flags: Flags): Promise<Review> {
  if (flags.game !== undefined) {
    if ((flags.answer && guesses.length === 0) || flags.save || givenSetupFlags(flags).length > 0)
      throw new InputError('--game brings its own set-up. Give it alone, or with the words of a pasted grid.')
    const id = parseNumber('--game', flags.game, BOUNDS.id)
    return reviewMyGame(
      lab,
      guesses.length > 0 ? giveWords(lab, id, guesses, flags.answer) : id,
      puzzleDayOf(flags),
    )
  }
  const checked = await checkGame(lab, {
    settings: await readSettings(lab, flags),
    guesses,
    answer: flags.answer,
    day: puzzleDayOf(flags),
  })
  if (flags.save) {
    const { id, added } = addTypedGame(lab, checked)
    tell(`It is game ${id} in My games.${added ? '' : ' You had that puzzle already, and it counts once.'}`)
  }
  return reviewGame(lab, checked)
}

export const command = addPuzzleFlags(
  addSetupFlags(
    defineCommand(
      'review',
      'Grade a game: each guess’s cost and luck, and the best move.',
      'review salet mummy round',
      'review crane fight light might sight tight --answer wight',
      'review --variant dordle salet mound feast --answer feast+mound',
    ),
    OWN_GAME,
    ['strategy', 'opener'],
  ),
)
  .argument('[guess...]', 'the guesses in order; the last is the answer')
  .option('--answer <word>', 'a lost game’s answer; on several boards always, as a+b')
  .option('--save', 'add the game to My games')
  .option('--game <id>', 'one of My games; guesses fill a pasted grid')
  .action((guesses: string[], flags: Flags) =>
    withLab(flags, async (lab) => {
      const review = await reviewOf(lab, guesses, flags)
      printResult(flags, { ...review, proven: review.rows.every(({ proven }) => proven) }, () =>
        reviewText(review),
      )
    }),
  )
