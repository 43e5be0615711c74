import type { Handlers } from '@shared/ipc/channel'
import type { FRIEND_CHANNELS } from '@shared/ipc/friends'
import { savePerson } from '../../lab/people/placing'
import { apart } from '../apart/apart'
import type { Desktop } from '../desktop'

export const friendHandlers = ({
  lab,
  dialogs,
  changingGames,
}: Desktop): Handlers<typeof FRIEND_CHANNELS> => ({
  'games.paste': (source) => changingGames(apart(lab, 'addChat', source)),
  'games.open': async () => {
    const path = await dialogs.open({ title: "Choose a chat's export", filters: [] })
    return path === undefined ? undefined : changingGames(apart(lab, 'addChat', { path }))
  },

  'players.list': () => apart(lab, 'listPlayers'),
  'players.choose': ({ player, among }) => changingGames(apart(lab, 'chooseMe', player, among)),
  'players.rename': ({ player, name }) => changingGames(apart(lab, 'renamePlayer', player, name)),
  'players.merge': ({ player, into }) => changingGames(apart(lab, 'mergePlayers', player, into)),
  'players.separate': ({ player }) => changingGames(apart(lab, 'separateName', player)),
  'players.forget': ({ player }) => changingGames(apart(lab, 'forgetPlayer', player)),

  'games.place': (named) => apart(lab, 'placeRecord', named),
  'games.fit': (named) => apart(lab, 'fitRecord', named),
  'games.savePerson': ({ player, ...person }) => savePerson(lab, person, player),

  'league.draft': (input) => apart(lab, 'placedLeague', input),
  'league.challenge': ({ strategy, ...input }) => apart(lab, 'leagueChallenge', input, strategy),
  'league.keep': (input) => apart(lab, 'keepLeague', input),
})
