import { backupSentence } from '@shared/present/holdings'
import { backUp } from '../../lab/backup/backup'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { printResult, tell } from '../output'

export const command = defineCommand(
  'backup',
  'Write everything that you have to one file.',
  'backup --out all.guesswork',
)
  .requiredOption('--out <file>', 'the file to write')
  .action((flags: CommonFlags & { out: string }) =>
    withLab(flags, async (lab) => {
      const { notes, ...written } = await backUp(lab, flags.out)
      notes.forEach(tell)
      printResult(flags, written, () => backupSentence(written, flags.out))
    }),
  )
