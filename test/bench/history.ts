import { join } from 'node:path'
import { historyQuerySchema, type HistoryQueryInput } from '@shared/jobs/history'
import { Store } from '../../src-main/store/store'
import { median, secondsOf, type Bench } from './harness'

export const RUNS = 10_000
const STRATEGIES = ['entropy', 'hybrid', 'max-frequency', 'letter-sum', 'sacrifice']

const PAGES: HistoryQueryInput[] = [
  {},
  { sort: 'mean', page: RUNS / 50 },
  { search: 'wordle copy 7', strategy: 'hybrid', sort: 'name' },
  { search: 'wordle', sort: 'name', page: 100 },
]

/** Names a data folder with copies of real runs, each with all its words, so that the file is as large as a real one. */
export const historyOf = (bench: Bench, count: number): string =>
  bench.once(`${count} runs`, () => {
    const { runs } = JSON.parse(
      bench.command(['run', ...STRATEGIES.flatMap((name) => ['--strategy', name])]).output,
    )
    const source = new Store(join(bench.scratch, 'home'))
    const real = runs.map(({ id }) => {
      const { job, setup, outcome } = source.jobs.read(id)
      return { ...job, setup, outcome, chunks: [] }
    })
    const dictionary = source.dictionaries.get(real[0].dictionary.hash)
    source.close()

    const copies = Array.from({ length: count }, (_, i) => ({
      ...real[i % real.length],
      name: `Copy ${i}`,
      experiment: i,
    }))
    const filling = new Store(join(bench.scratch, `history-${count}`))
    filling.history.insert(copies, [dictionary])
    filling.close()
    return `history-${count}`
  })

/** The slowest of some pages, as the History screen asks for them: their rows, and what there is to filter by. */
export async function secondsForAPage(bench: Bench): Promise<number> {
  const home = join(bench.scratch, historyOf(bench, RUNS))
  function read(query: HistoryQueryInput): void {
    // Opened afresh each time, so that SQLite's own cache is cold.
    const store = new Store(home)
    const { jobs } = store.history.page(historyQuerySchema.parse(query))
    if (jobs.length === 0 || store.history.facets().strategies.length === 0)
      throw new Error('The page is empty.')
    store.close()
  }
  let slowest = 0
  for (const query of PAGES) {
    const seconds: number[] = []
    while (seconds.length < 3) seconds.push(await secondsOf(() => read(query)))
    slowest = Math.max(slowest, median(seconds))
  }
  return slowest
}
