import type { Advance } from '@shared/jobs/job'
import type { ChunkOf } from '@shared/jobs/kinds'
import { playOf } from '@shared/jobs/settings'
import type { Firsts, ShortestSetup, Wins } from '@shared/jobs/shortest'
import { formatCount, plural } from '@shared/basics/format'
import { shortestHeadline } from '@shared/present/shortest'
import { sum } from '@shared/statistics/intervals'
import type { ShortestQuestion } from '../../worker/tasks/shortest'
import type { Chunk, PlanOf } from '../jobs/plan'

const FIRSTS = 'first guesses'
/** Up to this many guesses are searched in one piece. */
const QUICK = 3
const SECONDS_PER_PAIR = 2e-9
const PAIRS_PER_CHUNK = 2e8

/** An adversary keeps about a fifth of a large pool. */
const pairsPerFirst = ({ poolSize, dictionary }: ShortestSetup): number => (poolSize / 5) * dictionary.guesses

/** Asks for a win in one guess, then in two, and so on. The line is the first in order, whichever chunk ends first. */
class ShortestPlan implements PlanOf<'shortest'> {
  private readonly question: ShortestQuestion
  private firsts?: Firsts
  /** After the opener. There is no win in fewer. */
  private guesses = 1
  private results: (Wins | undefined)[] = []

  constructor(private readonly setup: ShortestSetup) {
    const { clues, count, width } = setup
    this.question = { play: playOf(setup), clues, count, width }
  }

  *wanted(): Iterable<Chunk<ChunkOf<'shortest'>>> {
    const { question, guesses, setup, results } = this
    if (setup.clues.length + setup.opener.length + guesses > setup.limit && guesses > 1) return
    if (guesses > QUICK && !this.firsts) return yield { key: FIRSTS, task: 'firstReplies', input: question }
    for (const [k, firsts] of this.slices().entries()) {
      if (!results[k])
        yield {
          key: `${guesses} guesses, piece ${k}`,
          task: 'winsIn',
          input: { ...question, guesses, firsts },
        }
      else if (results[k].line && !setup.count) return
    }
  }

  absorb(key: string, result: ChunkOf<'shortest'>): void {
    if (Array.isArray(result)) return void (this.firsts = result)
    this.results[Number(key.split(' ').at(-1))] = result
    if (this.slices().some((_, k) => this.results[k]?.ways !== 0)) return
    this.guesses++
    this.results = []
  }

  advance(): Advance {
    const { setup, results } = this
    const guesses = plural(setup.opener.length + this.guesses, 'guess', 'guesses')
    const ways = sum(results.map((each) => each?.ways ?? 0).filter(Boolean))
    const sizes = this.slices().map((firsts) => firsts?.length ?? setup.dictionary.guesses)
    return {
      done: sum(sizes.filter((_, k) => results[k])),
      total: sum(sizes),
      unit: FIRSTS,
      step: `${this.guesses}`,
      atLeast: ways === 0,
      note: ways > 0 ? `${formatCount(ways)} wins in ${guesses} so far` : `looking for a win in ${guesses}`,
    }
  }

  finish(): ReturnType<PlanOf<'shortest'>['finish']> {
    const { setup, results } = this
    const found = results.find((each) => each?.line)?.line
    const line = found && setup.clues.length + found.length <= setup.limit ? found : undefined
    const outcome = { line, ...(setup.count && { ways: line ? sum(results.map((each) => each!.ways)) : 0 }) }
    return { summary: { headline: shortestHeadline(setup, outcome), figures: {} }, outcome }
  }

  private slices(): (Firsts | undefined)[] {
    const { firsts, guesses, setup } = this
    if (guesses <= QUICK || !firsts) return [undefined]
    const size = guesses === QUICK + 1 ? Math.ceil(PAIRS_PER_CHUNK / pairsPerFirst(setup)) : 1
    return Array.from({ length: Math.ceil(firsts.length / size) }, (_, k) =>
      firsts.slice(k * size, (k + 1) * size),
    )
  }
}

export const plan = (setup: ShortestSetup): PlanOf<'shortest'> => new ShortestPlan(setup)

/** Only the time to settle four guesses. Each one more multiplies it, and how many are needed is not known. */
export function estimateSeconds(setup: ShortestSetup): number {
  const { poolSize, dictionary, width = Infinity, count, feedback } = setup
  const table = poolSize * dictionary.guesses * 10
  const firsts = Math.min(width, count || feedback ? dictionary.guesses * 0.6 : 100)
  return (table + firsts * pairsPerFirst(setup)) * SECONDS_PER_PAIR
}
