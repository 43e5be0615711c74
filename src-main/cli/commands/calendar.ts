import type { Command } from 'commander'
import type { Merge } from '@shared/calendar/day'
import { PAST_ANSWERS } from '@shared/calendar/source'
import { driftOf, GROUPINGS, periodsOf } from '@shared/calendar/trend'
import type { CalendarOptions } from '@shared/input/calendar'
import { sweepOf } from '@shared/input/experiment'
import { InputError, parseChoice } from '@shared/basics/input-error'
import { BOUNDS, DEFAULT_SAMPLES, optionalNumber } from '@shared/basics/numbers'
import {
  describeDay,
  describeExtent,
  describeMerge,
  describeOutsiders,
  trendSection,
  trendVerdict,
} from '@shared/present/runs/calendar'
import { ODDS_STRATEGY } from '@shared/strategies/registry'
import { readUserFile } from '../../files/read'
import { findDay } from '../../lab/calendar/days'
import { addToCalendar, fetchCalendar } from '../../lab/calendar/importing'
import { rateDays } from '../../lab/calendar/rating'
import type { Lab } from '../../lab/lab'
import { draftExperiment } from '../../lab/run/experiments'
import { defineCommand, inLab } from '../command'
import {
  addDayFlags,
  dateOrderOption,
  dayChoiceOf,
  dayReadingOf,
  spoilOption,
  type DayFlags,
} from '../flags/days'
import { addSetupFlags, STUDIED_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { jobFooter, paragraphs, presentationText } from '../terminal/presentation'
import { bold, dim } from '../terminal/style'
import { wrap } from '../terminal/table'

interface Flags extends SetupFlags, DayFlags, Pick<CalendarOptions, 'dateColumn'> {
  latest?: boolean
  by?: string
  samples?: string
}

const HOW_TO_FILL = 'Fill it with "guesswork calendar fetch" or "guesswork calendar add FILE".'

function extentText({ store: { calendar } }: Lab): string {
  const extent = calendar.extent()
  return [describeExtent(extent), ...(extent.days > 0 ? calendar.credits().map(dim) : [HOW_TO_FILL])].join(
    '\n',
  )
}

function status(lab: Lab, [mistyped]: string[], flags: Flags): void {
  if (mistyped !== undefined)
    parseChoice(
      'The action',
      mistyped,
      command.commands.map((each) => each.name()),
    )
  printResult(flags, lab.store.calendar.extent(), () => extentText(lab))
}

function printMerge(lab: Lab, merge: Merge, flags: Flags): void {
  const { verdict, details } = describeMerge(merge)
  printResult(flags, merge, () => paragraphs([bold(verdict), ...details].join('\n'), extentText(lab)))
}

async function add(lab: Lab, path: string, flags: Flags): Promise<void> {
  const { column, dateColumn, sheet, encoding } = flags
  const options = { column, dateColumn, sheet, encoding, dateOrder: dayReadingOf(flags).dateOrder }
  printMerge(lab, await addToCalendar(lab, await readUserFile(path), options), flags)
}

async function fetchDays(lab: Lab, _: unknown, flags: Flags): Promise<void> {
  const merge = await fetchCalendar(lab, Boolean(flags.latest)).catch((error: Error) => {
    throw error instanceof InputError
      ? new InputError(error.message, { command: 'calendar add FILE' })
      : error
  })
  printMerge(lab, merge, flags)
}

async function show(lab: Lab, typed: string[], flags: Flags): Promise<void> {
  const day = await findDay(lab, typed.join(' '), dayReadingOf(flags))
  printResult(flags, day, () => describeDay(day))
}

async function trend(lab: Lab, _: unknown, flags: Flags): Promise<void> {
  const by = parseChoice('--by', flags.by ?? 'year', GROUPINGS)
  const settings = await readSettings(lab, flags, { ...flags.plays, own: flags.past || undefined })
  if (flags.past) settings.strategy ??= ODDS_STRATEGY
  const drafts = await draftExperiment(lab, {
    ...sweepOf(settings),
    samples: optionalNumber('--samples', flags.samples, BOUNDS.samples),
    targets: { kind: 'calendar', ...dayChoiceOf(flags) },
  })
  const [job] = await runJobs(lab, drafts, flags)
  const rated = rateDays(lab, job.id)
  printResult(flags, { id: job.id, periods: periodsOf(rated.days, by), drift: driftOf(rated.days) }, () =>
    paragraphs(
      presentationText({ verdict: trendVerdict(rated), sections: [trendSection(rated.days, by)] }),
      wrap(describeOutsiders(rated)),
      jobFooter(job),
    ),
  )
}

async function clear(lab: Lab, _: unknown, flags: Flags): Promise<void> {
  const extent = lab.store.calendar.extent()
  if (extent.days > 0 && !flags.yes)
    throw new InputError(`${describeExtent(extent)} Confirm that they are all to be removed.`, {
      setting: 'yes',
    })
  lab.store.calendar.clear()
  status(lab, [], flags)
}

export const command: Command = defineCommand(
  'calendar',
  "Keep the daily game's answers by date.",
  'calendar fetch',
  'calendar trend --opener salet',
)
  .usage('[options] [command]')
  .argument('[command...]')
  .action(inLab(status))
  .addCommand(
    defineCommand('add', 'Merge answers with their dates or puzzle numbers.', 'calendar add answers.csv')
      .argument('<file>', 'CSV or other text, a workbook, or JSON')
      .addOption(dateOrderOption())
      .option('--column <name>', "the answers' column")
      .option('--date-column <name>', 'the column of dates or puzzle numbers')
      .option('--sheet <name>', 'only this sheet of a workbook')
      .option('--encoding <name>', 'such as windows-1250 (default: detected)')
      .action(inLab(add)),
  )
  .addCommand(
    defineCommand('fetch', 'Download the past answers.', 'calendar fetch --latest')
      .option('--latest', `every day so far (default: to ${PAST_ANSWERS.until}, checked by hash)`)
      .action(inLab(fetchDays)),
  )
  .addCommand(
    defineCommand('show', "One day's answer.", 'calendar show 4 March 2024', 'calendar show 989')
      .argument('<day...>', "a date, a puzzle's number, or yesterday")
      .addOption(dateOrderOption())
      .addOption(spoilOption())
      .action(inLab(show)),
  )
  .addCommand(
    addDayFlags(
      addSetupFlags(
        defineCommand(
          'trend',
          'Play each day, and group the results.',
          'calendar trend --by month --since 2026-01-01',
        ),
        STUDIED_GAME,
      ),
    )
      .option('--by <period>', `${GROUPINGS.join(', ')} (default: year)`)
      .option('--samples <n>', `a random strategy's games per day (default: ${DEFAULT_SAMPLES})`)
      .action(inLab(trend)),
  )
  .addCommand(
    defineCommand('clear', 'Remove every day. Saved runs keep their words.', 'calendar clear --yes').action(
      inLab(clear),
    ),
  )
