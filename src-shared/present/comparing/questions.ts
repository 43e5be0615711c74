import { contenderOf, differenceBetween, ranked } from '../../compare/difference'
import { formatDate } from '../../calendar/day'
import { hardestFirst } from '../../compare/ratings'
import { experimentVerdict } from './verdict'
import type { Gap } from '../../statistics/gap'
import { DAILY_DICTIONARY, TODAYS_DICTIONARY, wholeDictionary } from '../../dictionary/dictionary'
import type { ExperimentInput } from '../../input/experiment'
import { parseChoice } from '../../basics/input-error'
import { isWholeQuestion } from '../../compare/questions'
import type { Figures, Job } from '../../jobs/job'
import type { Finished } from '../../jobs/kinds'
import { headlineOf } from '../../jobs/figures'
import { theList } from '../dictionary'
import { difficultyVerdict } from '../difficulty'
import { formatCount, formatList, formatMean, formatOpener, formatPercent, plural } from '../../basics/format'
import { givenName } from '../names'
import { strategyTitle, whatItDoes } from '../players'
import { playerPhrase, settingLabel } from '../settings'
import { formatGap, weighing } from '../verdict'
import { WORDS_QUESTION } from '../runs/words'
import { RATING_SAMPLES } from '../../input/studies'
import { FAMOUS_OPENERS, PEOPLE_STRATEGY } from '../../strategies/people'
import type { Section } from '../presentation'
import { tableOf } from '../table'

/** A ready-made experiment, and how to put its results into a sentence. */
export interface Question {
  id: string
  title: string
  blurb: string
  /** The experiment needs the user's own opener. */
  asksOpener?: true
  /** `lists` are the ids of the dictionaries that the user has. */
  experiment(opener?: string[], lists?: readonly string[]): ExperimentInput
  /** `runs` are the experiment's finished runs, in the order in which it makes them. */
  answer(runs: Run[]): string
  /** A table to follow the answer. */
  section?(runs: Run[]): Section
}

type Run = Finished<'run'>

const figuresOf = (run: Run): Figures => headlineOf(run.job.figures)
const mean = (run: Run): string => formatMean(figuresOf(run))
const guesses = (run: Run): string => `${mean(run)} guesses${weighing(run.job.figures)}`
const gapFrom = (from: Run, to: Run): Gap => differenceBetween(contenderOf(from), contenderOf(to))

function beats(run: Run, other: Run): boolean {
  const { clear, difference } = gapFrom(run, other)
  return clear && difference > 0
}

/** The user's name for a run, to follow the words that stand for it. */
function alias({ job }: Run): string {
  const name = givenName(job, [job])
  return name ? ` (“${name}”)` : ''
}

const player = (run: Run): string => givenName(run.job, [run.job]) ?? strategyTitle(run.job)
const list = ({ job }: Run): string => theList(job.dictionary)

/** `saves 0.039 guesses a game`, or `costs` that, going from one run to another. */
function change(from: Run, to: Run): string {
  const gap = gapFrom(from, to)
  if (!gap.clear) return 'makes no clear difference'
  return `${gap.difference < 0 ? 'saves' : 'costs'} ${formatGap(gap)}`
}

function lossChange(from: Run, to: Run): string {
  const [before, after] = [from, to].map((run) => formatCount(figuresOf(run).losses))
  return before === after ? `losses stay at ${after}` : `losses go from ${before} to ${after}`
}

const LADDER = {
  dopey: 'not repeating words',
  dreamy: 'avoiding grey letters',
  thoughtful: 'keeping greens',
  sage: 'moving yellows',
  random: 'using every clue in full',
}

const KNOWN_OPENERS = ['salet', 'crane', 'raise', 'adieu']

/** One opener's two runs, and its rank in each. */
interface OpenerRow {
  people: Run
  peopleRank: number
  optimum: Run
  rank: number
}

