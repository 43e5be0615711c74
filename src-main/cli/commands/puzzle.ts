import { extname } from 'node:path'
import { InputError, optionalChoice } from '@shared/basics/input-error'
import { EVERYDAY_DICTIONARY } from '@shared/dictionary/dictionary'
import { ORDERS } from '@shared/input/handout'
import { vettingOf } from '@shared/jobs/vet-figures'
import { commandLine } from '@shared/present/command'
import { doubtsBeforeHanding, keyFields, presentKey } from '@shared/present/handout'
import { checkHanding, handOut } from '../../lab/handouts/handing-out'
import { draftVetting, finishedVetting } from '../../lab/vet/vetting'
import { defineCommand, withLab } from '../command'
import { dateOrderOption, dayReadingOf } from '../flags/days'
import { addSetupFlags, STUDIED_GAME, type SetupFlags } from '../flags/setup'
import { runJobs } from '../jobs'
import { printResult, tell } from '../output'
import { paragraphs, presentationText } from '../terminal/presentation'
import { dim } from '../terminal/style'
import { readVetting } from './vet'

interface Flags extends SetupFlags {
  out: string
  title?: string
  start?: string
  dateOrder?: string
  weekdays?: boolean
  order?: string
}

export const command = addSetupFlags(
  defineCommand(
    'puzzle',
    'Hand a list out as one offline page. Prints the key.',
    'puzzle science.txt --out science.html',
    'puzzle science.txt --out science.html --title "Year 8 science" --start 2027-01-08 --weekdays',
  )
    .argument('<list>', "a file, or a dictionary's id")
    .requiredOption('--out <file>', 'the .html page to write')
    .option('--title <text>', "heads the page and its share texts (default: the list's name)")
    .option('--start <day>', 'one word a day from this date (default: players pick)')
    .option('--weekdays', 'skip Saturdays and Sundays')
    .addOption(dateOrderOption())
    .option('--order <order>', `${ORDERS.join(', ')} (default: ${ORDERS[0]})`)
    .option('--knows <dictionary>', `the other allowed guesses (default: ${EVERYDAY_DICTIONARY})`),
  STUDIED_GAME,
  [
    'dictionary',
    'answers',
    'guesses',
    'opener',
    'variant',
    'boards',
    'host',
    'feedback',
    'colours',
    'strategy',
    'script',
  ],
  {
    length: 'only this length; repeatable (default: all)',
    top: 'players know only the commonest n of each length',
    limit: "guesses allowed (default: each length's vetted limit)",
    seed: 'for the shuffle and the vetting (default: from the title)',
  },
).action((list: string, flags: Flags) =>
  withLab(flags, async (lab) => {
    const { out, title, start, weekdays } = flags
    if (!/^\.html?$/i.test(extname(out)))
      throw new InputError(`A browser would not open "${out}" as a page. End its name in .html.`)
    const order = optionalChoice('--order', flags.order, ORDERS)
    const input = await readVetting(lab, list, flags)
    const handing = await checkHanding(
      {
        title,
        start,
        weekdays,
        order,
        limit: input.limit,
        seed: input.seed,
        dateOrder: dayReadingOf(flags).dateOrder,
      },
      lab.lists.saved.find(input.list)?.entry.title ?? lab.lists.get(input.list).name,
    )
    const [{ id }] = await runJobs(lab, await draftVetting(lab, { ...input, seed: handing.seed }), flags)
    const handout = await handOut(lab, id, handing, out)
    doubtsBeforeHanding(vettingOf(finishedVetting(lab, id))).forEach(tell)
    const again = commandLine(['handouts', handout.name], {})
    printResult(flags, { id, file: out, seed: handing.seed, ...keyFields(handout) }, () =>
      paragraphs(
        presentationText(presentKey(handout)),
        `Wrote ${out}.`,
        dim(`To read the players' results: guesswork shares FILE --save\nTo see how it went: ${again}`),
      ),
    )
  }),
)
