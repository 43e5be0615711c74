import type { Bench } from './harness'

export async function words(bench: Bench): Promise<void> {
  const work = 'Importing the 466,000 lines of dwyl, from its zip'
  const dwyl = bench.data('words/dwyl.zip')
  if (!dwyl) return bench.add({ work, ours: 'not timed: the list is not here', must: 'under 2 s' })
  bench.within(work, bench.guesswork('dictionaries', 'add', dwyl, '--name', 'bench', '--replace').seconds, 2)
}
