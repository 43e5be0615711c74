import { describeStrategy, STRATEGY_NAMES } from '@shared/strategies/registry'
import { time, type Bench } from './harness'

export async function strategies(bench: Bench): Promise<void> {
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
