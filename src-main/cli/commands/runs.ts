import { defineCommand, withLab, type CommonFlags } from '../command'
import { jobDocument } from '../job-document'
import { printResult } from '../output'
import { FIGURE_COLUMNS } from '../results/run'
import { table } from '../table'

export const command = defineCommand('runs', 'List the saved runs, newest first.', 'runs').action(
  (flags: CommonFlags) =>
    withLab(flags, (lab) => {
      const jobs = lab.store.jobs.select('1 ORDER BY id DESC')
      printResult(flags, { runs: jobs.map(jobDocument) }, () =>
        table(jobs, [
          { title: 'Run', right: true, cell: ({ id }) => id },
          { title: 'Name', cell: ({ name }) => name },
          { title: 'State', cell: ({ state }) => state },
          ...FIGURE_COLUMNS,
        ]),
      )
    }),
)
