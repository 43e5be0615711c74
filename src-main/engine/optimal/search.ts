import type { Dictionary } from '@shared/dictionary/dictionary'
import { printClue, type Feedback } from '@shared/game/pattern'
import type { Rules } from '@shared/game/rules'
import type { Tree } from '@shared/game/tree'
import { InputError } from '@shared/basics/input-error'
import type { RankedGuess } from '@shared/jobs/optimal'
import { lexiconOf } from '../kernel/lexicon'
import { AnyOrderSearch } from './any-order'
import { Machine } from './machine'
import { MEASURES, OUT_OF_WORK, type Question, type Search, type Solution, type Start } from './question'
import { WORK_PER_SECOND } from './work'

const MEGABYTE = 2 ** 20

/** What the tables of patterns can take at most. The rest of the budget is for the memos. */
const TABLE_MEMORY = 128 * MEGABYTE
const SMALLEST_MEMO = 1024
const LARGEST_MEMO = 256 * MEGABYTE
/** Merely reserving more has V8 collect all its garbage twice, which is a tenth of a short search. */
const FIRST_MEMO = 8 * MEGABYTE
const WORK_ON_FIRST_MEMO = 0.6 * WORK_PER_SECOND
const IMPOSSIBLE = 500_000_000

/** The search in WebAssembly, for games that only the answer itself wins. */
export class OptimalSearch implements Search {
  report?: (share: number) => void
  poolSize = 0
  private machine: Machine
  private enlarged?: () => Machine
  private earlierWork = 0
  private asked = ''
  private started = ''

  constructor(
    private readonly dictionary: Dictionary,
    rules: Rules,
    memory = Infinity,
    feedback?: Feedback,
  ) {
    const memo = Math.min(LARGEST_MEMO, Math.max(SMALLEST_MEMO, 0.8 * (memory - TABLE_MEMORY)))
    const machine = (bytes: number): Machine =>
      new Machine(dictionary, rules, bytes, (share) => this.report?.(share), feedback)
    this.machine = machine(Math.min(memo, FIRST_MEMO))
    if (memo > FIRST_MEMO) this.enlarged = (): Machine => machine(memo)
  }

  get work(): number {
    return this.earlierWork + this.machine.exports.workDone()
  }

  private moveTo({ clues, limit, width = 0, measure = 'total', guess }: Question): void {
    const written = clues.map(printClue).join(' ')
    const name = `${written} ${limit} ${width} ${measure}`
    // The larger memo starts empty, so it waits while a question is asked again.
    if (this.enlarged && this.work > WORK_ON_FIRST_MEMO && this.asked !== name + guess) {
      this.earlierWork = this.work
      this.machine = this.enlarged()
      this.enlarged = undefined
      this.started = ''
    }
    this.asked = name + guess
    if (name === this.started) return
    this.started = ''
    this.machine.exports.begin(
      limit === undefined ? IMPOSSIBLE : limit - clues.length,
      width,
      MEASURES.indexOf(measure),
    )
    this.poolSize = this.dictionary.answers.length
    for (const clue of clues) this.poolSize = this.machine.addClue(clue)
    if (this.poolSize === 0) throw new InputError(`No answer fits ${written}. Check the colours.`, 'clues')
    this.started = name
  }

  solve(question: Question): Solution | undefined {
    return this.solveWithin(Infinity, question) as Solution | undefined
  }

  solveWithin(work: number, question: Question): Solution | undefined | typeof OUT_OF_WORK {
    this.moveTo(question)
    const { exports, words } = this.machine
    const { guess, below = Infinity } = question
    exports.allowWork(work)
    const total = guess === undefined ? exports.solve(below) : exports.solveWith(words.indexOf(guess), below)
    if (exports.outOfWork()) return OUT_OF_WORK
    if (total === Infinity) return undefined
    const { poolSize } = this
    const mean = total / (question.measure === 'weight' ? exports.poolWeight() : poolSize)
    return { guess: guess ?? words[exports.choice()], total, poolSize, mean }
  }

  tree(question: Question): Tree | undefined {
    const solution = this.solve(question)
    return solution && this.treeOf(solution)
  }

  treeOf({ guess }: Solution): Tree {
    const { report } = this
    this.report = undefined
    const tree = this.machine.tree(guess)
    this.report = report
    return tree
  }

  rank(start: Start): RankedGuess[] {
    this.moveTo(start)
    this.machine.exports.allowWork(Infinity)
    return this.machine.rank().slice(0, start.width)
  }
}

export const newSearch = (
  dictionary: Dictionary,
  rules: Rules,
  { feedback, commutative }: Pick<Start, 'feedback' | 'commutative'> = {},
  memory?: number,
): Search =>
  commutative
    ? new AnyOrderSearch(lexiconOf(dictionary, feedback, true), rules)
    : new OptimalSearch(dictionary, rules, memory, feedback)
