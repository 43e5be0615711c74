import { byCodePoint } from '@shared/basics/letters'
import { didYouMean, InputError } from '@shared/basics/input-error'
import type { SharedGame } from '@shared/jobs/record'
import { cleanName, ME, NAMELESS, type Player, type Renamed } from '@shared/records/players'
import { sum } from '@shared/statistics/intervals'
import { listed } from '../../files/excerpt'
import type { Names } from '../../store/players'
import type { Uses } from '../lab'

/** The user first, then the rest by name: all, or those who go by some names. */
export function listPlayers({ store }: Uses<'store'>, among?: readonly string[]): Player[] {
  const { aliases, own, ownerOf } = store.players.names()
  const records = Map.groupBy(store.games.allRecords(among && [ME, ...among]), ({ player = ME }) => player)
  const names = [...aliases.keys(), ...own.map(({ name }) => name)]
  const owners = new Set([...(own.length > 0 ? [ME] : []), ...records.keys()])
  return [...owners].sort(byCodePoint).map((owner) => {
    const name = owner === ME ? (own[0]?.name ?? NAMELESS) : owner
    return {
      name,
      me: owner === ME,
      games: sum(records.get(owner)?.map(({ games }) => games.length) ?? []),
      aliases: names.filter((each) => each !== name && ownerOf(each) === owner),
    }
  })
}

/** Letter case matters only where it tells two names apart. */
export function nameAmong(typed: string, names: readonly string[]): string | undefined {
  const name = cleanName(typed)
  return names.includes(name) ? name : names.find((each) => each.toLowerCase() === name.toLowerCase())
}

export function noSuchPlayer(typed: string, names: string[]): InputError {
  if (names.length === 0)
    return new InputError(`There is no player "${typed}", nor any other. Add a chat.`, {
      command: 'shares FILE --save',
    })
  const hint = didYouMean(typed, names) || ` Choose from ${listed(names)}.`
  return new InputError(`There is no player "${typed}".${hint}`, 'player')
}

const namesOf = (players: readonly Player[]): string[] =>
  players.flatMap(({ name, aliases }) => [name, ...aliases])

export function findPlayer(lab: Uses<'store'>, typed: string): Player {
  const known = [...lab.store.games.names(), ...[...lab.store.players.names().aliases].flat()]
  const players = listPlayers(
    lab,
    known.filter((name) => nameAmong(typed, [name]) !== undefined),
  )
  const name = nameAmong(typed, namesOf(players))
  if (name === undefined)
    throw noSuchPlayer(
      typed,
      listPlayers(lab).map((player) => player.name),
    )
  return players.find((player) => player.name === name || player.aliases.includes(name))!
}

/** What a player's records are kept under. */
export const ownerOf = ({ me, name }: Player): string => (me ? ME : name)

function checkedName(typed: string): string {
  const name = cleanName(typed)
  if (!name) throw new InputError('A name cannot be empty. Give one.', 'name')
  return name
}

/** Remembers which player is the user. Any of the `rivals` who was taken for the user is not, after all. */
export function chooseMe(lab: Uses<'store'>, typed: string, rivals?: readonly string[]): void {
  const { players } = lab.store
  lab.store.together(() => {
    const { own, playerOf } = players.names()
    const known = [...(rivals ?? []), ...namesOf(listPlayers(lab).filter(({ me }) => !me || own.length > 0))]
    const name = nameAmong(typed, known)
    if (name === undefined && rivals?.length !== 0) throw noSuchPlayer(typed, [...new Set(rivals ?? known)])
    for (const rival of rivals ?? own.map((each) => each.name)) players.disown(playerOf(rival))
    players.claim({ name: playerOf(name ?? checkedName(typed)), assumed: false })
  })
}

/** Two people can have one grid on one puzzle, or even on two. */
const SAME_GRIDS_TO_MERGE = 3

const gridsOf = (games: readonly SharedGame[]): Map<string, string> =>
  new Map(
    games
      .filter(({ puzzle, patterns }) => puzzle !== null && patterns.length > 0)
      .map(({ title, puzzle, patterns }) => [`${title} ${puzzle}`, patterns.join()]),
  )

const byName = (games: readonly SharedGame[]): Map<string, SharedGame[]> =>
  Map.groupBy(
    games.filter(({ player }) => player !== undefined),
    ({ player }) => player!,
  )

