import { defineCommand, type CommonFlags } from '../command'
import { GAME_FLAGS } from '../flags/game'
import { SCORED_GAME, scoreTyped, type ScoreFlags } from '../flags/score'
import { SHARED } from '../groups'
import { printResult } from '../output'
import { tiles } from '../terminal/style'

export const command = defineCommand(
  'score',
  'Show the pattern of any two words of one length.',
  'score error elder',
  'score --feedback counts 1122 2123',
)
  .argument('<guess>')
  .argument('<answer>')
  .option('--boards <n>', 'then the answer is a+b')
  .optionsGroup(SHARED.list)
  .option('--language <code>', 'whose case rules apply, such as tr')
  .option('--fold-accents', 'read accented letters as plain ones')
  .option('--keep <letters>', 'accented letters that are not folded')
  .option('--split-syllables', 'make each Korean jamo a letter')
  .option('--symbols', 'take digits and signs too')
  .optionsGroup(SHARED.game)
  .option('--variant <game>', GAME_FLAGS.variant[1])
  .option('--host <host>', GAME_FLAGS.host[1])
  .option('--feedback <kind>', GAME_FLAGS.feedback[1])
  .option('--commutative', 'an equation wins with its terms in another order')
  .option('--no-commutative', 'only the equation itself wins (the default)')
  .setOptionValue('plays', SCORED_GAME)
  .action((typedGuess: string, typedAnswer: string, flags: ScoreFlags & CommonFlags) => {
    const clue = scoreTyped(typedGuess, typedAnswer, flags)
    printResult(flags, clue, () => tiles(clue))
  })
