import { capitals, lettersOf } from '@shared/basics/letters'
import { variationOf } from '@shared/game/variants'
import { InputError } from '@shared/basics/input-error'
import { optionalNumber } from '@shared/basics/numbers'
import { HINTS, isWon, PUZZLES, type GameInPlay } from '@shared/play/game'
import { describeAnswer, describePuzzle, nameOfPuzzle, shareText } from '@shared/present/puzzle'
import { plainSettings } from '@shared/jobs/settings'
import { commandLine } from '@shared/present/command'
import { settingsFlags } from '@shared/present/settings'
import type { Lab } from '../../lab/lab'
import { Playing } from '../../lab/play/playing'
import { defineCommand, withLab } from '../command'
import { dateOrderOption, dayReadingOf, spoilOption, type DayFlags } from '../flags/days'
import { addSetupFlags, OWN_GAME, givenSetupFlags, readSettings, type SetupFlags } from '../flags/setup'
import { print, tell } from '../output'
import { promptedLines } from '../lines'
import { bold, dim, tiles } from '../terminal/style'
import { wrap } from '../terminal/table'

interface Flags extends SetupFlags, Pick<DayFlags, 'dateOrder' | 'spoil'> {
  day?: string
  puzzle?: string
  secret?: string
  new?: boolean
  highContrast?: boolean
}

const HELP = `Type a word. For a hint: ${HINTS.map((hint) => `/${hint}`).join(', ')}. /quit keeps the game for later; /give-up ends it.`

function boardText({ clues, alphabet, end }: GameInPlay): string {
  const tried = new Set(clues.flatMap(({ guess }) => lettersOf(guess)))
  const untried = alphabet.filter((letter) => !tried.has(letter))
  const keys = end || untried.length === 0 ? [] : [dim(wrap(`Untried: ${capitals(untried.join(' '))}`))]
  return [...clues.map(tiles), ...keys].join('\n')
}

/** A game set for someone else is not in My games, so it is named by its words. */
function reviewCommand(game: GameInPlay): string {
  const { dictionary, rules, limit, clues, end } = game
  if (end!.id !== undefined) return commandLine(['review'], { game: end!.id })
  return commandLine(['review', ...clues.map(({ guess }) => guess)], {
    ...settingsFlags({ ...plainSettings(dictionary), ...variationOf(game), rules, limit }),
    'no-commutative': game.spelling.equations && !game.commutative,
    // Its player may have played an unlisted word all the same.
    'allow-unlisted': !dictionary.open || dictionary.choice.allowUnlisted,
    answer: end!.answer !== clues.at(-1)!.guess && end!.answer,
  })
}

function endText(game: GameInPlay, { highContrast }: Flags): string {
  const { answer } = game.end!
  const verdict = bold(isWon(game) ? `Solved in ${game.clues.length}!` : describeAnswer(game, answer))
  return [verdict, shareText(game, { highContrast }), dim(`To see how you did: ${reviewCommand(game)}`)].join(
    '\n\n',
  )
}

async function takeUp(lab: Lab, playing: Playing, flags: Flags): Promise<GameInPlay> {
  const puzzle = optionalNumber('--puzzle', flags.puzzle, PUZZLES)
  const { secret, day } = flags
  const last = playing.current()
  if (!last || last.end || last.clues.length === 0 || flags.new)
    return playing.start(await readSettings(lab, flags), {
      puzzle,
      secret,
      day,
      ...dayReadingOf(flags),
    })
  if ((puzzle ?? secret ?? day) === undefined && givenSetupFlags(flags).length === 0) return last
  throw new InputError(
    `${nameOfPuzzle(last)} is in progress. Go on with plain "guesswork play", or add --new to give it up as a loss.`,
  )
}

export const command = addSetupFlags(
  defineCommand(
    'play',
    'Play in the terminal. /count, /letter and /guess are hints; /quit keeps the game, /give-up ends it.',
    'play --rules hard',
    'play --puzzle 222',
    'play --variant quordle',
    'play --day yesterday',
  ),
  OWN_GAME,
  ['strategy', 'opener'],
)
  .option('--puzzle <n>', 'a number that fixes the answer')
  .option('--secret <word>', 'hide this word for someone else; not kept in My games')
  .option('--day <day>', 'a day of the calendar')
  .addOption(dateOrderOption())
  .addOption(spoilOption())
  .option('--new', 'give up the game in progress')
  .option('--high-contrast', 'share orange and blue squares')
  .action((flags: Flags) =>
    withLab(flags, async (lab) => {
      const say = flags.json ? () => {} : print
      const playing = new Playing(lab, 'terminal')
      let game = await takeUp(lab, playing, flags)
      // The command that named the secret is still on the screen.
      if (flags.secret !== undefined && !flags.json) console.clear()
      say(`${bold(describePuzzle(game))}\n${dim(wrap(HELP))}\n`)
      if (game.clues.length > 0) say(`${boardText(game)}\n`)

      let refused = ''
      for await (const line of promptedLines(() => `Guess ${game.clues.length + 1} of ${game.limit}> `)) {
        if (line === '/quit') break
        const hint = HINTS.find((each) => line === `/${each}`)
        try {
          if (hint) tell(wrap(await playing.hint(hint)))
          else if (line === '/give-up') game = playing.giveUp()
          else if (line === '/anyway' && refused)
            say(`\n${boardText((game = playing.guess(refused, true)))}\n`)
          else if (line.startsWith('/')) tell(wrap(HELP))
          else say(`\n${boardText((game = playing.guess(line)))}\n`)
          refused = ''
        } catch (error) {
          if (!(error instanceof InputError)) throw error
          refused = error.remedy?.setting === 'allowUnlisted' ? line : ''
          tell(error.message + (refused && ' /anyway plays it all the same.'))
        }
        if (game.end) break
      }
      if (flags.json) print(JSON.stringify(playing.current()))
      else print(game.end ? endText(game, flags) : 'The game is kept. To go on: guesswork play')
    }),
  )
