import { capitals } from '../basics/letters'
import { describeStranger } from '../dictionary/typos'
import type { Finished } from '../jobs/kinds'
import type { VetOutcome, VetSetup } from '../jobs/vet'
import { meanOfGames } from '../jobs/figures'
import { sum } from '../statistics/intervals'
import {
  FAIR_WIN_RATE,
  limitFor95,
  limitOfPart,
  vocabularyOf,
  pooled,
  winRateOf,
  UNFAIR_LOSS_RATE,
  vettingOf,
  type VettedWord,
  type Vetting,
} from '../jobs/vet-figures'
import { commandLine, typedList } from './command'
import { formatChance, formatCount, formatList, plural } from '../basics/format'
import { countLookAlikes, reasonsFor } from './hardness'
import { uncheckedNotes } from './people-model'
import { whatItDoes } from './players'
import type { Chart } from './drawing'
import type { Figure, Presentation, Section } from './presentation'
import { describeMethod, runMethod } from './run-method'
import { settingsFacts, settingsFlags } from './settings'
import { keyedColumns, tableOf } from './table'

type Part = Finished<'vet'>

const NAMED_IN_VERDICT = 3
const MOST_UNFAIR = 60
const MOST_UNKNOWN = 30
const MOST_LISTED = 300
const MOST_LIMITS = 20

export const vettingTitle = ({ list }: VetSetup): string => `Is “${list.title}” a fair puzzle?`

const guesses = (count: number): string => plural(count, 'guess', 'guesses')

/** `the 2,000 commonest words of each length in Everyday English`. */
function knownWords(setup: VetSetup): string {
  const { dictionary } = setup
  const { top } = vocabularyOf(setup)
  const name = listTitle({ name: dictionary.name.replace(` top ${top}`, '') })
  return top ? `the ${formatCount(top)} commonest words of each length in ${name}` : `the words of ${name}`
}

export const describePlayer = (setup: VetSetup): string =>
  `The player knows ${knownWords(setup)}, and has never seen the list.`

function unfairSentence({ words, unfair, setup }: Vetting): string {
  const within = `With ${guesses(setup.limit)},`
  const lost = ({ word, lossRate }: VettedWord): string =>
    `${capitals(word)} (${lossRate === 1 ? 'always lost' : `lost in ${formatChance(lossRate)} of games`})`
  if (unfair.length === 0)
    return `${within} ${words.length > 1 ? `${words.length > 2 ? `all ${formatCount(words.length)}` : 'both'} words are` : `${capitals(words[0].word)} is`} fair.`
  if (words.length === 1) return `${within} ${lost(unfair[0])} is unfair.`
  const named = unfair
    .slice(0, NAMED_IN_VERDICT)
    .map((each, i) => (i === 0 ? lost(each) : `${capitals(each.word)} (${formatChance(each.lossRate)})`))
  const count = `${formatCount(unfair.length)} of the ${plural(words.length, 'word')} ${unfair.length > 1 ? 'are' : 'is'} unfair`
  return `${within} ${count}${unfair.length > named.length ? ', above all' : ':'} ${formatList(named)}.`
}

/** The limits that the lengths need, the highest first, each with its lengths. */
const limitsOf = ({ parts }: Vetting): [limit: number | null, lengths: string][] =>
  [...Map.groupBy(parts, limitOfPart)]
    .sort(([a], [b]) => (b ?? Infinity) - (a ?? Infinity))
    .map(([limit, some]) => [limit, formatList(some.map(({ setup }) => String(setup.dictionary.length)))])

function limitSentence(vetting: Vetting): string {
  const limits = limitsOf(vetting)
  const [[limit]] = limits
  if (limit === null) return 'No limit lets this player win 95% of the games of every length.'
  if (limits.length > 1) {
    const told = limits.map(([each, lengths], i) =>
      i === 0 ? `${guesses(each!)} for ${lengths} letters` : `${each} for ${lengths} letters`,
    )
    return `For 95% of games to be won, allow ${told.join('; ')}.`
  }
  if (limit > vetting.setup.limit) return `Allow ${guesses(limit)} for 95% of all games to be won.`
  return `Over the whole list, ${guesses(limit)} ${limit > 1 ? 'are' : 'is'} enough to win 95% of the games.`
}

/** Of the lengths whose first guess helps, the one with most of the words. */
const advisedPart = ({ parts }: Vetting): Part | undefined =>
  parts
    .filter(({ outcome }) => outcome.advised)
    .sort((a, b) => b.setup.words.length - a.setup.words.length)[0]

const hurtBy = ({ outcome }: Part): NonNullable<VetOutcome['advised']>['hurts'] =>
  outcome.advised?.hurts ?? []

function firstGuessSentence(vetting: Vetting): string {
  const part = advisedPart(vetting)
  if (!part) return 'No first guess was found to help.'
  const which = vetting.parts.length > 1 ? ` for the words of ${part.setup.dictionary.length} letters` : ''
  const hurt = hurtBy(part).map(({ word }) => capitals(word))
  const named = hurt.length > NAMED_IN_VERDICT ? plural(hurt.length, 'word') : formatList(hurt)
  return `A good first guess${which} is ${capitals(part.outcome.firstGuess.word)}${named && `, though it hurts ${named}`}.`
}

