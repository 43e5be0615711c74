import { capitals, lengthOf } from '../basics/letters'
import { printClue, type Clue } from '../game/pattern'
import {
  branchesOf,
  feedbackOfTree,
  figuresOfTree,
  gamesByAnswer,
  type Branch,
  type Tree,
} from '../game/tree'
import { GOAL_TEXTS } from '../input/goals'
import type { Finished } from '../jobs/kinds'
import type { SearchSetup, TreeJob } from '../jobs/optimal'
import { commandLine } from './command'
import { formatCount, formatOpener, formatPercent, plural } from '../basics/format'
import { guessesSection, type GuessSeries } from './guesses-chart'
import type { CsvRow, Figure, Presentation, Section } from './presentation'
import {
  certaintyOf,
  clueInWords,
  limitOf,
  searchMethod,
  searchTitle,
  searchVerdict,
  winsOf,
} from './search-verdict'
import { settingsFacts, settingsFlags } from './settings'
import { tableOf, type Table } from './table'
import { gameRows, wholeTreeSection } from './tree'

/** The whole tree follows them. */
const LARGEST_SHOWN = 8
const GAMES_SHOWN = 4

/** What to play after each pattern of a tree's first guess. */
export const branchTable = (tree: Tree, most?: number): Table<Branch> =>
  tableOf(
    branchesOf(tree),
    [
      {
        key: 'pattern',
        title: 'If it shows',
        width: `${Math.min(300, Math.max(110, 26 * (lengthOf(tree.guess) + (feedbackOfTree(tree) === 'counts' ? 2 : 0)) + 16))}px`,
        clues: ({ pattern }) => [{ guess: tree.guess, pattern }],
      },
      { key: 'games', title: 'Words', kind: 'number' },
      { key: 'play', title: 'Play', kind: 'word', value: (branch) => branch.tree.guess, width: '24%' },
      { key: 'mean', title: 'Mean', kind: 'number', text: ({ mean }) => mean.toFixed(3) },
      { key: 'worst', title: 'Worst', kind: 'number' },
    ],
    most,
  )

export function describeBranch(tree: Tree): string {
  const { games, mean, worst } = figuresOfTree(tree)
  return `${plural(games, 'word')} left, needing ${mean.toFixed(3)} guesses on average and ${worst} at worst.`
}

/** The figure that a search's goal is about, where that is not the plain mean. */
function goalFigure({ job, setup, tree }: TreeJob, note: string): Figure | undefined {
  if (setup?.weighted)
    return { label: 'Mean by weight', value: job.figures.meanWeighted?.toFixed(4) ?? '–', note }
  if (setup?.goal !== 'wins') return undefined
  const wins = tree && winsOf(tree, setup)
  return {
    label: `Won within ${setup.limit}`,
    value: wins === undefined ? '–' : formatCount(wins),
    note: wins === undefined ? note : `${formatPercent(wins / setup.poolSize)}, ${note}`,
  }
}

function certaintyNote({ job, setup, tree }: TreeJob): string {
  if (job.state !== 'done') return tree ? 'the best so far' : 'no tree yet'
  if (!setup) return 'exact'
  if (setup.goal === 'any') return 'of this tree'
  if (setup.goal === 'wins') return setup.width ? 'a lower bound' : 'proven the most'
  return setup.width ? 'an upper bound' : 'proven the least'
}

/** A search for the least total that is still going has a bound. */
export function treeFigures(found: TreeJob): Figure[] {
  const { job, setup, clues, tree, bound } = found
  const figures = tree && figuresOfTree(tree)
  const note = certaintyNote(found)
  const goal = goalFigure(found, note)
  const mean = {
    label: job.dictionary.weighted ? 'Mean, unweighted' : 'Mean guesses',
    value: figures?.mean.toFixed(4) ?? '–',
    note: goal ? 'of this tree' : note,
  }
  const total = {
    label: 'Total',
    value: figures ? formatCount(figures.total) : '–',
    note: figures && `for ${plural(figures.games, 'answer')}`,
  }
  const finds = setup?.goal === 'worst'
  return [
    ...(goal ? [goal, mean] : [mean, total]),
    bound === undefined
      ? {
          label: 'Worst case',
          value: String(figures?.worst ?? '–'),
          note: finds ? note : 'guesses in one game',
        }
      : { label: 'Bound', value: formatCount(bound), note: 'no total is below this' },
    {
      label: clues.length > 0 ? 'Next guess' : 'Opener',
      value: formatOpener(job.opener.length > 0 ? job.opener : [tree?.guess ?? '–']),
      note: `${job.rules} rules${finds ? '' : `, limit ${job.limit}`}`,
    },
  ]
}

