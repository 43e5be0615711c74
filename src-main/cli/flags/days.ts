import { Option, type Command } from 'commander'
import { DATE_ORDERS, type DayChoice, type DayReading, type PuzzleDay } from '@shared/input/calendar'
import { optionalChoice } from '@shared/basics/input-error'
import { ODDS_STRATEGY } from '@shared/strategies/registry'
import { OWN_FLAGS, SHARED } from '../groups'
import { collect } from './setup'

export interface DayFlags {
  since?: string
  until?: string
  day?: string[]
  dateOrder?: string
  spoil?: boolean
  past?: boolean
}

export const dateOrderOption = (): Option =>
  new Option('--date-order <order>', 'dmy or mdy, for dates like 04/03/2024').helpGroup(SHARED.days)

export const spoilOption = (): Option =>
  new Option('--spoil', "show today's answer and later ones").helpGroup(SHARED.days)

export const addDayFlags = (command: Command): Command =>
  command
    .optionsGroup(SHARED.days)
    .option('--since <day>', "the first day: a date, a puzzle's number, today or yesterday")
    .option('--until <day>', 'the last day')
    .option('--day <day>', 'only this day; repeatable', collect)
    .option('--past', `play each day knowing the answers before it (default: ${ODDS_STRATEGY} on daily)`)
    .addOption(dateOrderOption())
    .addOption(spoilOption())
    .optionsGroup(OWN_FLAGS)

export const dayReadingOf = ({ dateOrder, spoil }: Pick<DayFlags, 'dateOrder' | 'spoil'>): DayReading => ({
  dateOrder: optionalChoice('--date-order', dateOrder, DATE_ORDERS),
  spoil,
})

export interface PuzzleFlags extends Pick<DayFlags, 'dateOrder' | 'past'> {
  on?: string
}

export const addPuzzleFlags = (command: Command): Command =>
  command
    .optionsGroup(SHARED.days)
    .option('--on <day>', "which puzzle it is: a date or its number (default: today, or a saved game's day)")
    .option('--no-past', "on daily, ignore the calendar's earlier answers")
    .addOption(dateOrderOption())
    .optionsGroup(OWN_FLAGS)

export const puzzleDayOf = (flags: PuzzleFlags): PuzzleDay => ({
  on: flags.on,
  past: flags.past,
  dateOrder: dayReadingOf(flags).dateOrder,
})

export const dayChoiceOf = (flags: DayFlags): DayChoice => ({
  since: flags.since,
  until: flags.until,
  days: flags.day,
  past: flags.past,
  ...dayReadingOf(flags),
})
