import { join } from 'node:path'
import { historyQuerySchema, type HistoryQueryInput } from '@shared/jobs/history'
import { Store } from '../../src-main/store/store'
import type { Bench } from './harness'

const RUNS = 10_000
const STRATEGIES = ['entropy', 'hybrid', 'max-frequency', 'letter-sum', 'sacrifice']

const PAGES: Record<string, HistoryQueryInput> = {
  'the newest': {},
  'the last by mean': { sort: 'mean', page: RUNS / 50 },
  'searched, filtered and sorted by name': { search: 'wordle copy 7', strategy: 'hybrid', sort: 'name' },
  'searched for what all have': { search: 'wordle', sort: 'name', page: 100 },
}

/** A page as the History screen asks for it: its rows, their count, and what there is to filter by. */
export async function history(bench: Bench): Promise<void> {
  const { runs } = JSON.parse(
    bench.guesswork('run', ...STRATEGIES.flatMap((name) => ['--strategy', name])).output,
  )
  const source = new Store(join(bench.scratch, 'home'))
  const real = runs.map(({ id }) => ({
    ...source.jobs.get(id),
    setup: source.jobs.read(id).setup,
    outcome: source.jobs.read(id).outcome,
    chunks: [],
  }))
  const dictionary = source.dictionaries.get(real[0].dictionary.hash)
  source.close()

  // Copies of real runs, each with all its words, so that the file is as large as a real one.
  const home = join(bench.scratch, 'history')
  const copies = Array.from({ length: RUNS }, (_, i) => ({
    ...real[i % real.length],
    name: `Copy ${i}`,
    experiment: i,
  }))
  const listings = Object.entries({ 'short-history': RUNS / 10, history: RUNS }).map(([folder, count]) => {
    const filling = new Store(join(bench.scratch, folder))
    filling.history.insert(copies.slice(0, count), [dictionary])
    filling.close()
    return bench.weigh(['runs'], folder)
  })
  bench.tenfold('`runs`, listing all of 10,000', listings)

  for (const [which, query] of Object.entries(PAGES)) {
    // Opened afresh each time, so that SQLite's own cache is cold.
    const seconds = await bench.measure(() => {
      const store = new Store(home)
      const { jobs } = store.history.page(historyQuerySchema.parse(query))
      if (jobs.length === 0 || store.history.facets().strategies.length === 0)
        throw new Error('The page is empty.')
      store.close()
    })
    bench.within(`A history page among 10,000 runs: ${which}`, seconds, 0.1)
  }
}