export const vettingVerdict = (vetting: Vetting): string =>
  `${unfairSentence(vetting)} ${limitSentence(vetting)} ${firstGuessSentence(vetting)}`

export function vettingFigures(vetting: Vetting): Figure[] {
  const { words, unfair, games, setup } = vetting
  const limits = limitsOf(vetting).map(([limit]) => limit)
  const [[most], least, advised] = [limits, limits.at(-1), advisedPart(vetting)]
  return [
    {
      label: 'Unfair words',
      value: formatCount(unfair.length),
      note: `of ${formatCount(words.length)}, with ${guesses(setup.limit)}`,
    },
    {
      label: 'Games won',
      value: formatChance(winRateOf(games, setup.limit)),
      note: `within ${guesses(setup.limit)}`,
    },
    {
      label: 'Guesses to allow',
      value: most === null ? '–' : most === least ? String(most) : `${least}–${most}`,
      note:
        most === null
          ? 'none wins 95%'
          : most === least
            ? `wins ${formatChance(winRateOf(games, most))} of games`
            : 'by the word’s length',
    },
    {
      label: 'First guess',
      value: advised ? capitals(advised.outcome.firstGuess.word) : '–',
      note: advised ? `for ${plural(advised.setup.dictionary.length, 'letter')}` : 'none was found to help',
    },
  ]
}

export const describeUnknown = ({ typos }: Vetting): string =>
  `The player’s dictionary lacks ${typos.length > 1 ? 'these words, so they were added to it. They may be typos' : 'this word, so it was added to it. It may be a typo'}, or simply new to the player.`

/** What would make the figures mislead. */
export function vettingDoubts({ unknown, words, parts, setup }: Vetting): string[] {
  const missing = setup.list.lengths.filter((length) =>
    parts.every((part) => part.setup.dictionary.length !== length),
  )
  return [
    unknown.length > Math.max(1, words.length / 2) &&
      'The player’s dictionary lacks most of these words, so their figures say little. If they are in another language, let the player know that one.',
    setup.dictionary.choice.top !== undefined &&
      'A machine that knows few words finds the list’s others at once, so they look easier than they are. For children, let people play.',
    missing.length > 0 &&
      `The words of ${formatList(missing.map(String))} letters are left out, as their run is deleted or not finished.`,
  ].filter((doubt) => doubt !== false)
}

function unknownWarning({ typos: unknown }: Vetting): string[] {
  if (unknown.length === 0) return []
  const rest = unknown.length > MOST_UNKNOWN ? [plural(unknown.length - MOST_UNKNOWN, 'other')] : []
  const named = formatList([...unknown.slice(0, MOST_UNKNOWN).map(describeStranger), ...rest])
  return [
    `Possible ${unknown.length > 1 ? 'typos' : 'typo'}, not in the player’s dictionary: ${named}${named.endsWith('?)') ? '' : '.'}`,
  ]
}

export const VETTED_COLUMNS = keyedColumns<VettedWord>()({
  word: { title: 'Word', kind: 'word' },
  lossRate: { title: 'Games lost', kind: 'number', text: ({ lossRate }) => formatChance(lossRate) },
  mean: {
    title: 'Mean guesses',
    kind: 'number',
    text: ({ mean, ci95 }) => mean.toFixed(2) + (ci95 ? ` ± ${ci95.toFixed(2)}` : ''),
  },
  allow: { title: 'Guesses to allow', kind: 'number', value: ({ games }) => limitFor95(games) },
  lookAlikes: { title: 'Look-alikes', kind: 'number', value: ({ hardness }) => countLookAlikes(hardness) },
})

export const UNFAIR_NOTE = `A word is unfair when ${formatChance(UNFAIR_LOSS_RATE)} of its games or more are lost.`
export const WORDS_NOTE = `“Guesses to allow” wins ${formatChance(FAIR_WIN_RATE)} of that word’s games. A look-alike differs from it in one letter.`

export const whyUnfair = ({ hardness }: VettedWord): string =>
  reasonsFor(hardness).join(' ') ||
  'Nothing in its letters stands out: the limit is tight for any word of its length.'

/** The share won at each limit, until nearly all are. */
export function limitsSection({ games, setup }: Vetting): Section & { chart: Chart } {
  let last = Math.max(setup.limit, Math.min(MOST_LIMITS, (limitFor95(games) ?? MOST_LIMITS) + 1))
  while (last < MOST_LIMITS && winRateOf(games, last) < 0.995) last++
  const rows = Array.from({ length: last }, (_, i) => ({ limit: i + 1, won: winRateOf(games, i + 1) }))
  return {
    title: 'How many guesses to allow',
    note: 'The share of all games that is won at each limit.',
    chart: {
      kind: 'bars',
      xTitle: 'Guesses allowed',
      yTitle: 'Games won (%)',
      percent: true,
      marked: rows.findIndex(({ limit }) => limit === limitFor95(games)),
      labels: rows.map(({ limit }) => String(limit)),
      series: [{ label: 'Games won', values: rows.map(({ won }) => 100 * won) }],
      table: tableOf(rows, [
        { key: 'limit', title: 'Guesses allowed', kind: 'number' },
        { key: 'won', title: 'Games won', kind: 'number', text: ({ won }) => formatChance(won) },
      ]),
    },
  }
}

