import type { DictionaryFacts } from '@shared/dictionary/dictionary'
import { InputError } from '@shared/basics/input-error'
import { gather, isRemoved, standing, type Copy, type Gathered } from '@shared/records/copies'
import type { GameInPlay } from '@shared/play/game'
import { ME } from '@shared/records/players'
import { kindOfGame, recordKey, recordOf, type GameRecord, type MyGame } from '@shared/records/record'
import { GUESSWORK } from '@shared/shares/shared-game'
import type { CalendarStore } from './calendar'
import type { Database } from './database'
import type { PlayerStore } from './players'

export type Place = 'window' | 'terminal'
export type NewGame = Omit<MyGame, 'id' | 'addedAt'>

/** A game in play, with the answer that its player must not see. */
export interface HiddenGame {
  game: GameInPlay
  answer: string
}

/** A copy to be stored. One from a backup keeps its time, and stays removed. */
export interface NewCopy {
  game: NewGame & { addedAt?: string }
  dictionary: DictionaryFacts
  removed?: boolean
}

export interface Added {
  id: number
  /** Its puzzle is new to the record. */
  added: boolean
  /** The user took it out before, and it stays out. */
  removed: boolean
  /** The key of its record, and whose that is. */
  record: string
  owner: string
}

interface Row {
  id: number
  addedAt: string
  removed: number
  dictionary: string
  game: string
}

/** Equal for two pastes of one text. Copies that differ more are stored apart, and gathered when they are read. */
function identityOf({ game, dictionary }: NewCopy): string {
  const { source, title, player, posted, puzzle, guesses, hard, patterns, words, answer, counted } = game
  const told = [source, title, puzzle, guesses, hard, patterns, words, answer, counted, posted, player]
  const list = words || title === GUESSWORK ? dictionary.name : ''
  return `${kindOfGame(game, dictionary)} ${list} ${told.join('\n')}`
}

/** As it is indexed. */
const PLAYER = "ifnull(game ->> '$.player', '')"

const noSuchGame = (id: number): InputError =>
  new InputError(`There is no game ${id} in My games. Look through the list.`, { command: 'games' })

/** The games of the user and their friends. Their dictionaries must have been kept first. */
export class GameStore {
  constructor(
    private readonly db: Database,
    private readonly players: PlayerStore,
    private readonly calendar: CalendarStore,
  ) {}

  /** The oldest first, with those that were removed: everyone's, or those that came under some names. */
  copies(names?: readonly string[]): Copy[] {
    const dictionaries = new Map<string, DictionaryFacts>()
    const rows = this.db.prepare<string[], Row>(
      `SELECT id, added_at AS addedAt, removed, dictionary, game FROM my_games
       ${names ? `WHERE ${PLAYER} IN (SELECT value FROM json_each(?))` : ''} ORDER BY id`,
    )
    return Array.from(
      names ? rows.iterate(JSON.stringify(names)) : rows.iterate(),
      ({ id, addedAt, removed, dictionary, game }) => {
        if (!dictionaries.has(dictionary))
          dictionaries.set(dictionary, JSON.parse(dictionary) as DictionaryFacts)
        return {
          game: { id, addedAt, ...(JSON.parse(game) as NewGame) },
          dictionary: dictionaries.get(dictionary)!,
          removed: Boolean(removed),
        }
      },
    )
  }

  private gathered(copies: Copy[]): Gathered[] {
    const answers = new Map(this.calendar.days().map(({ puzzle, word }) => [puzzle, word]))
    return gather(copies, this.players.names().ownerOf, answers)
  }

  /** The copies of the players who go by these names, and no other's. */
  private copiesOf(known: readonly string[]): Copy[] {
    const { aliases, own, ownerOf } = this.players.names()
    const owners = new Set(known.map(ownerOf))
    const names = [...owners, ...aliases.keys(), ...own.map(({ name }) => name)]
    return this.copies(names.filter((name) => owners.has(ownerOf(name))))
  }

  /** The games of whoever played these. */
  private gatheredWith(ids: readonly number[]): Gathered[] {
    const query = `SELECT DISTINCT ${PLAYER} FROM my_games WHERE id IN (SELECT value FROM json_each(?))`
    return this.gathered(
      this.copiesOf(this.db.prepare<[string], string>(query).pluck().all(JSON.stringify(ids))),
    )
  }

  /** Every name that a game came under. */
  names(): string[] {
    return this.db.prepare<[], string>(`SELECT DISTINCT ${PLAYER} FROM my_games`).pluck().all()
  }

  /** Marks every copy of the games that these ids are of. */
  private mark(ids: readonly number[], removed: boolean): void {
    const gameOf = new Map(
      this.gatheredWith(ids).flatMap((each) => each.copies.map(({ game }) => [game.id, each])),
    )
    const mark = this.db.prepare('UPDATE my_games SET removed = ? WHERE id = ?')
    this.db
      .transaction(() => {
        for (const id of ids) {
          const gathered = gameOf.get(id)
          if (!gathered || (removed && !standing(gathered))) throw noSuchGame(id)
          for (const { game } of gathered.copies) mark.run(Number(removed), game.id)
        }
      })
      .immediate()
  }

