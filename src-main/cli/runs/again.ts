import type { Command } from 'commander'
import { allows, variationOf } from '@shared/game/variants'
import type { ExperimentInput } from '@shared/input/experiment'
import { InputError } from '@shared/basics/input-error'
import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import { nameSchema, validate } from '@shared/game/schema'
import type { NewJob } from '@shared/jobs/kinds'
import { draftOnCurrentLists } from '../../lab/history/current'
import { draftAgain, draftsAgain } from '../../lab/history/history'
import type { Lab } from '../../lab/lab'
import { draftExperiment, experimentOf } from '../../lab/run/experiments'
import { addSetupFlags, ANY_GAME, givenSetupFlags, readSweep, type SetupFlags } from '../flags/setup'

export interface AgainFlags extends SetupFlags {
  samples?: string
  name?: string
  current?: boolean
}

export const addAgainFlags = (command: Command): Command =>
  addSetupFlags(command, ANY_GAME)
    .option('--samples <n>', "a random strategy's games per target")
    .option('--current', 'on its lists as they are today')
    .option('--name <text>', 'a name for the history')

async function changedExperiment(lab: Lab, id: number, flags: AgainFlags): Promise<ExperimentInput> {
  const before = await experimentOf(lab, id)
  const { dictionaries: chosen = [], ...sweep } = await readSweep(lab, flags)
  const changes = Object.entries(sweep).filter(([, value]) => value !== undefined)
  const [old] = before.dictionaries!
  const newWords = Boolean(flags.dictionary ?? flags.answers ?? flags.variant)
  return {
    ...before,
    // A list of one length brings that length with it.
    ...(newWords && flags.answers && { lengths: [] }),
    ...(flags.variant && { ...variationOf(sweep), lengths: [], limits: undefined, targets: undefined }),
    ...Object.fromEntries(changes),
    dictionaries: newWords
      ? chosen
      : chosen.map(({ guesses, top = old.top }) => ({ ...old, top, ...(flags.guesses && { guesses }) })),
    ...(flags.samples !== undefined && {
      samples: parseNumber('--samples', flags.samples, BOUNDS.samples),
      precision: undefined,
      exact: false,
      // On several boards, the samples are the sets of targets.
      ...(!allows(before, 'every-target') && before.targets?.kind === 'draw' && { targets: undefined }),
    }),
    name: flags.name,
  }
}

/** A saved job afresh, with whatever the flags change. */
export async function draftWithChanges(lab: Lab, id: number, flags: AgainFlags): Promise<NewJob[]> {
  const same = draftAgain(lab, id)
  if (givenSetupFlags(flags).length === 0 && flags.samples === undefined) {
    const name = validate(nameSchema, flags.name?.trim() ?? '')
    const drafts = flags.current ? await draftOnCurrentLists(lab, [id]) : draftsAgain(lab, id)
    return drafts.map((draft) => ({ ...draft, name: name || draft.name }))
  }
  if (flags.current)
    throw new InputError(
      '--current takes no other changes. Leave them out, or name the list with --dictionary.',
    )
  if (same.kind === 'run') return draftExperiment(lab, await changedExperiment(lab, id, flags))
  throw new InputError(
    `Only a run of a strategy can be changed here, and run ${id} is not one. Leave out the changes, or use the command that made it.`,
  )
}