/** What to tell the players of each length. */
export function lengthsSection({ parts, setup: { limit } }: Vetting): Section {
  const change =
    (figure: (games: number[]) => string) =>
    ({ outcome: { advised, firstGuess, tally } }: Part): string =>
      figure(pooled(tally.games)) + (advised ? ` → ${figure(firstGuess.games)}` : '')
  return {
    title: 'A limit and a first guess for each length',
    note: 'The limit wins 95% of that length’s games. A first guess is given only where it was measured to help, and the figure after each arrow is with it.',
    paragraphs: parts
      .filter((part) => hurtBy(part).length > 0)
      .map((part) => {
        const told = hurtBy(part).map(
          (hurt) =>
            `${capitals(hurt.word)} (won ${formatChance(hurt.with)} with it, ${formatChance(hurt.without)} without)`,
        )
        return `${capitals(part.outcome.firstGuess.word)} hurts ${formatList(told)}.`
      }),
    table: tableOf(parts, [
      { key: 'length', title: 'Letters', kind: 'number', value: ({ setup }) => setup.dictionary.length },
      { key: 'words', title: 'Words', kind: 'number', value: ({ setup }) => setup.words.length },
      { key: 'limit', title: 'Guesses to allow', kind: 'number', value: limitOfPart },
      {
        key: 'word',
        title: 'Start with',
        kind: 'word',
        value: ({ outcome: { advised, firstGuess } }) => advised && firstGuess.word,
      },
      {
        key: 'mean',
        title: 'Mean guesses',
        kind: 'number',
        sortable: false,
        text: change((games) => meanOfGames(games).toFixed(2)),
      },
      {
        key: 'won',
        title: `Won within ${limit}`,
        kind: 'number',
        sortable: false,
        text: change((games) => formatChance(winRateOf(games, limit))),
      },
    ]),
  }
}

function vetCommand({ setup, parts }: Vetting): string {
  const { dictionary, list, method, seed } = setup
  const whole = list.whole && parts.length === list.lengths.length
  const unset = Object.fromEntries(['dictionary', 'answers', 'guesses'].map((flag) => [flag, undefined]))
  return commandLine(['vet', typedList(dictionary, list.id)], {
    knows: typedList(dictionary, dictionary.choice.answers),
    ...settingsFlags(setup),
    ...unset,
    ...vocabularyOf(setup),
    length: whole ? undefined : parts.map((part) => part.setup.dictionary.length),
    ...(method.kind === 'samples' && { samples: method.samples, seed }),
  })
}

export function presentVetting(parts: readonly Part[]): Presentation {
  const vetting = vettingOf(parts)
  const { setup, words, unfair, games } = vetting
  const { word, lossRate } = VETTED_COLUMNS
  const lengths = formatList(parts.map((part) => String(part.setup.dictionary.length)))
  return {
    title: vettingTitle(setup),
    verdict: vettingVerdict(vetting),
    warnings: [
      ...vettingDoubts(vetting),
      ...unknownWarning(vetting),
      ...uncheckedNotes(parts.map(({ job }) => job)),
    ],
    figures: vettingFigures(vetting),
    settings: {
      List: `${setup.list.title} (${plural(words.length, 'word')} of ${lengths} letters)`,
      'The player knows': `${knownWords(setup)}, and not the list`,
      ...settingsFacts(setup, ['dictionary', 'length', 'opener']),
      Played: describeMethod(setup.method),
    },
    sections: [
      {
        title: 'The unfair words',
        note: `${describePlayer(setup)} ${UNFAIR_NOTE}`,
        table: tableOf(unfair, [word, lossRate, { key: 'why', title: 'Why', text: whyUnfair }], MOST_UNFAIR),
      },
      limitsSection(vetting),
      lengthsSection(vetting),
      {
        title: 'Every word',
        note: WORDS_NOTE,
        table: tableOf(words, Object.values(VETTED_COLUMNS), MOST_LISTED),
      },
    ],
    method: `Each word was hidden in a game of its own length. The list’s words were added to those that the player knows, so that each can be found, but the player cannot tell them from the rest. ${whatItDoes(setup)} ${runMethod([setup])}`,
    credits: [...new Set(parts.flatMap((part) => part.setup.dictionary.credits))],
    commands: [vetCommand(vetting)],
    scope: `${plural(sum(games), 'game')}, seed ${setup.seed}`,
  }
}

export const present = (part: Part): Presentation => presentVetting([part])

export { fields, rows } from './vet-data'
import { listTitle } from '../dictionary/titles'
