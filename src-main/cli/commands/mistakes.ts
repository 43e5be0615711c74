import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import { MISTAKE_COLUMNS, mistakesVerdict } from '@shared/present/runs/mistakes'
import { mistakesOfRun } from '../../lab/mistakes/mistakes'
import { defineCommand, parseId, withLab, type CommonFlags } from '../command'
import { printResult } from '../output'
import { knowledgeText, paragraphs } from '../terminal/presentation'
import { bold } from '../terminal/style'
import { table, wrap } from '../terminal/table'

export const command = defineCommand(
  'mistakes',
  'Show where a strategy without chance loses most against optimal play.',
  'mistakes 1',
)
  .argument('<id>', 'a run of a strategy that leaves nothing to chance')
  .option('--most <n>', 'positions to show', '15')
  .action((id: string, flags: CommonFlags & { most: string }) =>
    withLab(flags, async (lab) => {
      const most = parseNumber('--most', flags.most, BOUNDS.top)
      const found = await mistakesOfRun(lab, parseId(id))
      printResult(flags, found, () =>
        paragraphs(
          bold(wrap(mistakesVerdict(found))),
          found.mistakes.length > 0 && table(found.mistakes, MISTAKE_COLUMNS, most),
          knowledgeText([lab.store.jobs.get(parseId(id))]),
        ),
      )
    }),
  )
