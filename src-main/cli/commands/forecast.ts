import { InputError } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { DAILY_DICTIONARY } from '@shared/dictionary/dictionary'
import { FORECAST_SAMPLES } from '@shared/input/forecast'
import { forecastFields, presentForecast } from '@shared/present/runs/forecast'
import { forecast } from '../../lab/people/forecast'
import { defineCommand, withLab } from '../command'
import { openList } from '../flags/list'
import { addSetupFlags, STUDIED_GAME, readSettings, splitWords, type SetupFlags } from '../flags/setup'
import { readShown, showOption } from '../flags/study'
import { printResult } from '../output'
import { presentationText } from '../terminal/presentation'

interface Flags extends SetupFlags {
  targetsFrom?: string
  addTargets?: boolean
  samples?: string
  show?: string
}

export const command = addSetupFlags(
  defineCommand(
    'forecast',
    'Forecast how real people will do on some words.',
    'forecast eager laser',
    'forecast --targets-from week.txt --rules hard',
    'forecast enzyme --dictionary everyday --strategy people:vocabulary=1500',
  )
    .argument('[word...]')
    .option('--targets-from <list>', 'a list in place of words')
    .option('--add-targets', 'add words that the dictionary lacks')
    .option('--samples <n>', `games per word (default: ${FORECAST_SAMPLES})`)
    .addOption(showOption()),
  { ...STUDIED_GAME, people: true },
  ['variant', 'boards', 'host', 'feedback', 'colours'],
  {
    dictionary: `a built-in or saved dictionary (default: ${DAILY_DICTIONARY})`,
    length: "letters in a word (default: the first word's)",
    strategy: 'such as people:skill=80 (default: the whole crowd)',
  },
).action((typed: string[], flags: Flags) =>
  withLab(flags, async (lab) => {
    const [words, shown] = [typed.flatMap(splitWords), readShown(flags)]
    const { targetsFrom, addTargets } = flags
    if (words.length > 0 === (targetsFrom !== undefined))
      throw new InputError(
        'Name some words, or give --targets-from LIST, but not both. For example: forecast eager',
      )
    const dictionary = flags.dictionary ?? (flags.answers ? undefined : [DAILY_DICTIONARY])
    const found = await forecast(lab, {
      ...(await readSettings(lab, { ...flags, dictionary })),
      targets: targetsFrom
        ? { kind: 'list', list: await openList(lab, targetsFrom, flags) }
        : { kind: 'words', words },
      addTargets,
      samples: optionalNumber('--samples', flags.samples, BOUNDS.samples),
    })
    printResult(flags, forecastFields(found), () => presentationText(presentForecast(found), shown))
  }),
)
