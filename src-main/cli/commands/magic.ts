import { SIDES } from '@shared/dictionary/dictionary'
import { parseChoice } from '@shared/basics/input-error'
import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import * as magic from '@shared/present/magic'
import { draftMagic } from '../../lab/magic/magic'
import { defineCommand, withLab } from '../command'
import { addSetupFlags, STUDIED_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { readShown, showOption } from '../flags/study'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { resultText } from '../terminal/presentation'

interface Flags extends SetupFlags {
  target?: string
  order: string
  from: string
  pool: string
  show?: string
}

export const command = addSetupFlags(
  defineCommand(
    'magic',
    'Find first guesses that leave only a few words.',
    'magic --target feast',
    'magic --order 2 --from guesses',
  ),
  STUDIED_GAME,
  ['strategy', 'opener'],
)
  .option('--target <word>', 'the hidden word (default: every answer)')
  .option('--order <m>', 'how many words a magic word leaves', '1')
  .option('--from <words>', 'try answers or guesses', 'answers')
  .option('--pool <words>', 'what could be hidden: answers or guesses', 'answers')
  .addOption(showOption())
  .action((flags: Flags) =>
    withLab(flags, async (lab) => {
      const shown = readShown(flags)
      const draft = await draftMagic(lab, {
        order: parseNumber('--order', flags.order, BOUNDS.order),
        from: parseChoice('--from', flags.from, SIDES),
        pool: parseChoice('--pool', flags.pool, SIDES),
        target: flags.target,
        ...(await readSettings(lab, flags)),
      })
      const [job] = await runJobs(lab, [draft], flags)
      const result = lab.store.jobs.finished(job.id, 'magic')
      printResult(
        flags,
        () => ({ id: job.id, ...magic.fields(result) }),
        () => resultText(job, magic.present(result), shown),
      )
    }),
  )
