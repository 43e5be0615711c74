import type { Job } from '@shared/jobs/job'
import { playerFigures, type AddedShares, type PlayerFigures } from '@shared/records/players'
import { printProblem, type Shares } from '@shared/shares/share-text'
import { plural } from '@shared/basics/format'
import { commandLine } from '@shared/present/command'
import { FIGURE_COLUMNS, removedSentence, renamedSentence } from '@shared/present/friends'
import { chatColumns, SHARED_COLUMNS } from '@shared/present/record'
import { readStream } from '../../files/read'
import { dating } from '../../lab/calendar/same-days'
import type { Lab } from '../../lab/lab'
import { addShares, keepRecord, readShares } from '../../lab/play/my-games'
import { chooseMe, myNameAmong } from '../../lab/play/players'
import { defineCommand, withLab } from '../command'
import { dateOrderOption, dayReadingOf } from '../flags/days'
import { addSetupFlags, givenSetupFlags, OWN_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { jobDocument } from '../job-document'
import { printResult, tell } from '../output'
import { END_OF_INPUT } from '../keys'
import { paragraphs } from '../terminal/presentation'
import { table, wrap } from '../terminal/table'
import { recordText } from '../text/record'

interface Flags extends SetupFlags {
  save?: boolean
  me?: string
  dateOrder?: string
}

/** `--json` has them all. */
const GAMES_LISTED = 500
const PROBLEMS_TOLD = 100
const HOW_TO_CHOOSE = 'Several players are named, and none is known as you. Say which with --me NAME'

function sharesText({ games, repeats }: Shares, players: PlayerFigures[]): string {
  const columns = [...chatColumns(games, 'posted', 'player', 'title'), ...Object.values(SHARED_COLUMNS)]
  return paragraphs(
    table(games, columns, GAMES_LISTED),
    players.length > 0 && table(players, FIGURE_COLUMNS),
    `${plural(games.length, 'game')}${repeats > 0 ? `, besides ${plural(repeats, 'repeat')}` : ''}.`,
  )
}

function tellOf({ renamed, removed }: AddedShares): void {
  for (const each of renamed) {
    const remedy = each.merged
      ? `If they are two: ${commandLine(['players', 'separate', each.name], {})}`
      : `If so: ${commandLine(['players', 'merge', each.name, each.player], {})}`
    tell(`${renamedSentence(each)} ${remedy}`)
  }
  if (removed.length > 0)
    tell(
      `${removedSentence(removed.length)} To undo that: guesswork games --restore ${removed.join(' --restore ')}`,
    )
}

async function read(lab: Lab, file: string, flags: Flags): Promise<Shares> {
  if (file === '-' && process.stdin.isTTY)
    tell(`Paste the text, then press ${END_OF_INPUT} on a line of its own.`)
  const source = file === '-' ? { piped: await readStream('The input', process.stdin) } : { path: file }
  // Beside a word file, the encoding is that file's.
  const encoding = flags.answers || flags.guesses ? undefined : flags.encoding
  const shares = await readShares(lab, source, { encoding, dateOrder: dayReadingOf(flags).dateOrder })
  const untold = shares.problems.length - PROBLEMS_TOLD
  for (const problem of shares.problems.slice(0, PROBLEMS_TOLD)) tell(`Left out. ${printProblem(problem)}`)
  if (untold > 0) tell(`And ${plural(untold, 'other')}, which --json lists.`)
  return shares
}

export const command = addSetupFlags(
  defineCommand(
    'shares',
    'Read results from a chat, share texts, a spreadsheet or statistics.',
    'shares chat.zip --save --me Ann',
  ),
  OWN_GAME,
  ['length', 'rules', 'limit', 'strategy', 'opener', 'seed'],
)
  .argument('<file>', 'a text, a spreadsheet, an export, its zip or its folder; or - for standard input')
  .option('--save', 'keep the games, and your record as a run')
  .option('--me <name>', 'which player is you; it is remembered')
  .addOption(dateOrderOption())
  .action((file: string, flags: Flags) =>
    withLab(flags, async (lab) => {
      const shares = await read(lab, file, flags)
      const players = playerFigures(shares.games)
      const names = players.map(({ name }) => name)
      if (flags.me !== undefined) chooseMe(lab, flags.me, names)

      const choice =
        flags.save && givenSetupFlags(flags).length > 0
          ? (await readSettings(lab, flags)).dictionary
          : undefined
      const saved = flags.save ? await addShares(lab, shares.games, choice) : undefined
      const me = myNameAmong(lab, names) ?? null
      const undecided = names.length > 1 && me === null
      const document = { ...shares, games: shares.games.map(dating(lab)), players, me }
      if (!saved)
        return printResult(flags, document, () =>
          paragraphs(sharesText(shares, players), undecided && wrap(`${HOW_TO_CHOOSE}.`)),
        )

      tellOf(saved)
      if (saved.handout) tell(`To see how it went: ${commandLine(['handouts', saved.handout], {})}`)
      else if (undecided)
        tell(`${HOW_TO_CHOOSE}, or with "guesswork players me NAME". Everyone's games are kept.`)
      const runs: Job[] = []
      for (const record of saved.records) runs.push(await keepRecord(lab, record))
      printResult(flags, { ...document, added: saved.added, runs: runs.map(jobDocument) }, () =>
        paragraphs(
          `${sharesText(shares, players)} New to My games: ${saved.added}.`,
          me !== null && wrap(`${me}'s games count as yours.`),
          me === null &&
            names.length === 1 &&
            !saved.handout &&
            wrap(`${names[0]}'s games count as a friend's.`),
          ...runs.map(({ id }) => recordText(lab.store.jobs.read(id, 'record').setup, id)),
        ),
      )
    }),
  )
