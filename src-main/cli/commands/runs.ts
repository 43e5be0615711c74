import type { Command } from 'commander'
import { isComparable } from '@shared/compare/difference'
import { didYouMean, InputError } from '@shared/basics/input-error'
import type { Job } from '@shared/jobs/job'
import { formatList, plural } from '@shared/basics/format'
import {
  annotate,
  DAYS_KEPT,
  deleteJobs,
  distinct,
  purgeJobs,
  restoreJobs,
  retitle,
} from '../../lab/history/history'
import type { Lab } from '../../lab/lab'
import { defineCommand, parseId, withLab, type CommonFlags } from '../command'
import { addProgramTerms, readPrograms, type ProgramFlags } from '../flags/scripts'
import { collect } from '../flags/setup'
import { jobDocument } from '../job-document'
import { awaitJobs, runJobs } from '../jobs'
import { print, printResult } from '../output'
import { addAgainFlags, draftWithChanges, type AgainFlags } from '../runs/again'
import { parseIds } from '../runs/ids'
import { addListFlags, listJobs, type ListFlags } from '../runs/list'
import { printFinished, printJobs } from '../runs/print'
import { verifyJobs } from '../runs/verify'
import { dim } from '../terminal/style'

export const command = defineCommand(
  'runs',
  'List or manage the history. Ids may be ranges, like 3..9.',
  'runs',
  'runs --search salet --sort mean',
  'runs show 1',
)

/** Adds a subcommand. Its work is given its arguments as one list. */
function add<Flags extends CommonFlags>(
  usage: string,
  description: string,
  example: string,
  work: (lab: Lab, args: string[], flags: Flags) => Promise<void> | void,
): Command {
  const [name, ...args] = usage.split(' ')
  const child = defineCommand(name, description, `runs ${example}`)
  for (const argument of args) child.argument(argument)
  child.action(() => {
    const { json, yes, workers } = child.optsWithGlobals<CommonFlags>()
    const flags = { ...child.opts<Flags>(), json, yes, workers }
    return withLab(flags, (lab) => work(lab, child.args, flags))
  })
  command.addCommand(child, { isDefault: name === 'list' })
  return child
}

/** With no ids, the newest job. */
function jobsOf({ store }: Lab, texts: readonly string[]): Job[] {
  if (texts.length > 0) return distinct(parseIds(texts)).map((id) => store.jobs.get(id))
  const newest = store.jobs.find({}, 1)
  if (newest.length === 0) throw new InputError('Nothing has been run yet. Try: guesswork run')
  return newest
}

function confirmChange(jobs: readonly Job[], flags: CommonFlags, text: string): void {
  printResult(flags, { runs: jobs.map(jobDocument) }, () => text)
}

const named = (jobs: readonly Job[]): string =>
  jobs.length > 8
    ? plural(jobs.length, 'run')
    : `run${jobs.length > 1 ? 's' : ''} ${formatList(jobs.map(({ id }) => `${id}`))}`

addListFlags(
  add<ListFlags>(
    'list',
    'List, filter and sort the runs. This is the default.',
    'list --sort mean',
    (lab, args, flags) => {
      if (args.length === 0) return listJobs(lab, flags)
      if (/^\d/.test(args[0])) return printJobs(lab, jobsOf(lab, args), flags)
      const names = command.commands.map((each) => each.name())
      const hint = didYouMean(args[0], names) || ` Choose from ${names.join(', ')}.`
      throw new InputError(`There is no command "runs ${args[0]}".${hint}`)
    },
  ),
).allowExcessArguments()

add('show [ids...]', 'Show runs in full (default: the newest).', 'show 1', (lab, args, flags) =>
  printJobs(lab, jobsOf(lab, args), flags),
)

/** For work that a program has yet to do, where it is not saved. */
const addProgram = (child: Command): Command =>
  addProgramTerms(child.option('--program <command>', "the run's program, named again", collect))

addProgram(
  add<CommonFlags & ProgramFlags>(
    'resume [ids...]',
    'Finish interrupted or failed runs (default: all of them).',
    'resume 1',
    async (lab, args, flags) => {
      const jobs =
        args.length > 0
          ? jobsOf(lab, args)
          : lab.store.jobs.find({ state: ['interrupted', 'failed'] }).reverse()
      if (jobs.length === 0) throw new InputError('No run is interrupted, so there is nothing to resume.')
      await readPrograms(lab, flags)
      // An experiment may be named whole, though some of its runs had finished.
      const unfinished = jobs.filter(({ state }) => state !== 'done')
      for (const { id } of unfinished.length > 0 ? unfinished : jobs) await lab.queue.resume(id)
      await printFinished(lab, await awaitJobs(lab, jobs), flags)
    },
  ),
)

addProgram(
  add<CommonFlags & ProgramFlags>(
    'verify [ids...]',
    'Replay runs, and check their stored results.',
    'verify 1',
    async (lab, args, flags) => {
      await readPrograms(lab, flags)
      await verifyJobs(lab, jobsOf(lab, args), flags)
    },
  ),
)

addAgainFlags(
  add<AgainFlags>(
    'again <id>',
    'Run again, with any changes.',
    'again 1 --rules hard',
    async (lab, [id], flags) => {
      const original = lab.store.jobs.get(parseId(id))
      const jobs = await runJobs(lab, await draftWithChanges(lab, original.id, flags), flags)
      await printFinished(lab, jobs, flags)
      const again = jobs.filter(isComparable).map((job) => job.id)
      if (!flags.json && isComparable(original) && again.length > 0)
        print(dim(`\nTo compare with the original: guesswork compare ${original.id} ${again.join(' ')}`))
    },
  ),
)

add('rename <id> <name>', 'Give a run a name.', 'rename 1 "My baseline"', (lab, [id, name], flags) => {
  const job = annotate(lab, parseId(id), { name })
  confirmChange([job], flags, `Run ${job.id} is now "${job.name}".`)
})

add(
  'title <id> <name>',
  'Name the experiment that a run is in.',
  'title 1 "Openers for Sunday"',
  (lab, [id, name], flags) => {
    const jobs = retitle(lab, parseId(id), name)
    confirmChange(jobs, flags, `The experiment of ${named(jobs)} is now "${jobs[0].title}".`)
  },
)

add(
  'notes <id> [text]',
  "Show a run's notes, or replace them.",
  'notes 1 "For the article"',
  (lab, [id, notes], flags) => {
    const job = notes === undefined ? lab.store.jobs.get(parseId(id)) : annotate(lab, parseId(id), { notes })
    confirmChange([job], flags, job.notes || `Run ${job.id} has no notes.`)
  },
)

add(
  'delete <ids...>',
  `Delete runs. They can be restored for ${DAYS_KEPT} days.`,
  'delete 1 3..5',
  (lab, args, flags) => {
    const jobs = deleteJobs(lab, parseIds(args))
    confirmChange(jobs, flags, `Deleted ${named(jobs)}. To undo: guesswork runs restore ${args.join(' ')}`)
  },
)

add('restore <ids...>', 'Bring deleted runs back.', 'restore 1', (lab, args, flags) => {
  const jobs = restoreJobs(lab, parseIds(args))
  confirmChange(jobs, flags, `Restored ${named(jobs)}.`)
})

add('purge', 'Remove the deleted runs for good.', 'purge', (lab, _, flags) => {
  const purged = purgeJobs(lab)
  printResult(flags, { purged }, () => `Removed ${plural(purged, 'deleted run')} for good.`)
})
