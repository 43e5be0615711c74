import { challengeOf, datedGames } from '@shared/compare/same-days'
import { capitals } from '@shared/basics/letters'
import { InputError } from '@shared/basics/input-error'
import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import type { Figures } from '@shared/jobs/job'
import { compareWithRun, type RecordComparison } from '@shared/present/comparing/versus'
import {
  describeRecord,
  recordFigures,
  recordKey,
  type GameRecord,
  type MyGame,
} from '@shared/records/record'
import { chatColumns, SHARED_COLUMNS, SOURCE_COLUMN } from '@shared/present/record'
import { datedRecords } from '../../lab/calendar/same-days'
import type { Lab } from '../../lab/lab'
import { keepRecord } from '../../lab/play/my-games'
import { findPlayer, listPlayers, ownerOf } from '../../lab/play/players'
import { draftExperiment } from '../../lab/run/experiments'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { collect } from '../flags/setup'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { paragraphs } from '../terminal/presentation'
import { bold, dim } from '../terminal/style'
import { table, wrap } from '../terminal/table'
import { recordText } from '../text/record'
import type { FittedPerson, Placing, Unplaced } from '@shared/jobs/placing'
import { describeUnsettled, fitVerdict, PLACING_NOTE, placingVerdict } from '@shared/present/placing'
import { fitRecord, placeRecord, savePerson } from '../../lab/people/placing'

interface Flags extends CommonFlags {
  save?: boolean
  all?: boolean
  remove?: string[]
  restore?: string[]
  versus?: string
  player?: string
  fit?: boolean
  saveStrategy?: boolean
}

type Shown = GameRecord &
  (Placing | Unplaced) & {
    fit?: FittedPerson & { savedAs?: string }
    figures: Figures
    run?: number
    versus?: RecordComparison & { run: number }
  }

const NEWEST = 10
const NO_GAMES =
  'No games yet. Add some with "guesswork play", "guesswork shares FILE --save" or "guesswork review --save".'
const NONE_MINE =
  'None of the games is known as yours. "guesswork players" lists the players. Say which is you with "guesswork players me NAME", or give --me NAME to "guesswork shares".'

const fitText = (fit: NonNullable<Shown['fit']>): string =>
  [
    bold(wrap(fitVerdict(fit))),
    wrap(describeUnsettled(fit)),
    dim(
      `To ask what hard mode would cost: guesswork run --strategy ${fit.savedAs ?? fit.strategy} --rules normal --rules hard`,
    ),
  ].join('\n')

/** Only the longest record is fitted: it says most, and a player is one person. */
async function fitLongest(lab: Lab, records: Shown[], { saveStrategy }: Flags): Promise<void> {
  const placed = records.filter(({ percentile }) => percentile !== null)
  const [longest] = (placed.length > 0 ? placed : records).toSorted((a, b) => b.games.length - a.games.length)
  if (!longest) throw new InputError(NO_GAMES)
  longest.fit = await fitRecord(lab, longest)
  if (saveStrategy) longest.fit.savedAs = (await savePerson(lab, longest.fit, longest.player)).name
}

function gamesText(record: Shown, { all }: Flags): string {
  const list = table<MyGame>(all ? record.games : record.games.slice(0, NEWEST), [
    { key: 'id', title: 'Game', kind: 'number', text: ({ id }) => String(id) },
    SOURCE_COLUMN,
    ...chatColumns(record.games, 'posted'),
    SHARED_COLUMNS.puzzle,
    SHARED_COLUMNS.score,
    { key: 'answer', title: 'Answer', text: ({ answer }) => capitals(answer ?? '') },
    {
      key: 'words',
      title: 'Guesses',
      text: ({ words, patterns }) => (words ? capitals(words.join(' ')) : patterns.join(' ')),
    },
  ])
  return paragraphs(
    dim(describeRecord(record)),
    recordText(record, record.run),
    wrap(placingVerdict(record, record.player)),
    record.percentile !== null && dim(wrap(PLACING_NOTE)),
    record.fit && fitText(record.fit),
    record.versus !== undefined && bold(wrap(record.versus.verdict)),
    list,
  )
}

async function challenge(lab: Lab, record: GameRecord, flags: Flags): Promise<Shown['versus']> {
  if (flags.versus === undefined) return undefined
  const drafts = await draftExperiment(lab, challengeOf(record, flags.versus, datedGames(record.games)))
  if (drafts.length > 1) throw new InputError(`${flags.versus} is several strategies. Name one.`)
  const [{ id }] = await runJobs(lab, drafts, flags)
  return { run: id, ...compareWithRun(record, lab.store.jobs.finished(id, 'run')) }
}

export const command = defineCommand(
  'games',
  'Show your record: games played here, pasted or typed.',
  'games --save',
  'games --player Bob',
  'games --versus entropy',
  'games --fit',
)
  .option('--player <name>', "a friend's games instead")
  .option('--all', `every game, not just the newest ${NEWEST}`)
  .option('--save', 'keep each record as a run')
  .option('--versus <strategy>', 'set a strategy against you, on the same days if known')
  .option('--fit', 'find the skill and vocabulary behind your record')
  .option('--save-strategy', 'save that fit as the strategy like-me')
  .option('--remove <id>', 'take a game out', collect)
  .option('--restore <id>', 'put a removed game back', collect)
  .action((flags: Flags) =>
    withLab(flags, async (lab) => {
      const idsOf = (flag: 'remove' | 'restore'): number[] =>
        flags[flag]!.map((id) => parseNumber(`--${flag}`, id, BOUNDS.id))
      if (flags.remove) lab.store.games.remove(idsOf('remove'))
      if (flags.restore) lab.store.games.restore(idsOf('restore'))
      const owner = flags.player === undefined ? undefined : ownerOf(findPlayer(lab, flags.player))
      const records: Shown[] = []
      for (const record of datedRecords(lab, owner)) {
        const run = flags.save ? (await keepRecord(lab, recordKey(record))).id : undefined
        records.push({
          ...record,
          figures: recordFigures(record),
          ...(await placeRecord(lab, record)),
          run,
          versus: await challenge(lab, record, flags),
        })
      }
      if (flags.fit || flags.saveStrategy) await fitLongest(lab, records, flags)
      printResult(
        flags,
        { records },
        () =>
          records.map((each) => gamesText(each, flags)).join('\n\n') ||
          wrap(listPlayers(lab).some(({ me }) => !me) ? NONE_MINE : NO_GAMES),
      )
    }),
  )