/** The best for people first. `runs` are people's from each opener, and then the optimum's. */
function openerRows(runs: Run[]): OpenerRow[] {
  const [played, optima] = [runs.slice(0, runs.length / 2), runs.slice(runs.length / 2)]
  return ranked(played).map((people, k) => {
    const optimum = optima[played.indexOf(people)]
    return {
      people,
      peopleRank: k + 1,
      optimum,
      rank: 1 + optima.filter((other) => beats(other, optimum)).length,
    }
  })
}

export const QUESTIONS: Question[] = [
  {
    id: 'best-strategy',
    title: 'Which strategy is best?',
    blurb: 'Eight well-known solvers and the best possible play, on every Wordle answer.',
    experiment: () => ({
      strategies: [
        'entropy',
        'most-parts',
        'expected-size',
        'worst-case',
        'hybrid',
        'letter-sum',
        'max-frequency',
        'random',
        // On this list a narrow search finds the proven optimum, in a small part of the time.
        'optimal:width=20',
      ],
    }),
    answer: experimentVerdict,
  },
  {
    id: 'best-opener',
    title: 'Which opener is best today?',
    blurb: 'Every word tried on the daily game, with and without its used answers. The proof takes minutes.',
    experiment: (_, lists = []) => ({
      strategies: ['optimal'],
      dictionaries: [DAILY_DICTIONARY, ...lists.filter((id) => id === TODAYS_DICTIONARY)].map(
        wholeDictionary,
      ),
    }),
    answer([fresh, regular]) {
      const word = ({ outcome }: Run): string => formatOpener([outcome.tree!.guess])
      const past = regular?.job.dictionary.past
      const knowing = past
        ? `On ${formatDate(past.on)}, a player who allows for the ${plural(past.days, 'answer')} up to ${formatDate(past.until)} does best with ${word(regular)}, and needs ${mean(regular)}.`
        : 'That takes no notice of used answers: download them to the calendar, and ask again.'
      return `${word(fresh)}. The best play from it needs ${guesses(fresh)} on ${list(fresh)}, and it is proven that none of the ${formatCount(fresh.job.dictionary.guesses)} listed words does better. ${knowing}`
    },
  },
  {
    id: 'sacrifice',
    title: 'Does sacrificing a guess pay?',
    blurb: 'Spending early guesses on fresh letters, against always trying to win.',
    experiment: () => ({ strategies: ['max-frequency', 'sacrifice:threshold=0..4'] }),
    answer([plain, ...sacrificing]) {
      const [best] = ranked(sacrificing)
      const [safest] = sacrificing.toSorted((a, b) => figuresOf(a).losses - figuresOf(b).losses)
      const faster = beats(best, plain)
      const safer = figuresOf(safest).losses < figuresOf(plain).losses
      const verdict = faster ? 'Yes.' : safer ? 'In safety, but not in speed.' : 'No.'
      const losses =
        safest === best
          ? `, and ${lossChange(plain, best)}`
          : `. With ${player(safest)}, the safest, ${lossChange(plain, safest)}`
      return `${verdict} On ${list(plain)}, ${player(plain)} never sacrifices, and needs ${mean(plain)} guesses a game. Against that, the quickest of the others, ${player(best)}, ${change(plain, best)}${losses}. ${whatItDoes((faster ? best : safer ? safest : plain).job)}`
    },
  },
  {
    id: 'length',
    title: 'Are longer words easier?',
    blurb: 'Everyday English, from three letters to ten.',
    experiment: () => ({
      strategies: ['entropy:from=pool'],
      dictionaries: [wholeDictionary('everyday')],
      lengths: [3, 4, 5, 6, 7, 8, 9, 10],
    }),
    answer(runs) {
      const falls = runs.slice(1).every((run, i) => beats(run, runs[i]))
      const [shortest, longest] = [runs[0], runs.at(-1)!]
      const easier = beats(longest, shortest)
      const told = (run: Run): string =>
        `${plural(run.job.dictionary.answers, 'word')} of ${run.job.dictionary.length} letters${alias(run)}`
      const verdict = falls ? 'Yes, with every letter added.' : easier ? 'Mostly.' : 'No.'
      const lost = (run: Run): string =>
        figuresOf(run).losses > 0 ? formatPercent(1 - figuresOf(run).winRate) : 'none'
      return `${verdict} On ${list(shortest)}, ${strategyTitle(shortest.job)} needs ${guesses(shortest)} for the ${told(shortest)}, and loses ${lost(shortest)} of them. For the ${told(longest)} it needs ${mean(longest)}, and loses ${lost(longest)}.`
    },
  },
  {
    id: 'dictionary',
    title: 'How much does the dictionary matter?',
    blurb: 'Two strategies on lists from 500 words to 12,000.',
    experiment: () => ({
      strategies: ['entropy:from=pool', 'max-frequency'],
      dictionaries: [
        ...[500, 1000].map((top) => ({ ...wholeDictionary('everyday'), top })),
        ...['wordle', 'everyday', 'english'].map(wholeDictionary),
      ],
      lengths: [5],
    }),
    answer(runs) {
      const [first, second] = [runs.slice(0, runs.length / 2), runs.slice(runs.length / 2)]
      const inOrder = ranked(first)
      const [easiest, hardest] = [inOrder[0], inOrder.at(-1)!]
      const told = (run: Run): string =>
        `${guesses(run)} on ${list(run)}${alias(run)}, which has ${plural(run.job.dictionary.answers, 'answer')}`
      const widest = Math.max(
        ...first.map((run, i) => Math.abs(figuresOf(run).mean - figuresOf(second[i]).mean)),
      )
      const gap = gapFrom(easiest, hardest)
      return `By up to ${formatGap(gap)}. ${strategyTitle(easiest.job)} needs ${told(easiest)}, and ${told(hardest)}. Changing the player to ${strategyTitle(second[0].job)} moves the mean by ${widest.toFixed(3)} at most.`
    },
  },
  {
    id: 'ladder',
    title: 'What does each kind of clue buy?',
    blurb: 'A ladder of players, each remembering a little more.',
    experiment: () => ({ strategies: Object.keys(LADDER), samples: 20 }),
    answer(runs) {
      const wins = (run: Run): string => formatPercent(figuresOf(run).winRate)
      const [first, ...steps] = Object.values(LADDER).map((lesson, i) => ({ lesson, run: runs[i] }))
      const gains = steps.map(({ lesson, run }) => `${lesson} to ${wins(run)} (${player(run)})`)
      return `On ${list(first.run)}, just ${first.lesson} wins ${wins(first.run)} of games (${player(first.run)}). Each lesson adds to the last: ${formatList(gains).replace(' to ', ' takes that to ')}.`
    },
  },
  {
    id: 'hard-mode',
    title: 'What does hard mode cost?',
    blurb: 'The same strong strategy under normal, hard and strict rules.',
    experiment: () => ({
      strategies: ['entropy'],
      openers: [['salet']],
      rules: ['normal', 'hard', 'strict'],
    }),
    answer: ([normal, hard, strict]) =>
      `On ${list(normal)}, ${playerPhrase(normal.job)} needs ${mean(normal)} guesses under normal rules${alias(normal)}. Hard mode${alias(hard)} ${change(normal, hard)}, and ${lossChange(normal, hard)}. Going on to strict rules${alias(strict)} ${change(hard, strict)}, and ${lossChange(hard, strict)}.`,
  },
  {
    ...WORDS_QUESTION,
    blurb: 'Every answer, played by a model of real people, and why each is hard.',
    experiment: () => ({ strategies: [PEOPLE_STRATEGY], samples: RATING_SAMPLES }),
    answer: ([run]) => difficultyVerdict(run.job, hardestFirst(run)),
  },
  {
    id: 'people-opener',
    title: 'Which opener is best for people?',
    blurb: 'Ten famous openers, ranked for real players and for the best possible play.',
    experiment: () => ({
      strategies: [PEOPLE_STRATEGY, 'optimal'],
      openers: FAMOUS_OPENERS.map((word) => [word]),
      samples: 50,
    }),
    answer(runs) {
      const rows = openerRows(runs)
      const [best, worst] = [rows[0], rows.at(-1)!]
      const word = ({ people }: OpenerRow): string => formatOpener(people.job.opener)
      const close = rows.slice(1).filter(({ people }) => !beats(best.people, people))
      const forBestPlay = rows.find(({ rank }) => rank === 1)!
      return `${word(best)}, of these ${rows.length}${close.length > 0 ? `, though it is too close to call against ${formatList(close.map(word))}` : ''}. For people on ${list(best.people)}, switching to it from ${word(worst)}, the worst, ${change(worst.people, best.people)}. Under the best possible play ${forBestPlay === best ? 'it is first too' : `it ranks ${best.rank}, and ${word(forBestPlay)} is first`}.`
    },
    section: (runs) => ({
      title: 'For people, and for the best possible play',
      note: 'The same people played every opener, so the gaps between openers are known better than their means.',
      table: tableOf(openerRows(runs), [
        { key: 'opener', title: 'Opener', kind: 'word', value: ({ people }) => people.job.opener[0] },
        { key: 'peopleRank', title: 'Rank for people', kind: 'number' },
        {
          key: 'people',
          title: 'People',
          kind: 'number',
          value: ({ people }) => figuresOf(people).mean,
          text: ({ people }) => figuresOf(people).mean.toFixed(3),
        },
        { key: 'rank', title: 'Rank for best play', kind: 'number' },
        {
          key: 'optimum',
          title: 'Best play',
          kind: 'number',
          value: ({ optimum }) => figuresOf(optimum).mean,
          text: ({ optimum }) => mean(optimum),
        },
      ]),
    }),
  },
  {
    id: 'my-opener',
    title: 'Is my opener any good?',
    blurb: 'Your first guess beside four famous ones.',
    asksOpener: true,
    experiment: (opener = ['audio']) => ({
      strategies: ['entropy'],
      openers: [
        opener,
        ...KNOWN_OPENERS.filter((word) => word !== opener.join().toLowerCase()).map((word) => [word]),
      ],
    }),
    answer([mine, ...others]) {
      const [best] = ranked(others)
      const beaten = others.filter((run) => beats(mine, run)).length
      return `${settingLabel(mine.job, 'opener')}${alias(mine)} beats ${beaten || 'none'} of ${others.length} famous openers. Starting from it on ${list(mine)}, ${strategyTitle(mine.job)} needs ${mean(mine)} guesses a game. Switching to ${formatOpener(best.job.opener)}${alias(best)}, the best of them, ${change(mine, best)}.`
    },
  },
]

export function questionOf(typed: string): Question {
  const ids = QUESTIONS.map(({ id }) => id)
  return QUESTIONS[ids.indexOf(parseChoice('The question', typed, ids))]
}

/** The question that these jobs were played for, if they are all of its runs and no others. */
export const questionAnswered = (jobs: readonly Job[]): Question | undefined =>
  isWholeQuestion(jobs) ? QUESTIONS.find(({ id }) => id === jobs[0].asked!.question) : undefined

const asAsked = (runs: readonly Run[]): Run[] =>
  runs.toSorted((a, b) => a.job.asked!.place - b.job.asked!.place)

/** The answer to that question, and its table if it has one. */
export const answerOf = (runs: readonly Run[]): string | undefined =>
  questionAnswered(runs.map(({ job }) => job))?.answer(asAsked(runs))
export const sectionsOfAnswer = (runs: readonly Run[]): Section[] =>
  [questionAnswered(runs.map(({ job }) => job))?.section?.(asAsked(runs)) ?? []].flat()
