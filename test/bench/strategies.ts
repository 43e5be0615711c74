import { describeStrategy, STRATEGY_NAMES } from '@shared/strategies/registry'
import { time, type Bench } from './harness'

function hybridFromSlate(bench: Bench): void {
  // The peer knows only the answers, and `hybrid` plays nothing else.
  const answers = bench.data('words/wordle-original-answers.txt')
  const lists = answers ? ['--answers', answers] : []
  const ours = bench.guesswork('run', '--strategy', 'hybrid', '--opener', 'slate', ...lists).seconds
  const folder = bench.peer('FKODOM')
  const seconds = folder
    ? bench.python(folder, 'bin/benchmark_solver.py', '--first-guess', 'slate').seconds
    : undefined
  const work = `\`run --strategy hybrid --opener slate\`${lists.length > 0 ? ', original answers' : ''}`
  bench.race(work, ours, { name: 'fkodom/wordle', seconds }, 4)
}

export async function strategies(bench: Bench): Promise<void> {
  hybridFromSlate(bench)
  for (const name of STRATEGY_NAMES) {
    const { family, needsWeights, random } = describeStrategy(name)
    if (family === 'searched') continue
    const dictionary = needsWeights ? 'everyday' : 'wordle'
    const { seconds, output } = bench.guesswork(
      'run',
      '--strategy',
      name,
      '--dictionary',
      dictionary,
      '--seed',
      '1',
    )
    const [run] = JSON.parse(output).runs
    bench.add({
      work: `\`${name}\` on \`${dictionary}\`, ${run.games.toLocaleString('en')} games`,
      ours: time(seconds),
      result: `${Number(((run.seconds / run.games) * 1e6).toPrecision(2))} µs a game`,
      ...(random === 'none' ? { must: 'under 1 s', holds: seconds < 1 } : { must: '' }),
    })
  }
}
