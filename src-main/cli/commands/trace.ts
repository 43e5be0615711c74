import { splitPatterns } from '@shared/game/boards'
import type { Game, Step } from '@shared/game/games'
import { wins } from '@shared/game/pattern'
import { CUT_OFF } from '@shared/game/rules'
import { BOUNDS, optionalNumber, parseNumber } from '@shared/basics/numbers'
import { formatCount } from '@shared/basics/format'
import { alternativesInGame, replayOfRun, replayOfSettings, traceGame } from '../../lab/run/replays'
import { defineCommand, withLab } from '../command'
import { addSetupFlags, ANY_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { readSavedRun } from '../flags/study'
import { printResult } from '../output'
import { dim, tiles } from '../terminal/style'
import { adviceText } from '../text/advice'

interface Flags extends SetupFlags {
  target?: string
  run?: string
  sample: string
  turn?: string
}

function gameText({ steps }: Game): string {
  const width = String(steps.length).length
  const left = (step: Step): string => {
    const counts = (step.left ?? [step.remaining]).map((count) => (count === null ? '-' : formatCount(count)))
    return wins(step) ? 'solved' : `${counts.join(', ')} left`
  }
  return steps
    .map((step, i) => `${String(i + 1).padStart(width)}  ${tiles(step)}  ${dim(left(step))}`)
    .join('\n')
}

/** On several boards, a step has a pattern and a count for each. */
const stepDocument = ({ left, ...step }: Step): object =>
  left ? { guess: step.guess, patterns: splitPatterns(step.pattern), remaining: left } : step

export const command = addSetupFlags(
  defineCommand(
    'trace',
    'Show one game.',
    'trace --target jazzy --opener salet',
    'trace --variant dordle --target fight+light',
  ),
  ANY_GAME,
)
  .option('--target <word>', 'the hidden word; a+b on several boards')
  .option('--run <id>', "replay a saved run's game")
  .option('--sample <k>', "which of a random strategy's games", '1')
  .option('--turn <n>', "also that turn's words left and alternatives")
  .action((flags: Flags) =>
    withLab(flags, async (lab) => {
      const saved = readSavedRun(flags)
      const sample = parseNumber('--sample', flags.sample, BOUNDS.samples)
      const turn = optionalNumber('--turn', flags.turn, { min: 1, max: CUT_OFF })
      const replay =
        saved === undefined
          ? await replayOfSettings(lab, await readSettings(lab, flags), flags.target)
          : replayOfRun(lab, saved, flags.target)
      const game = await traceGame(lab, replay, sample)
      const alternatives = turn ? await alternativesInGame(lab, replay, sample, turn) : undefined
      printResult(
        flags,
        { ...game, steps: game.steps.map(stepDocument), seed: replay.play.seed, alternatives },
        () => [gameText(game), ...(alternatives ? [adviceText(alternatives)] : [])].join('\n\n'),
      )
    }),
  )