export function treeSeries(
  tree: Tree,
  clues: readonly Clue[],
  limit: number,
): GuessSeries & { title: string } {
  const title = clues.length > 0 ? 'Further guesses per game' : 'Guesses per game'
  return { title, label: 'Games', histogram: figuresOfTree(tree).histogram, limit: limit - clues.length }
}

function sections(tree: Tree, setup: SearchSetup): Section[] {
  const { clues, dictionary } = setup
  const series = treeSeries(tree, clues, limitOf(tree, setup))
  return [
    { ...guessesSection([series], series.title), inBrief: '' },
    { title: `The largest groups after ${capitals(tree.guess)}`, table: branchTable(tree, LARGEST_SHOWN) },
    {
      title: 'Longest games',
      inBrief: '',
      get boards(): Section['boards'] {
        const { worst } = figuresOfTree(tree)
        return gamesByAnswer(tree, dictionary.length)
          .filter(([, game]) => game.length === worst)
          .slice(0, GAMES_SHOWN)
          .map(([answer, game]) => [{ title: capitals(answer), steps: [...clues, ...game] }])
      },
    },
    wholeTreeSection(tree),
  ]
}

const describeFirst = ({ opener }: SearchSetup, tree?: Tree): string =>
  opener.length > 0
    ? `${formatOpener(opener)}, as asked`
    : tree
      ? `${capitals(tree.guess)}, as the search chose`
      : 'any'

export function present({ job, setup, outcome }: Finished<'optimal'>): Presentation {
  const { tree } = outcome
  const { clues, width, goal, weighted } = setup
  return {
    title: searchTitle(job, setup),
    verdict: searchVerdict(setup, { tree, figures: job.figures }),
    figures: tree && treeFigures({ job, setup, clues, tree }),
    settings: {
      ...settingsFacts(setup, goal === 'worst' ? ['opener', 'limit'] : ['opener']),
      [clues.length > 0 ? 'Next guess' : 'Opener']: describeFirst(setup, tree),
      Goal: GOAL_TEXTS[goal ?? 'mean'].label + (weighted ? ' by weight' : ''),
      ...(clues.length > 0 && { Clues: clues.map(clueInWords).join(', ') }),
    },
    sections: tree ? sections(tree, setup) : [],
    method: searchMethod(setup),
    credits: job.dictionary.credits,
    commands: [
      commandLine(['optimal', ...clues.map(printClue)], {
        ...settingsFlags(setup),
        strategy: undefined,
        goal,
        weighted,
        width,
      }),
    ],
  }
}

export const columns = ['word', 'guesses', 'game']

export const rows = ({ outcome: { tree }, setup: { dictionary } }: Finished<'optimal'>): CsvRow[] =>
  tree ? gameRows(tree, dictionary.length) : []

export function fields({ setup, outcome: { tree } }: Finished<'optimal'>): Record<string, unknown> {
  const { goal = 'mean', weighted = false, clues, width = null, poolSize } = setup
  const certainty = certaintyOf(setup, { tree })
  const wins = tree && goal === 'wins' ? winsOf(tree, setup) : undefined
  return {
    goal,
    weighted,
    feasible: tree !== undefined && (wins ?? poolSize) === poolSize,
    proven: certainty === 'proven' || certainty === 'impossible',
    certainty,
    opener: setup.opener.join(',') || (tree?.guess ?? null),
    clues,
    width,
    ...(wins !== undefined && { wins }),
    ...(goal === 'worst' && { worst: limitOf(tree, setup), limit: limitOf(tree, setup) }),
  }
}