/** A contact who is renamed comes back with all their old results, in a chat that has lost their old name. */
function findRenamed(
  { ownerOf }: Names,
  strangers: string[],
  [chat, stored]: Map<string, SharedGame[]>[],
): Renamed[] {
  const present = new Set([...chat.keys()].map(ownerOf))
  const absent = [...stored]
    .filter(([name]) => !present.has(ownerOf(name)))
    .map(([player, games]) => ({ player, grids: gridsOf(games) }))
  return strangers.flatMap((name) => {
    const own = [...gridsOf(chat.get(name)!)]
    const matches = absent.flatMap(({ player, grids }) => {
      const shared = own.filter(([puzzle]) => grids.has(puzzle))
      const { length: puzzles } = shared
      return puzzles > 0 && shared.every(([puzzle, grid]) => grids.get(puzzle) === grid)
        ? { name, player, puzzles, merged: puzzles >= SAME_GRIDS_TO_MERGE }
        : []
    })
    return matches.sort((a, b) => b.puzzles - a.puzzles).slice(0, 1)
  })
}

/** Settles who a chat's new names are, before its games are added. */
export function recognise({ store }: Uses<'store'>, games: readonly SharedGame[]): Renamed[] {
  const chat = byName(games)
  if (chat.size === 0) return []
  const { players } = store
  const names = players.names()
  const { own, aliases, playerOf } = names
  const present = own.filter(({ name }) => [...chat.keys()].some((each) => playerOf(each) === name))
  if (present.length > 1)
    for (const { name } of present.filter(({ assumed }) => assumed)) players.disown(name)

  const stored = byName(store.games.copies().map(({ game }) => game))
  const known = new Set([...stored.keys(), ...[...aliases].flat()])
  const strangers = [...chat.keys()].filter((name) => !known.has(name))
  const renamed = findRenamed(names, strangers, [chat, stored])
  for (const { name, player, merged } of renamed) if (merged) players.redirect(name, playerOf(player))
  // A text's only player is the user, until somebody is known to be. WhatsApp can call the one who exports it "You".
  const isAlone = games.every(({ player }) => player === games[0].player)
  const me = isAlone && own.length === 0 ? strangers[0] : strangers.find((name) => name === NAMELESS)
  if (me !== undefined && present.length === 0 && !renamed.some(({ name }) => name === me))
    players.claim({ name: me, assumed: true })
  return renamed.map((each) => ({ ...each, player: playerOf(each.player) }))
}

/** Which of a chat's names is the user's, if that is known. */
export function myNameAmong({ store }: Uses<'store'>, names: readonly string[]): string | undefined {
  const { ownerOf } = store.players.names()
  return names.find((name) => ownerOf(name) === ME)
}

const isNameless = ({ store }: Uses<'store'>, { me }: Player): boolean =>
  me && store.players.names().own.length === 0

/** A later chat that has the old name still finds the player. */
export function renamePlayer(lab: Uses<'store'>, typed: string, to: string): void {
  lab.store.together(() => {
    const [player, name] = [findPlayer(lab, typed), checkedName(to)]
    const others = listPlayers(lab).filter((each) => each.name !== player.name)
    if (namesOf(others).includes(name))
      throw new InputError(`Another player is called ${name}. Choose another name, or merge the two.`, 'name')
    if (isNameless(lab, player)) lab.store.players.claim({ name, assumed: false })
    else if (name !== player.name) lab.store.players.redirect(player.name, name)
  })
}

/** The first player's games join the second's, and a game that both have counts once. */
export function mergePlayers(lab: Uses<'store'>, typed: string, typedInto: string): void {
  lab.store.together(() => {
    const [from, into] = [findPlayer(lab, typed), findPlayer(lab, typedInto)]
    if (from.name === into.name && from.me === into.me)
      throw new InputError(`"${typed}" and "${typedInto}" are one player already. Choose two.`, 'player')
    const named = [from, into].filter((player) => !isNameless(lab, player))
    if (named.length === 1) lab.store.players.claim({ name: named[0].name, assumed: false })
    else lab.store.players.redirect(from.name, into.name)
  })
}

/** Undoes a merge or a renaming. The user's own name becomes a friend's. */
export function separateName(lab: Uses<'store'>, typed: string): void {
  const { name, me, aliases } = findPlayer(lab, typed)
  const alias = nameAmong(typed, me ? [name, ...aliases] : aliases)
  if (alias === undefined)
    throw new InputError(
      `${name} is that player's own name. Choose a name that was merged into it.`,
      'player',
    )
  lab.store.together(() => {
    lab.store.players.separate(alias)
    lab.store.players.disown(alias)
  })
}
