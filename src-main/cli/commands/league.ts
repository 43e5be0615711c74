import { InputError } from '@shared/basics/input-error'
import { optionalNumber } from '@shared/basics/numbers'
import { validate } from '@shared/game/schema'
import { leagueInputSchema, type LeagueInput } from '@shared/records/league'
import { fields, presentLeague } from '@shared/present/league'
import type { Lab } from '../../lab/lab'
import { fullLeague, keepLeague, leagueChallenge } from '../../lab/league/league'
import { draftExperiment } from '../../lab/run/experiments'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { collect } from '../flags/setup'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { paragraphs, presentationText } from '../terminal/presentation'
import { dim } from '../terminal/style'
import { placeLeague } from '../../lab/people/placing'

interface Flags extends CommonFlags {
  game?: string
  player?: string[]
  last?: string
  strategy?: string
  save?: boolean
}

async function playStrategy(lab: Lab, input: LeagueInput, flags: Flags): Promise<number | undefined> {
  if (flags.strategy === undefined) return undefined
  const drafts = await draftExperiment(lab, leagueChallenge(lab, input, flags.strategy))
  if (drafts.length > 1) throw new InputError(`${flags.strategy} is several strategies. Name one.`)
  return (await runJobs(lab, drafts, flags))[0].id
}

export const command = defineCommand(
  'league',
  'Rank you and your friends on shared puzzles.',
  'league',
  'league --last 30 --strategy expected-guesses --save',
)
  .option('--game <title>', 'such as Wordle or Termo (default: the most played)')
  .option('--player <name>', 'repeatable (default: all who share enough puzzles)', collect)
  .option('--last <n>', 'only the latest puzzles')
  .option('--strategy <spec>', "a strategy joins, on the calendar's days")
  .option('--save', 'keep the table in the history, to export')
  .action((flags: Flags) =>
    withLab(flags, async (lab) => {
      const last = optionalNumber('--last', flags.last, { min: 1, max: 1_000_000 })
      const input = validate(leagueInputSchema, { game: flags.game, players: flags.player, last })
      const league = fullLeague(lab, { ...input, run: await playStrategy(lab, input, flags) })
      const setup = await placeLeague(lab, league.setup)
      const id = flags.save ? (await keepLeague(lab, setup)).id : undefined
      const presentation = presentLeague(setup)
      printResult(flags, { id, verdict: presentation.verdict, ...fields({ setup }) }, () =>
        paragraphs(
          dim(`${presentation.title}.`),
          presentationText(presentation),
          id !== undefined && dim(`It is run ${id} in the history: guesswork export ${id} --out league.pdf`),
        ),
      )
    }),
  )