  /** A puzzle that its player has already is not counted again, and a game that was removed stays out. */
  addAll(games: readonly NewCopy[]): Added[] {
    const insert = this.db.prepare(
      'INSERT INTO my_games (added_at, removed, dictionary, game) VALUES (?, ?, ?, ?)',
    )
    const now = new Date().toISOString()
    const add = (): Added[] => {
      const copies = this.copiesOf(games.map(({ game }) => game.player ?? ME))
      const newest = copies.at(-1)?.game.id ?? 0
      const known = new Map(copies.map((copy) => [identityOf(copy), copy]))
      const stored = games.map((each) => {
        const identity = identityOf(each)
        if (known.has(identity)) return known.get(identity)!
        const { dictionary, removed = false } = each
        const { addedAt = now, ...game } = each.game
        const row = insert.run(addedAt, Number(removed), JSON.stringify(dictionary), JSON.stringify(game))
        const copy = { game: { ...game, id: Number(row.lastInsertRowid), addedAt }, dictionary, removed }
        known.set(identity, copy)
        copies.push(copy)
        return copy
      })
      const gameOf = new Map(this.gathered(copies).flatMap((each) => each.copies.map((copy) => [copy, each])))
      const counted = new Set<Gathered>()
      return stored.map((copy) => {
        const gathered = gameOf.get(copy)!
        const { owner, copies } = gathered
        const removed = isRemoved(gathered, copy)
        const wasThere = copies.some((each) => each.game.id <= newest && !isRemoved(gathered, each))
        const added = !removed && !wasThere && counted.size < counted.add(gathered).size
        const { game, dictionary } = standing(gathered) ?? copy
        return {
          id: copy.game.id,
          added,
          removed,
          record: recordKey(recordOf(game, dictionary, owner)),
          owner,
        }
      })
    }
    return this.db.transaction(add).immediate()
  }

  /** A game that is played or typed in is meant, even if it was removed before. */
  add(game: NewGame, dictionary: DictionaryFacts): Added {
    const [added] = this.addAll([{ game, dictionary }])
    if (!added.removed) return added
    this.restore([added.id])
    return { ...added, added: true, removed: false }
  }

  /** A replay keeps its own number, so it can be reviewed though it does not count. */
  get(id: number): Copy {
    for (const gathered of this.gatheredWith([id])) {
      const copy = gathered.copies.find(({ game }) => game.id === id)
      if (copy && !isRemoved(gathered, copy)) return copy.game.words ? copy : standing(gathered)!
    }
    throw noSuchGame(id)
  }

  /** One player's games, each with the dictionary that it was played on. */
  standing(owner = ME): Copy[] {
    return this.gathered(this.copiesOf([owner])).flatMap((each) => standing(each) ?? [])
  }

  /** Everyone's, or those of the players who go by some names. The one with the newest game comes first. */
  allRecords(names?: readonly string[]): GameRecord[] {
    const records = new Map<string, GameRecord>()
    const games = this.gathered(names ? this.copiesOf(names) : this.copies()).flatMap((each) => {
      const copy = standing(each)
      return copy ? { ...copy, owner: each.owner } : []
    })
    for (const { game, dictionary, owner } of games.sort((a, b) => b.game.id - a.game.id)) {
      const empty = recordOf(game, dictionary, owner)
      const key = recordKey(empty)
      const record = records.get(key) ?? empty
      records.set(key, record)
      record.games.push(game)
      // Of Wordle's lists, the open one has every day's answer for a strategy to play.
      if (dictionary.open && !record.dictionary.open) record.dictionary = dictionary
    }
    return [...records.values()]
  }

  records(owner = ME): GameRecord[] {
    return this.allRecords([owner]).filter(({ player = ME }) => player === owner)
  }

  remove(ids: readonly number[]): void {
    this.mark([...new Set(ids)], true)
  }

  restore(ids: readonly number[]): void {
    this.mark(ids, false)
  }

  /** Deletes for good every copy that came under one of these names. */
  forget(names: readonly string[]): void {
    this.db
      .prepare("DELETE FROM my_games WHERE game ->> '$.player' IN (SELECT value FROM json_each(?))")
      .run(JSON.stringify(names))
  }

  inPlay(place: Place): HiddenGame | undefined {
    const row = this.db
      .prepare<[Place], { game: string; answer: string }>(
        'SELECT game, answer FROM games_in_play WHERE place = ?',
      )
      .get(place)
    return row && { game: JSON.parse(row.game) as GameInPlay, answer: row.answer }
  }

  keepInPlay(place: Place, { game, answer }: HiddenGame): void {
    this.db
      .prepare('INSERT OR REPLACE INTO games_in_play (place, answer, game) VALUES (?, ?, ?)')
      .run(place, answer, JSON.stringify(game))
  }
}
