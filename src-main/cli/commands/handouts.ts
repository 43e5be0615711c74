import { extname } from 'node:path'
import { InputError, parseChoice } from '@shared/basics/input-error'
import {
  forgetQuestion,
  HANDOUT_COLUMNS,
  keyFields,
  presentKey,
  presentReturns,
} from '@shared/present/handout'
import { fields } from '@shared/present/league'
import { resultsOf } from '@shared/records/handout'
import { forgetHandout, REPORT_FORMATS, returnsOf, saveReport } from '../../lab/handouts/returns'
import type { Lab } from '../../lab/lab'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { printResult } from '../output'
import { printPageIn } from '../printer'
import { presentationText } from '../terminal/presentation'
import { table } from '../terminal/table'

interface Flags extends CommonFlags {
  key?: boolean
  out?: string
  forget?: boolean
}

function list({ store }: Lab, flags: Flags): void {
  const all = store.handouts.all()
  if (all.length > 0 && (flags.key || flags.out || flags.forget))
    throw new InputError('Say which hand-out, by its title. List them.', { command: 'handouts' })
  printResult(
    flags,
    { handouts: all.map(({ name, puzzles }) => ({ title: name, puzzles: puzzles.length })) },
    () =>
      all.length > 0
        ? table(all, HANDOUT_COLUMNS)
        : 'Nothing has been handed out yet. See "guesswork puzzle --help".',
  )
}

async function show(lab: Lab, title: string, flags: Flags): Promise<void> {
  const { key, out: file } = flags
  const returns = returnsOf(lab, title)
  const { handout, league } = returns
  if (flags.forget) {
    if (!flags.yes) throw new InputError(`${forgetQuestion(returns)} Confirm it.`, { setting: 'yes' })
    forgetHandout(lab, title)
    return printResult(flags, { forgotten: handout.name }, () => `Forgot “${handout.name}”.`)
  }
  const presentation = key ? presentKey(handout) : presentReturns(returns)
  if (file !== undefined) {
    const format = parseChoice("The file's ending", extname(file).slice(1), REPORT_FORMATS)
    await saveReport(lab, { returns, key, format }, file, printPageIn)
  }
  const results = (): object => ({
    title: handout.name,
    verdict: presentation.verdict,
    ...resultsOf(returns),
    league: league ? fields({ setup: league }) : null,
  })
  printResult(flags, key ? keyFields(handout) : results, () =>
    file === undefined ? presentationText(presentation) : `Wrote ${file}.`,
  )
}

export const command = defineCommand(
  'handouts',
  'Show how a puzzle page went. With no title, list the pages.',
  'handouts "Year 8 science" --out report.pdf',
  'handouts "Year 8 science" --key',
)
  .argument('[title]')
  .option('--key', "the setter's key instead")
  .option('--out <file>', 'save it as .pdf, .html or .md')
  .option('--forget', 'delete its key and its results for good')
  .action((title: string | undefined, flags: Flags) =>
    withLab(flags, (lab) => (title === undefined ? list(lab, flags) : show(lab, title, flags))),
  )
