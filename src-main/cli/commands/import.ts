import { plural } from '@shared/basics/format'
import { importJobs } from '../../lab/history/import'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { jobTable, printJobs } from '../runs/print'

export const command = defineCommand(
  'import',
  'Add the runs of a .json export, under new ids.',
  'import runs.json',
)
  .argument('<file>', 'a file made by "guesswork export"')
  .action((file: string, flags: CommonFlags) =>
    withLab(flags, async (lab) => {
      const jobs = await importJobs(lab, file)
      await printJobs(lab, jobs, flags, `Imported ${plural(jobs.length, 'run')}.\n\n${jobTable(jobs)}`)
    }),
  )
