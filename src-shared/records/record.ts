import type { DictionaryFacts } from '../dictionary/dictionary'
import { describeLength } from '../dictionary/generated'
import type { Rules } from '../game/rules'
import { presetOf, changesToPreset, withPreset, type Variation } from '../game/variants'
import type { Figures } from '../jobs/job'
import type { RecordSetup, SharedGame } from '../jobs/record'
import { plainSettings, type Settings } from '../jobs/settings'
import { histogramOf } from '../jobs/figures'
import { halfWidth, meanOf, sum } from '../statistics/intervals'
import type { HintTaken } from '../play/game'
import { ME, scoreOf } from './players'
import { GUESSWORK, WORDLE } from '../shares/shared-game'
import { isWordleList } from '../dictionary/wordle-lists'
import { listTitle } from '../dictionary/titles'

/** A game of the user's, or of a friend's. A pasted one hides its guesses, and only the calendar can tell its answer. */
export interface MyGame extends SharedGame {
  id: number
  source: 'played' | 'pasted' | 'typed'
  addedAt: string
  rules: Rules
  hints?: number
  hinted?: HintTaken[]
  /** Of a day of the daily game. */
  date?: string
}

/** Only one player's games of one kind, on the same words, can be added up. */
export interface GameRecord<Game extends SharedGame = MyGame> extends RecordName {
  /** Newest first. */
  games: Game[]
}

type RecordName = Pick<RecordSetup, 'dictionary' | 'limit' | 'title' | 'player'> & Variation

/** Games played here go with those of the game that they copy. */
const titleOfRecord = ({ title, variant }: Pick<RecordName, 'title' | 'variant'>): string | undefined =>
  title && title !== GUESSWORK ? title : variant && presetOf(variant).title

/** The record that a game belongs to, still empty. */
export const recordOf = (game: SharedGame, dictionary: DictionaryFacts, owner: string): GameRecord => ({
  ...withPreset(game),
  dictionary,
  limit: game.limit,
  ...(titleOfRecord(game) && { title: titleOfRecord(game) }),
  ...(owner !== ME && { player: owner }),
  games: [],
})

/** The same for games that are played alike, whatever list they were played on and whichever preset set them up. */
export function kindOfGame(game: Omit<RecordName, 'dictionary'>, { length }: DictionaryFacts): string {
  const { variant, boards, host, feedback } = withPreset(game)
  const title = titleOfRecord(game)
  const ownTitle = title === presetOf(variant).title ? '' : title
  return [ownTitle, length, game.limit, boards, host, feedback].join('/')
}

/** A built-in list is the same list in every release, whatever words it has gained. */
function wordsOfRecord({ dictionary: { name, own, hash }, title, variant }: RecordName): string {
  if (title && !variant) return ''
  return own ? hash : isWordleList(name) ? WORDLE : name
}

export const recordKey = (record: RecordName): string =>
  [kindOfGame(record, record.dictionary), wordsOfRecord(record), record.player].join('\n')

export function describeRecord(record: RecordName): string {
  const { dictionary, limit, title, variant } = record
  const name = title ?? listTitle(dictionary)
  const isElsewhere = variant && ![WORDLE, presetOf(variant).dictionary].includes(wordsOfRecord(record))
  return [
    isElsewhere ? `${name} on ${listTitle(dictionary)}` : name,
    ...(variant ? [] : changesToPreset(record)),
    describeLength(dictionary.name, dictionary.length),
    `limit ${limit}`,
  ].join(', ')
}

/** The rules that every game kept to, so that a strategy can be held to the same. */
export const rulesOfRecord = ({ games }: GameRecord<SharedGame>): Rules =>
  games.every(({ hard }) => hard) ? 'hard' : 'normal'

/** The game that was played, so that a strategy can play the same. */
export const settingsOfRecord = (record: GameRecord<SharedGame>): Settings => ({
  ...plainSettings(record.dictionary),
  ...withPreset(record),
  rules: rulesOfRecord(record),
  limit: record.limit,
})

/** Nobody knows how long a lost game would have gone on, so it counts as one past the limit, and is cut off. */
export function recordFigures({ games, limit }: Pick<RecordSetup, 'games' | 'limit'>): Figures {
  const scores = games.map(scoreOf)
  const won = scores.filter((score) => score <= limit)
  const counts = Array.from({ length: limit + 1 }, (_, i) => scores.filter((score) => score === i + 1).length)
  const losses = games.length - won.length
  return {
    exact: false,
    games: games.length,
    samples: 1,
    total: sum(scores),
    mean: meanOf(scores),
    // A few games with one score do not show that every game would have it.
    ci95: halfWidth(scores) || null,
    meanWon: won.length > 0 ? meanOf(won) : null,
    meanCapped: meanOf(scores.map((score) => Math.min(score, limit))),
    meanWeighted: null,
    winRate: won.length / games.length,
    losses,
    cutOff: losses,
    worst: counts.findLastIndex((count) => count > 0) + 1,
    sacrifices: 0,
    openerPlayed: [],
    histogram: histogramOf(counts),
  }
}
