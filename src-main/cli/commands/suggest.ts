import { capitals } from '@shared/basics/letters'
import type { Remembered } from '@shared/calendar/used'
import { hidingOf } from '@shared/game/hiding'
import { parseClue, type Clue } from '@shared/game/pattern'
import { InputError, optionalChoice } from '@shared/basics/input-error'
import {
  AIMS,
  cautionFor,
  describeOutlook,
  describePool,
  reasonFor,
  type Assistance,
} from '@shared/assistant/assistant'
import { printCorrection } from '@shared/assistant/clues'
import { describeUnlisted, type Unlisted } from '@shared/present/unlisted'
import { describeUsed } from '@shared/present/used'
import type { Lab } from '../../lab/lab'
import { assist, type Query } from '../../lab/play/assistant'
import { freshSeed } from '../../lab/settings/resolve'
import { defineCommand, withLab } from '../command'
import { addPuzzleFlags, puzzleDayOf, type PuzzleFlags } from '../flags/days'
import { addSetupFlags, OWN_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { print, printResult, tell } from '../output'
import { onTerminal } from '../ask'
import { promptedLines } from '../lines'
import { bold, tiles } from '../terminal/style'
import { wrap } from '../terminal/table'
import { adviceText, pastText } from '../text/advice'

interface Flags extends SetupFlags, PuzzleFlags {
  aim?: string
}

function assistanceText(assistance: Assistance & Unlisted & Remembered, clues: readonly Clue[]): string {
  const { suggestions, outlook, remaining, corrections, solved } = assistance
  const [best] = suggestions
  const board = clues.map(tiles).join('\n')
  if (solved)
    return `${board}\n\n${bold(hidingOf({ boards: assistance.boards?.length }).solved(capitals(best.word)))}`
  const prospect = outlook ? describeOutlook(outlook, assistance) : cautionFor(assistance)
  const slips = corrections.map((each) => wrap(printCorrection(each), '  '))
  return [
    board,
    wrap(describeUnlisted(assistance)),
    `${bold(`Play ${capitals(best.word)}.`)}\n${wrap([reasonFor(assistance), describeUsed(assistance, [best.word]), prospect].filter(Boolean).join(' '))}`,
    wrap(describePool(assistance)),
    slips.length > 0 && ['Or one tile has the wrong colour:', ...slips].join('\n'),
    remaining > 1 && adviceText(assistance),
    pastText(assistance),
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** A line is a clue, or just the colours of the word that was suggested. */
function readLine(line: string, { suggestions }: Assistance): Clue {
  const parts = line.split(/[\s:]+/)
  return parseClue((parts.length === 1 ? [suggestions[0].word, line] : parts).join(':'))
}

async function askTurnByTurn(lab: Lab, query: Query): Promise<void> {
  let clues: Clue[] = []
  let assistance = await assist(lab, query)
  print(assistanceText(assistance, clues))
  tell('\nType your guess and its colours, as in "salet bybbg", or just the colours if you took the advice.')
  tell('"/undo" takes a row back, and "/quit" ends.\n')
  for await (const line of promptedLines(() => `Guess ${clues.length + 1}> `)) {
    if (line === '/quit') return
    try {
      const next = line === '/undo' ? clues.slice(0, -1) : [...clues, readLine(line, assistance)]
      assistance = await assist(lab, { ...query, clues: next })
      clues = next
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      tell(error.message)
      continue
    }
    print(`\n${assistanceText(assistance, clues)}\n`)
    if (assistance.solved) return
  }
}

export const command = addPuzzleFlags(
  addSetupFlags(
    defineCommand(
      'suggest',
      'Suggest the next guess. With no clues, ask turn by turn.',
      'suggest salet:bybbg',
      'suggest --variant mastermind 1122:1g0y',
      'suggest --variant dordle salet:bybbg+bbbbb',
      'suggest crane:bbbbb fight:bgggg --aim never-lose',
    ),
    OWN_GAME,
  ),
)
  .argument(
    '[clue...]',
    'a guess and its colours: g green, y yellow, b grey; or counts, as 2g1y; with + between boards',
  )
  .option('--aim <aim>', `${AIMS.join(' or ')}: search, in place of a strategy`)
  .action((typed: string[], flags: Flags) =>
    withLab(flags, async (lab) => {
      const aim = optionalChoice('--aim', flags.aim, AIMS)
      if (aim && (flags.strategy || flags.script || flags.program || flags.opener))
        throw new InputError('--aim chooses the guess itself. Leave out --strategy and --opener, or --aim.')
      const settings = await readSettings(lab, flags)
      const query = {
        settings: { ...settings, seed: settings.seed ?? freshSeed() },
        clues: typed.map(parseClue),
        day: puzzleDayOf(flags),
        aim,
      }
      if (typed.length === 0 && !flags.json && onTerminal()) return askTurnByTurn(lab, query)
      const assistance = await assist(lab, query)
      printResult(flags, assistance, () => assistanceText(assistance, query.clues))
    }),
  )
