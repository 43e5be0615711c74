import type { AddedChat } from '@shared/ipc/friends'
import type { Job, JobKind } from '@shared/jobs/job'
import type { League, LeagueInput } from '@shared/records/league'
import { playerFigures } from '@shared/records/players'
import { backUp } from '../../lab/backup/backup'
import { restore } from '../../lab/backup/restore'
import { datedRecords } from '../../lab/calendar/same-days'
import {
  coachedSoFar,
  dueGames,
  fullCoaching,
  keepCoaching,
  type Refusals,
  type Whose,
} from '../../lab/coach/coach'
import { exercisesOf } from '../../lab/coach/practice'
import { forgetHandout, returnsOf } from '../../lab/handouts/returns'
import { compareJobs } from '../../lab/history/compare'
import { exportText, outlineReport } from '../../lab/history/export'
import { draftsAgain } from '../../lab/history/history'
import { importJobs } from '../../lab/history/import'
import { verify } from '../../lab/history/verify'
import type { Lab } from '../../lab/lab'
import { draftLeague, fullLeague, keepLeague, leagueChallenge } from '../../lab/league/league'
import { fitRecord, placeLeague, placeRecord, recordNamed } from '../../lab/people/placing'
import { giveWords } from '../../lab/play/give-words'
import { addShares, addTypedGame, keepRecord, readShares } from '../../lab/play/my-games'
import * as players from '../../lab/play/players'
import { Playing } from '../../lab/play/playing'
import { checkGame, type TypedGame } from '../../lab/play/reviews'
import { forgetPlayer } from '../../lab/record/forgetting'
import type { ChatSource } from '../../words/chats/read-chat'

type RecordNamed = Parameters<typeof recordNamed>[1]

async function addChat(lab: Lab, source: ChatSource): Promise<AddedChat> {
  const { games, ...read } = await readShares(lab, source)
  const saved = await addShares(lab, games)
  const figures = playerFigures(games)
  const names = figures.map(({ name }) => name)
  return { ...read, ...saved, games: games.length, players: figures, me: players.myNameAmong(lab, names) }
}

async function placedLeague(lab: Lab, input: LeagueInput): Promise<League | undefined> {
  const league = draftLeague(lab, input)
  return league?.setup ? { ...league, setup: await placeLeague(lab, league.setup) } : league
}

/** All that the window asks which reads people's games. There may be any number of those, so a worker does it. */
export const CALLS = {
  addChat,
  addTyped: async (lab: Lab, game: TypedGame) => addTypedGame(lab, await checkGame(lab, game)),
  giveWords,
  game: (lab: Lab, id: number) => lab.store.games.get(id),
  removeGames: (lab: Lab, ids: number[]) => lab.store.games.remove(ids),
  restoreGames: (lab: Lab, ids: number[]) => lab.store.games.restore(ids),

  start: (lab: Lab, ...which: Parameters<Playing['start']>) => new Playing(lab, 'window').start(...which),
  guess: (lab: Lab, word: string, anyway?: boolean) => new Playing(lab, 'window').guess(word, anyway),
  giveUp: (lab: Lab) => new Playing(lab, 'window').giveUp(),

  listPlayers: players.listPlayers,
  chooseMe: players.chooseMe,
  renamePlayer: players.renamePlayer,
  mergePlayers: players.mergePlayers,
  separateName: players.separateName,
  forgetPlayer: (lab: Lab, typed: string) => forgetPlayer(lab, players.findPlayer(lab, typed)),

  datedRecords,
  keepRecord,
  placeRecord: (lab: Lab, named: RecordNamed) => placeRecord(lab, recordNamed(lab, named)),
  fitRecord: (lab: Lab, named: RecordNamed) => fitRecord(lab, recordNamed(lab, named)),

  placedLeague,
  leagueChallenge,
  keepLeague: async (lab: Lab, input: LeagueInput): Promise<Job> =>
    keepLeague(lab, await placeLeague(lab, fullLeague(lab, input).setup)),

  dueGames,
  coachedSoFar,
  keepCoaching: (lab: Lab, whose: Whose, refusals: Refusals) =>
    keepCoaching(lab, fullCoaching(lab, whose, refusals).setup),
  exercises: (lab: Lab, whose: Whose, refusals: Refusals) =>
    exercisesOf(lab, fullCoaching(lab, whose, refusals).setup),

  returnsOf,
  forgetHandout,

  result: (lab: Lab, id: number, kind?: JobKind) => lab.store.jobs.finished(id, kind),
  again: async (lab: Lab, id: number) =>
    (await lab.queue.finished(await lab.queue.start(draftsAgain(lab, id))))[0],
  verify: (lab: Lab, id: number) => verify(lab, id),
  compareJobs,
  outlineReport,
  exportText,
  importJobs,
  backUp,
  restore,
} satisfies Record<string, (lab: Lab, ...input: never[]) => unknown>
