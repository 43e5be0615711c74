import { capitals } from '@shared/basics/letters'
import { InputError } from '@shared/basics/input-error'
import { optionalNumber } from '@shared/basics/numbers'
import { SHEET_ROWS } from '@shared/input/studies'
import {
  describeSheet,
  guessWriter,
  otherwiseOf,
  sheetTitle,
  sheetVerdict,
  type Sheet,
  type SheetRow,
} from '@shared/present/sheet'
import { makeSheet, withOpener } from '../../lab/openers/openers'
import { resolveSettings } from '../../lab/settings/resolve'
import { defineCommand, withLab } from '../command'
import { addSetupFlags, STUDIED_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { readSavedRun } from '../flags/study'
import { printResult } from '../output'
import { paragraphs } from '../terminal/presentation'
import { bold } from '../terminal/style'
import { table, wrap } from '../terminal/table'

interface Flags extends SetupFlags {
  run?: string
  rows?: string
  familiar?: boolean
}

function sheetText(sheet: Sheet): string {
  const rows = table<SheetRow>(sheet.rows, [
    ...sheet.settings.opener.map((word, turn) => ({
      key: word,
      title: capitals(word),
      text: ({ clues }: SheetRow) => clues[turn]?.pattern ?? '',
    })),
    { key: 'remaining', title: 'Left', kind: 'number' },
    { key: 'guess', title: 'Play', text: guessWriter(sheet) },
    { key: 'mean', title: 'Mean', kind: 'number', text: ({ mean }) => mean.toFixed(2) },
  ])
  return paragraphs(
    `${bold(sheetTitle(sheet))}\n${wrap(describeSheet(sheet))}`,
    rows,
    otherwiseOf(sheet),
    wrap(sheetVerdict(sheet)),
  )
}

export const command = addSetupFlags(
  defineCommand(
    'sheet',
    'Print the next guess for each pattern of an opener.',
    'sheet salet',
    'sheet salet --rows 12 --familiar',
    'sheet soare clint --strategy hybrid',
  ),
  STUDIED_GAME,
  ['opener'],
)
  .argument('<opener...>', 'one word or several')
  .option('--rows <n>', 'the n best rows, and one rule for the rest')
  .option('--familiar', 'only guesses that most people know')
  .option('--run <id>', "take a saved run's set-up")
  .action((words: string[], flags: Flags) =>
    withLab(flags, async (lab) => {
      const opener = words.flatMap((text) => text.split(','))
      const terms = { rows: optionalNumber('--rows', flags.rows, SHEET_ROWS), familiar: flags.familiar }
      const saved = readSavedRun(flags)
      if (saved !== undefined && !lab.store.jobs.get(saved).strategy)
        throw new InputError(`Run ${saved} plays no strategy. Choose a run or a ranking of openers.`)
      const resolved =
        saved === undefined
          ? await resolveSettings(lab, { ...(await readSettings(lab, flags)), opener })
          : withOpener(lab, saved, opener, flags.allowUnlisted)
      const sheet = await makeSheet(lab, resolved, terms)
      const { settings, rows, mean, fullMean } = sheet
      printResult(
        flags,
        {
          opener: settings.opener,
          strategy: settings.strategy,
          rows,
          otherwise: otherwiseOf(sheet) ?? null,
          mean,
          fullMean,
        },
        () => sheetText(sheet),
      )
    }),
  )
