import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadBuiltIn } from '../../src-main/words/built-in'
import { median, time, type Bench, type Timed } from './harness'

/** These are mostly start-up, which varies far more than computing does. */
const TURNS = 21

/** The median seconds of each process. They take turns, so that a slow spell of the machine falls on all. */
function inTurns(...processes: (() => Timed | undefined)[]): (number | undefined)[] {
  const turns = Array.from({ length: TURNS }, () => processes.map((run) => run()?.seconds))
  return processes.map((_, k) => turns[0][k] && median(turns.map((turn) => turn[k]!)))
}

async function greedyRun(bench: Bench): Promise<void> {
  const folder = bench.peer('SELBY')
  const [answers, guesses] = await Promise.all(
    (['answers', 'guesses'] as const).map(async (side) => {
      const { words } = await loadBuiltIn('wordle', side, 5)
      writeFileSync(join(bench.scratch, side), `${words.join('\n')}\n`)
      return join(bench.scratch, side)
    }),
  )
  const args = ['-a', guesses, '-h', answers, '-n1', '-w', 'salet']
  const [ours, seconds] = inTurns(
    () => bench.guesswork('run', '--opener', 'salet'),
    () => (folder ? bench.process(join(folder, 'wordle'), args, { cwd: bench.scratch }) : undefined),
  )
  bench.race('`run --opener salet`', ours!, { name: 'alex1770/wordle `-n1`', seconds }, 1.7)
}

function hybridFromSlate(bench: Bench): void {
  // The peer knows only the answers, and `hybrid` plays nothing else.
  const answers = bench.data('words/wordle-original-answers.txt')
  const lists = answers ? ['--answers', answers] : []
  const folder = bench.peer('FKODOM')
  const [ours, seconds] = inTurns(
    () => bench.guesswork('run', '--strategy', 'hybrid', '--opener', 'slate', ...lists),
    () => (folder ? bench.python(folder, 'bin/benchmark_solver.py', '--first-guess', 'slate') : undefined),
  )
  const work = `\`run --strategy hybrid --opener slate\`${answers ? ', original answers' : ''}`
  bench.race(work, ours!, { name: 'fkodom/wordle', seconds }, 4)
}

export async function commands(bench: Bench): Promise<void> {
  const usual = bench.repeats
  bench.repeats = 1
  const [startUp] = inTurns(() => bench.guesswork('score', 'error', 'elder'))
  bench.add({ work: '`score error elder`: start-up alone', ours: time(startUp!), must: '' })
  await greedyRun(bench)
  hybridFromSlate(bench)
  bench.repeats = usual
}
