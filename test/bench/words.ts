import { time, type Bench } from './harness'

function importDwyl(bench: Bench): void {
  const work = 'Importing the 466,000 lines of dwyl, from its zip'
  const dwyl = bench.data('words/dwyl.zip')
  if (!dwyl) return bench.add({ work, ours: 'not timed: the list is not here', must: 'under 2 s' })
  bench.within(work, bench.guesswork('dictionaries', 'add', dwyl, '--name', 'bench', '--replace').seconds, 2)
}

function nineLetters(bench: Bench): void {
  const { seconds, megabytes } = bench.weigh(['run', '--dictionary', 'english', '--length', '9'])
  bench.add({
    work: '`entropy` on the 41,139 nine-letter words of `english`',
    ours: `${time(seconds)}, ${megabytes} MB`,
    must: 'under 30 s and 600 MB',
    holds: seconds < 30 && megabytes < 600,
  })
}

export async function words(bench: Bench): Promise<void> {
  importDwyl(bench)
  nineLetters(bench)
  const top = (words: string): string[] => [
    'run',
    '--answers',
    'everyday',
    '--length',
    '8',
    '--strategy',
    'most-parts',
    '--top',
    words,
  ]
  // Ten times the words are a hundred times the pairs.
  bench.tenfold(
    '`most-parts` on 10,000 words of eight letters',
    ['1000', '10000'].map((words) => bench.weigh(top(words))),
    100,
  )
}
