import type { Command } from 'commander'
import { parseChoice } from '@shared/basics/input-error'
import { forgottenSentence, PLAYER_COLUMNS } from '@shared/present/friends'
import type { Lab } from '../../lab/lab'
import {
  chooseMe,
  findPlayer,
  listPlayers,
  mergePlayers,
  renamePlayer,
  separateName,
} from '../../lab/play/players'
import { forgetPlayer } from '../../lab/record/forgetting'
import { defineCommand, inLab, withLab, type CommonFlags } from '../command'
import { printResult } from '../output'
import { paragraphs } from '../terminal/presentation'
import { table } from '../terminal/table'

const NO_PLAYERS = 'No players yet. Add a chat with "guesswork shares FILE --save".'

function list(lab: Lab, flags: CommonFlags, news?: string | void): void {
  const players = listPlayers(lab)
  printResult(flags, { players }, () =>
    paragraphs(news || '', players.length > 0 ? table(players, PLAYER_COLUMNS) : NO_PLAYERS),
  )
}

function change(
  usage: string,
  description: string,
  example: string,
  make: (lab: Lab, ...names: string[]) => string | void,
): Command {
  const [name, ...operands] = usage.split(' ')
  return defineCommand(name, description, `players ${name} ${example}`)
    .arguments(operands.join(' '))
    .action(function (this: Command) {
      const flags = this.optsWithGlobals<CommonFlags>()
      return withLab(flags, (lab) => list(lab, flags, make(lab, ...this.args)))
    })
}

const forget = (lab: Lab, name: string): string => forgottenSentence(forgetPlayer(lab, findPlayer(lab, name)))

export const command: Command = defineCommand(
  'players',
  'List, rename or merge players.',
  'players',
  'players rename "+44 7700 900123" Mum',
)
  .argument('[action]')
  .action(
    inLab((lab, mistyped: string | undefined, flags) => {
      const actions = command.commands.map((each) => each.name())
      if (mistyped !== undefined) parseChoice('The action', mistyped, actions)
      list(lab, flags)
    }),
  )
  .addCommand(change('me <player>', 'Say which player is you.', 'Ann', (lab, name) => chooseMe(lab, name)))
  .addCommand(change('rename <player> <name>', 'Give a player another name.', 'ann_92 Ann', renamePlayer))
  .addCommand(change('merge <player> <into>', 'Count two players as one.', 'Annie Ann', mergePlayers))
  .addCommand(change('separate <name>', 'Undo a merge, a renaming or “me”.', 'Annie', separateName))
  .addCommand(
    change('forget <player>', "Delete a friend's games for good, in the history too.", 'Bob', forget),
  )
