import { createHash } from 'node:crypto'
import { InputError } from '@shared/basics/input-error'
import { byCodePoint } from '@shared/basics/letters'
import type { Day } from '@shared/calendar/day'
import type { CoachSetup, Lesson } from '@shared/jobs/coach'
import { ENGINE_VERSION } from '@shared/jobs/engine-version'
import type { Job } from '@shared/jobs/job'
import { settingsOf } from '@shared/jobs/settings'
import { coachName, NO_WORDS } from '@shared/present/coach'
import type { Copy } from '@shared/records/copies'
import { ME } from '@shared/records/players'
import { recordKey, recordOf, settingsOfRecord } from '@shared/records/record'
import { lessonOf, type Coached } from '@shared/review/coach'
import { version } from '../../../package.json'
import { pastDays } from '../calendar/days'
import { hasPast } from '@shared/calendar/used'
import { dayAdded, dayOfGame } from '../calendar/past'
import { dating } from '../calendar/same-days'
import type { Uses } from '../lab'
import { reviewCopy } from '../play/reviews'

type Lab = Uses<'store' | 'workers'>
export type Whose = Pick<CoachSetup, 'player' | 'last'>

/** How long reviews are started for, before the results so far are told. */
const ROUND_MS = 1500
const MOST_IN_A_ROUND = 300

const hashOf = (...parts: unknown[]): string =>
  createHash('sha1').update(JSON.stringify(parts)).digest('base64')

/** Differs whenever a review would: with the game, its words, the answers before its day, or the release. */
function basisOf(days: readonly Day[]): (copy: Copy & { day: string }) => string {
  let chain = ''
  const pasts = days.map(({ date, word }) => ({ date, chain: (chain = hashOf(chain, date, word)) }))
  return ({ game, dictionary, day }) => {
    const past = hasPast(game, dictionary) && pasts.findLast(({ date }) => date < day)?.chain
    return hashOf(version, ENGINE_VERSION, dictionary.hash, dictionary.odds, game, day, past)
  }
}

/** The set-up that most of the games had, with the credits of them all. */
function settingsOfMost(games: readonly Copy[]): Omit<CoachSetup, 'lessons'> {
  const kinds = Map.groupBy(games, ({ game, dictionary }) => recordKey(recordOf(game, dictionary, ME)))
  const [most] = [...kinds.values()].sort((a, b) => b.length - a.length)
  const credits = [...new Set(games.flatMap(({ dictionary }) => dictionary.credits))]
  const record = recordOf(most[0].game, { ...most[0].dictionary, credits }, ME)
  const settings = settingsOfRecord({ ...record, games: most.map(({ game }) => game) })
  return { ...settingsOf(settings), others: games.length - most.length }
}

/** Why each game that was tried cannot be reviewed, by its basis, so that it is tried once. */
export type Refusals = Map<string, string>

type DatedCopy = Copy & { day: string; basis: string }

interface Stock {
  /** Those whose words are known, the oldest first. */
  games: DatedCopy[]
  kept: Map<string, Lesson>
  waiting: DatedCopy[]
  wordless: number
}

function takeStock(lab: Uses<'store'>, { player, last }: Whose, refusals: Refusals): Stock {
  const days = pastDays(lab)
  const [dated, basis] = [dating(lab), basisOf(days)]
  const all = lab.store.games.standing(player)
  const known = all
    // A lost game's share text does not tell its answer, but the calendar may.
    .map((copy) => ({ ...copy, game: { ...copy.game, answer: copy.game.answer ?? dated(copy.game).answer } }))
    .filter(({ game }) => game.words && game.answer)
  const games = known
    .map((copy) => ({ ...copy, day: dayOfGame(copy.game, days) ?? dayAdded(copy.game) }))
    .sort((a, b) => byCodePoint(a.day, b.day) || a.game.id - b.game.id)
    .slice(-(last ?? Infinity))
    .map((copy) => ({ ...copy, basis: basis(copy) }))
  const kept = lab.store.lessons.of(games.map(({ game }) => game.id))
  const waiting = games.filter(({ basis }) => !kept.has(basis) && !refusals.has(basis))
  return { games, kept, waiting, wordless: all.length - known.length }
}

/** The newest of the games that wait for a review, and how many wait in all. */
export interface Due {
  next: DatedCopy[]
  waiting: number
}

export function dueGames(lab: Uses<'store'>, whose: Whose, refusals: Refusals, most = MOST_IN_A_ROUND): Due {
  const { waiting } = takeStock(lab, whose, refusals)
  return { next: waiting.slice(-most), waiting: waiting.length }
}

/** Reviews some of them, the newest first, and keeps their lessons. */
export async function reviewRound(lab: Lab, { next }: Due, refusals: Refusals): Promise<void> {
  const { store, workers } = lab
  const until = performance.now() + ROUND_MS
  async function reviewInTurn(): Promise<void> {
    while (next.length > 0 && performance.now() < until) {
      const { basis, day, ...copy } = next.pop()!
      const { id } = copy.game
      try {
        const review = await reviewCopy(lab, copy)
        const lesson = lessonOf(review, store.dictionaries.get(copy.dictionary.hash))
        store.lessons.keep(basis, { id, day, ...lesson })
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        refusals.set(basis, `Game ${id} is left out. ${error.message}`)
      }
    }
  }
  // A review takes two workers.
  await Promise.all(Array.from({ length: workers.count > 2 ? 2 : 1 }, reviewInTurn))
}

/** `due` is asked before each round. */
export async function reviewAll(lab: Lab, due: () => Due | Promise<Due>, refusals: Refusals): Promise<void> {
  for (let games = await due(); games.waiting > 0; games = await due())
    await reviewRound(lab, games, refusals)
}

export function coachedSoFar(lab: Uses<'store'>, whose: Whose, refusals: Refusals): Coached {
  const { player, last } = whose
  const { games, kept, waiting, wordless } = takeStock(lab, whose, refusals)
  const lessons = games.flatMap(({ basis }) => kept.get(basis) ?? [])
  return {
    setup:
      lessons.length > 0
        ? { ...settingsOfMost(games), ...(player && { player }), ...(last && { last }), lessons }
        : undefined,
    waiting: waiting.length,
    wordless,
    refused: games.flatMap(({ basis }) => refusals.get(basis) ?? []),
  }
}

/** As `coachedSoFar`, where a report is a must. */
export function fullCoaching(lab: Uses<'store'>, whose: Whose, refusals: Refusals): Required<Coached> {
  const { setup, ...coached } = coachedSoFar(lab, whose, refusals)
  if (setup) return { setup, ...coached }
  if (coached.refused.length > 0) throw new InputError(coached.refused[0])
  throw coached.wordless > 0
    ? new InputError(`${NO_WORDS}.`, { command: 'review --game ID WORD…' })
    : new InputError('The coach has no games to read yet. Play one, or type one in.', {
        command: 'review WORD… --save',
      })
}

/** Puts the coach's report in the history, unless it is there already. */
export async function keepCoaching(
  { store, queue }: Uses<'store' | 'queue'>,
  setup: CoachSetup,
): Promise<Job> {
  const kept = store.jobs
    .find({ kind: ['coach'], state: ['done'] })
    .find(
      ({ id, figures }) =>
        figures.games === setup.lessons.length &&
        hashOf(store.jobs.read(id, 'coach').setup) === hashOf(setup),
    )
  if (kept) return kept
  const dictionary = store.dictionaries.get(setup.dictionary.hash)
  return (
    await queue.finished(await queue.start([{ kind: 'coach', name: coachName(setup), setup, dictionary }]))
  )[0]
}
