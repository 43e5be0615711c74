import { capitals, lengthOf } from '../basics/letters'
import type { Finished, SetupOf } from '../jobs/kinds'
import type { MagicCounts, MagicOutcome, MagicTerms, MagicWord, TargetMagic } from '../jobs/magic'
import { commandLine } from './command'
import { formatCount, formatList, plural } from '../basics/format'
import type { Chart } from './drawing'
import type { CsvRow, Presentation, Section } from './presentation'
import { describeGame, gamePhrase, settingsFacts, settingsFlags } from './settings'
import { tableOf, type Column, type Table } from './table'
import { theList } from './dictionary'

export interface TargetCount {
  word: string
  count: number
}

/** The most magic words first, ties in dictionary order. */
export const rankCounts = ({ targets, counts }: MagicCounts): TargetCount[] =>
  targets.map((word, k) => ({ word, count: counts[k] })).sort((a, b) => b.count - a.count)

export function magicName(setup: SetupOf<'magic'>): string {
  const whose = setup.target
    ? capitals(setup.target)
    : setup.pool === 'answers'
      ? 'every answer'
      : 'every guess'
  return `Magic words of order ${setup.order} for ${whose}, from the ${setup.from} ${describeGame(setup)}`
}

export function magicHeadline({ order }: MagicTerms, outcome: MagicOutcome): string {
  if ('target' in outcome) return `${plural(outcome.words.length, 'magic word')} of order ${order}`
  const [some, all] = [outcome.counts.filter(Boolean).length, outcome.counts.length]
  const which = some === all ? 'All' : `${formatCount(some)} of`
  return `${which} ${plural(all, 'word')} ${some === 1 ? 'has' : 'have'} a magic word of order ${order}`
}

export function targetMagicVerdict({ order, from }: MagicTerms, magic: TargetMagic): string {
  const [name, count] = [capitals(magic.target), magic.words.length]
  const found = `${name} has ${count > 0 ? plural(count, 'magic word') : 'no magic word'} of order ${order} among the ${from}`
  if (count > 0)
    return `${found}: ${count > 1 ? 'each' : 'it'} leaves ${order > 1 ? `${formatCount(order)} words` : 'one word'} after the first guess.`
  const [nearest] = Object.keys(magic.orders)
    .map(Number)
    .sort((a, b) => Math.abs(a - order) - Math.abs(b - order))
  return nearest ? `${found}. The nearest order that has any is ${nearest}.` : `${found}.`
}

/** Such a word is found only once no possible answer fits, so its magic words do not mean what an answer's do. */
export const magicWarning = ({ target, outside }: TargetMagic): string | undefined =>
  outside &&
  `${capitals(target)} cannot be the answer on this list: it is only an allowed guess. A first guess may leave other words and not ${capitals(target)}.`

export function magicVerdict(terms: MagicTerms, outcome: MagicOutcome): string {
  if ('target' in outcome) return targetMagicVerdict(terms, outcome)
  const ranked = rankCounts(outcome)
  const most = ranked.filter(({ count }) => count === ranked[0].count)
  const headline = `${magicHeadline(terms, outcome)} among the ${terms.from}.`
  if (ranked[0].count === 0) return headline
  const names = most.slice(0, 3).map(({ word }) => capitals(word))
  if (most.length > 3) names.push(plural(most.length - 3, 'other'))
  return `${headline} ${formatList(names)} ${most.length > 1 ? 'have' : 'has'} the most, with ${formatCount(ranked[0].count)}.`
}

const ROWS_SHOWN = 30
const ORDERS_DRAWN = 20

export const COUNT_COLUMNS: Column<TargetCount>[] = [
  { key: 'word', title: 'Hidden word', kind: 'word' },
  { key: 'count', title: 'Magic words', kind: 'number' },
]

export const magicWordTable = ({ target, words }: TargetMagic): Table<MagicWord> =>
  tableOf(
    words,
    [
      {
        key: 'word',
        title: 'First guess',
        width: `${Math.min(300, 25 * lengthOf(target) + 32)}px`,
        clues: ({ word, pattern }) => [{ guess: word, pattern }],
      },
      { key: 'leaves', title: 'Leaves', kind: 'word', value: ({ leaves }) => leaves.join(', ') },
    ],
    ROWS_SHOWN,
  )

