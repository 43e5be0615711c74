import { poolAfter, type Clue, type Feedback } from '@shared/game/pattern'
import type { Rules } from '@shared/game/rules'
import type { Tree, TreeFile } from '@shared/game/tree'
import type { RankedOpeners, SolvedOpeners } from '@shared/jobs/openers'
import type { FoundTrees, RankedGuess } from '@shared/jobs/optimal'
import { lexiconOf } from '../../engine/kernel/lexicon'
import { WORK_PER_SECOND } from '../../engine/optimal/work'
import { boundOpeners, solveOpener } from '../../engine/optimal/openers'
import type { Effort } from '../../engine/optimal/effort'
import {
  OUT_OF_WORK,
  type Measure,
  type Question,
  type Search,
  type Start,
} from '../../engine/optimal/question'
import { newSearch } from '../../engine/optimal/search'
import type { Context, Task } from './task'

export interface Searching {
  rules: Rules
  start: Start
  /** Only a tree that costs less is of interest. */
  below?: number
}

/** A position that an opener leads to, by the clues that it adds. */
export interface Leaf {
  name: string
  clues: Clue[]
  /** Whether it is to be handed back if it takes long, so that all the workers can share it. */
  divisible: boolean
}

const MEASURING_MEMORY = 160 * 2 ** 20
const WORK_BEFORE_DIVIDING = 0.5 * WORK_PER_SECOND

let last: { key: string; search: Search } | undefined

/** A job's chunks come one after another, so the last search and its memo are kept. */
function searchFor(rules: Rules, { dictionary, memory, report }: Context, start?: Start): Search {
  const key = `${dictionary.hash} ${rules} ${start?.feedback} ${start?.commutative}`
  if (last?.key !== key) last = { key, search: newSearch(dictionary, rules, start, memory) }
  last.search.report = report
  return last.search
}

/** Goes through a list, and has the search report its progress as a share of the whole. */
function* reporting<Item>(items: readonly Item[], search: Search, { report }: Context): Generator<Item> {
  for (const [index, item] of items.entries()) {
    search.report = (share): void => report?.((index + share) / items.length)
    yield item
  }
}

function found(search: Search, question: Question): FoundTrees {
  const solution = search.solve(question)
  if (!solution) return {}
  return { tree: search.treeOf(solution), ...(question.measure && { cost: solution.total }) }
}

export const optimalTasks = {
  /** How many answers are left after each clue. */
  poolSizes({ clues, commutative }: Start, { dictionary }: Context): number[] {
    let pool = dictionary.answers
    return clues.map((clue) => (pool = poolAfter(pool, [clue], commutative)).length)
  },

  rankGuesses: ({ rules, start }: Searching, context: Context): RankedGuess[] =>
    searchFor(rules, context, start).rank(start),

  searchWhole: ({ rules, start, below }: Searching, context: Context): FoundTrees =>
    found(searchFor(rules, context, start), { ...start, below }),

  /** The best tree that starts with one of these guesses. The first of equals wins. */
  searchGuesses(
    { rules, start, below, guesses }: Searching & { guesses: string[] },
    context: Context,
  ): FoundTrees {
    const search = searchFor(rules, context, start)
    let best: { guess?: string; total?: number } = { total: below }
    for (const guess of reporting(guesses, search, context))
      if (best.total !== 0) best = search.solve({ ...start, guess, below: best.total }) ?? best
    return best.guess ? found(search, { ...start, guess: best.guess, below }) : {}
  },

  /** A tree for each leaf but those handed back. With `playsOn`, one that cannot keep to the limit has none to keep to. */
  searchLeaves(input: Searching & { leaves: Leaf[]; playsOn?: boolean }, context: Context): FoundTrees {
    const { rules, start, below, leaves, playsOn } = input
    const search = searchFor(rules, context, start)
    const next: Tree['next'] = {}
    for (const { name, clues, divisible } of reporting(leaves, search, context)) {
      const question = { ...start, below, clues: [...start.clues, ...clues] }
      const work = divisible ? WORK_BEFORE_DIVIDING : Infinity
      let solution = search.solveWithin(work, question)
      if (!solution && playsOn) solution = search.solveWithin(work, { ...question, limit: undefined })
      if (!solution) return {}
      if (solution !== OUT_OF_WORK) next[name] = search.treeOf(solution)
    }
    return { next }
  },

  boundOpeners: (
    { words, measure }: { words: readonly string[]; measure?: Measure },
    { dictionary }: Context,
  ): RankedOpeners => ({
    ranked: boundOpeners(lexiconOf(dictionary), words, measure),
  }),

  solveOpeners(
    { rules, guesses, ...terms }: Omit<Question, 'clues'> & { rules: Rules; guesses: string[] },
    context: Context,
  ): SolvedOpeners {
    const search = searchFor(rules, context)
    const solved = reporting(guesses, search, context).map((guess) =>
      solveOpener(search, context.dictionary, { ...terms, guess }),
    )
    return { solved: solved.filter((each) => each !== undefined).toArray() }
  },

  /** An empty memo makes the answer the same every time. */
  async measureSearch({ rules, start, below }: Searching, { dictionary }: Context): Promise<Effort> {
    const { measureEffort } = await import('../../engine/optimal/effort')
    return measureEffort(newSearch(dictionary, rules, start, MEASURING_MEMORY), {
      ...start,
      below,
    })
  },

  /** With `proving`, each opener need only be held to the best. */
  async measureOpeners(
    { rules, start, words, proving }: Searching & { words: readonly string[]; proving?: boolean },
    { dictionary }: Context,
  ): Promise<Omit<Effort, 'feasible'>> {
    const { narrowTotal, sampleGuesses } = await import('../../engine/optimal/effort')
    const search = newSearch(dictionary, rules, start, MEASURING_MEMORY)
    const ranked = boundOpeners(lexiconOf(dictionary), words, start.measure)
    const below = proving ? narrowTotal(search, { ...start, guess: ranked[0].guess }) : undefined
    return sampleGuesses(search, { ...start, below }, ranked)
  },

  readTextFile: async (path: string): Promise<TreeFile> =>
    (await import('../../files/read')).readTextFile(path),

  async readTree(
    { file, rules, feedback }: { file: TreeFile; rules: Rules; feedback?: Feedback },
    { dictionary }: Context,
  ): Promise<Tree> {
    const { readTree } = await import('../../engine/trees/check')
    return readTree(file, dictionary, rules, feedback)
  },
} satisfies Record<string, Task>
