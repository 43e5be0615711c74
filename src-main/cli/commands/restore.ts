import { restoreSentence } from '@shared/present/holdings'
import { restore } from '../../lab/backup/restore'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { printResult, tell } from '../output'

export const command = defineCommand(
  'restore',
  'Add what a backup has and you lack. Nothing is overwritten.',
  'restore all.guesswork',
)
  .argument('<file>', 'a file made by "guesswork backup"')
  .action((file: string, flags: CommonFlags) =>
    withLab(flags, async (lab) => {
      const { notes, ...added } = await restore(lab, file)
      notes.forEach(tell)
      printResult(flags, added, () => restoreSentence(added))
    }),
  )