function targetSections(magic: TargetMagic): Section[] {
  const table = magicWordTable(magic)
  const columns = magic.words.every(({ leaves }) => leaves.join() === magic.target)
    ? table.columns.slice(0, 1)
    : table.columns
  const orders = Array.from({ length: ORDERS_DRAWN }, (_, i) => ({
    order: i + 1,
    count: magic.orders[i + 1] ?? 0,
  }))
  return [
    { title: 'The magic words', table: { ...table, columns } },
    {
      title: 'Magic words of each order',
      note: 'A word’s order is the number of possible answers that it leaves.',
      inBrief: '',
      chart: {
        kind: 'bars',
        xTitle: 'Order',
        yTitle: 'Magic words',
        labels: orders.map(({ order }) => String(order)),
        series: [{ label: 'Magic words', values: orders.map(({ count }) => count) }],
        table: tableOf(orders, [
          { key: 'order', title: 'Order' },
          { key: 'count', title: 'Magic words', kind: 'number' },
        ]),
      },
    },
  ]
}

function countsChart(ranked: TargetCount[]): Chart {
  const most = ranked.slice(0, ROWS_SHOWN / 2)
  const rows = most.map(({ word, count }) => ({
    label: capitals(word),
    value: count,
    text: formatCount(count),
  }))
  return {
    kind: 'dots',
    xTitle: 'Magic words',
    yTitle: 'Hidden word',
    rows,
    table: tableOf(ranked, COUNT_COLUMNS, most.length),
  }
}

const definition = (order: number): string =>
  `A magic word is a first guess that leaves ${order > 1 ? `exactly ${formatCount(order)} possible answers` : 'only one possible answer'}.`

const countSections = (ranked: TargetCount[], order: number): Section[] => [
  { title: 'The most magic words', note: definition(order), chart: countsChart(ranked) },
  {
    title: 'The fewest',
    table: tableOf(
      ranked.toSorted((a, b) => a.count - b.count),
      COUNT_COLUMNS,
      ROWS_SHOWN / 2,
    ),
    inBrief: '',
  },
]

export function present({ job, setup, outcome }: Finished<'magic'>): Presentation {
  const { order, from, pool, target } = setup

  return {
    title:
      job.name === magicName(setup)
        ? `Magic words${target ? ` for ${capitals(target)}` : ''} ${gamePhrase(setup)}`
        : job.name,
    verdict:
      'target' in outcome && outcome.words.length === 0
        ? `${magicVerdict(setup, outcome)} ${definition(order)}`
        : magicVerdict(setup, outcome),
    warnings: 'target' in outcome ? [magicWarning(outcome) ?? []].flat() : [],
    settings: {
      ...settingsFacts(setup, ['strategy', 'opener', 'rules', 'limit']),
      Order: String(order),
      'First guesses': `the ${from}`,
      'Possible answers': `the ${pool}`,
    },
    sections: 'target' in outcome ? targetSections(outcome) : countSections(rankCounts(outcome), order),
    method:
      `Each of the ${from} was scored against each of the ${pool}. A first guess is magic for a target when its colours ` +
      `fit exactly ${plural(order, 'word')} and it is not the target itself. Nothing was sampled, so the counts are exact.`,
    credits: job.dictionary.credits,
    scope: `${plural(job.dictionary[from], 'first guess', 'first guesses')} on ${theList(job.dictionary)}`,
    commands: [
      commandLine(['magic'], {
        ...settingsFlags(setup),
        target,
        order,
        from,
        pool: pool === 'guesses' && pool,
      }),
    ],
  }
}

export const columns = ['order', 'target', 'word', 'pattern', 'leaves']

export function rows({ setup: { order }, outcome }: Finished<'magic'>): CsvRow[] {
  if ('counts' in outcome)
    return outcome.targets.map((word, k) => ({ order, word, 'magic words': outcome.counts[k] }))
  return outcome.words.map(({ word, pattern, leaves }) => ({
    order,
    target: outcome.target,
    word,
    pattern,
    leaves: leaves.join(' '),
  }))
}

export function fields({
  setup: { order, from, pool },
  outcome,
}: Finished<'magic'>): Record<string, unknown> {
  if ('counts' in outcome)
    return {
      order,
      from,
      pool,
      counts: Object.fromEntries(outcome.targets.map((word, k) => [word, outcome.counts[k]])),
    }
  const { target, words, orders } = outcome
  const leaves = Object.fromEntries(words.map(({ word, leaves }) => [word, leaves]))
  return { order, from, pool, target, words: words.map(({ word }) => word), leaves, orders }
}
