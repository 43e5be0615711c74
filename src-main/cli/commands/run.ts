import { draftExperiment } from '../../lab/run/experiments'
import { defineCommand, withLab } from '../command'
import { addDayFlags } from '../flags/days'
import { readExperiment, type ExperimentFlags } from '../flags/experiment'
import { addSetupFlags, ANY_GAME, collect } from '../flags/setup'
import { runJobs } from '../jobs'
import { printRuns } from '../print-runs'

export const command = addDayFlags(
  addSetupFlags(
    defineCommand(
      'run',
      'Play an experiment and save it. Repeat flags, or give ranges like 3..9, to sweep up to 2,000 runs.',
      'run --strategy entropy --strategy hybrid --opener salet',
      'run --dictionary everyday --length 4..7 --strategy sacrifice:threshold=0..3',
    ),
    ANY_GAME,
  ),
)
  .option('--target <word>', 'only this target, as a+b on several boards; repeatable', collect)
  .option('--targets <n>', 'draw this many targets, the same for every strategy')
  .option('--weighted-targets', 'draw them by their weights')
  .option('--targets-from <list>', "play a list's words; or calendar, for each day")
  .option('--add-targets', 'add targets that the dictionary lacks')
  .option(
    '--samples <n>',
    "a random strategy's games per target (default: 100); on several boards, games (1000)",
  )
  .option('--precision <x>', 'or sample until every interval is this narrow')
  .option('--exact', 'or compute exact expectations')
  .option('--tree <file>', 'play a .tree or .csv decision tree')
  .option('--name <text>', 'a name for the history')
  .action((flags: ExperimentFlags) =>
    withLab(flags, async (lab) => {
      const drafts = await draftExperiment(lab, await readExperiment(lab, flags))
      await printRuns(lab, await runJobs(lab, drafts, flags), flags)
    }),
  )
