import { scoreLetters } from '@shared/game/colours'
import { lexiconOf } from '../../src-main/engine/kernel/lexicon'
import { makeDictionary } from '../../src-main/lab/lists/make-dictionary'
import { chatOf } from './chats'
import { NODE, run, type Bench, type RunOptions, type Timed } from './harness'
import { historyOf, RUNS, secondsForAPage } from './history'
import { proven, WORDLE } from './peers'
import { faster, time, times, within, type Row } from './rows'

const SQUARES =
  'export const score = (word, position) => -position.parts(word).reduce((sum, n) => sum + n * n, 0)'

function kernelAgainstPlain(bench: Bench): number {
  const lexicon = lexiconOf(makeDictionary(5, { words: WORDLE.answers, spelling: {} }, WORDLE.guesses))
  const { answers, guesses, kernel, length } = lexicon
  const letters = guesses.map((word) => Uint8Array.from({ length }, (_, i) => lexicon.letter(word, i)))
  const codes = new Int32Array(answers.length)
  function plainly(guess: number): Int32Array {
    for (let k = 0; k < answers.length; k++) codes[k] = scoreLetters(letters[guess], letters[answers[k]])
    return codes
  }
  // One pattern of each guess is added up, so that both must have done the same work.
  const sums = new Set<number>()
  const everyPair = (patternsOf: (guess: number) => ArrayLike<number>) => (): Timed => {
    const start = performance.now()
    sums.add(guesses.reduce((sum, guess) => sum + patternsOf(guess)[guess % answers.length], 0))
    return { seconds: (performance.now() - start) / 1000, output: '' }
  }
  const [plain, simd] = bench.inTurns(
    3,
    everyPair(plainly),
    everyPair((guess) => kernel.patterns(answers, guess)),
  )
  if (sums.size > 1) throw new Error('The kernel and the plain scorer disagree.')
  return plain / simd
}

function twoWorkers(bench: Bench): number {
  const job = (workers: number) => () =>
    bench.command(`run --strategy random --samples 30000 --seed 1 --workers ${workers}`)
  const [one, two] = bench.inTurns(3, job(1), job(2))
  return one / two
}

function startUp(bench: Bench): number {
  const [ours, bare] = bench.inTurns(
    21,
    () => bench.command('score error elder'),
    () => run(NODE, ['-e', '0']),
  )
  return ours - bare
}

/** Ten times the work may take ten times the memory, and `most` times the time. */
const tenfold = (
  work: string,
  most: number,
  weigh: (bench: Bench, share: number) => ReturnType<Bench['weigh']>,
): Row => ({
  table: 'alone',
  work,
  floor: `${most}×, 10×`,
  measure(bench) {
    const [few, many] = [0.1, 1].map((share) => weigh(bench, share))
    const [slower, larger] = [many.seconds / few.seconds, many.megabytes / few.megabytes]
    return { figures: [`${times(slower)}, ${times(larger)}`], met: slower <= most && larger <= 10 }
  },
})

const command = (
  work: string,
  floor: number[],
  args: string | ((bench: Bench) => string[]),
  options?: RunOptions,
): Row =>
  within(
    work,
    floor,
    (bench) => bench.guesswork(typeof args === 'string' ? args : args(bench), options).seconds,
  )

const lookAlikes =
  (...flags: string[]) =>
  (bench: Bench) => {
    const file = bench.list(
      'look-alikes.txt',
      Array.from('bcdefghijklmnopqrstuvwxyz', (letter) => `${letter}aaa`),
    )
    return ['optimal', '--answers', file, ...flags]
  }

export const alone: Row[] = [
  faster('The kernel against the plain scorer', [80], kernelAgainstPlain),
  faster('Two workers against one', [1.7, 1.9], twoWorkers),
  within('`score`, beyond a bare `node`', [0.06], startUp),
  {
    table: 'alone',
    work: '`entropy`, 41,139 nine-letter words',
    floor: '5 s, 400 MB',
    measure(bench) {
      const { seconds, megabytes } = bench.weigh('run --dictionary english --length 9', {
        expect: /"games":41139\b/,
      })
      return { figures: [`${time(seconds)}, ${megabytes} MB`], met: seconds < 5 && megabytes < 400 }
    },
  },
  // Ten times the words are a hundred times the pairs.
  tenfold('Tenfold words: 10,000', 100, (bench, share) =>
    bench.weigh(`run --answers everyday --length 8 --strategy most-parts --top ${10_000 * share}`),
  ),
  tenfold('Tenfold samples: 10,000', 10, (bench, share) =>
    bench.weigh(`run --strategy random --samples ${10_000 * share}`),
  ),
  tenfold('Tenfold saved runs: 10,000', 10, (bench, share) =>
    bench.weigh('runs', { home: historyOf(bench, RUNS * share) }),
  ),
  within('A history page, 10,000 runs', [0.1], secondsForAPage),
  command('`random --exact` from LEAST', [15], 'run --strategy random --exact --opener least'),
  command('`random --exact` against FEAST', [15], 'run --strategy random --exact --target feast'),
  command('25 look-alikes, `--limit 30`', [1], lookAlikes('--limit', '30'), { expect: proven(325) }),
  command('25 look-alikes, `--goal worst`', [1], lookAlikes('--goal', 'worst', '--limit', '30'), {
    expect: /"worst":25\b/,
  }),
  command('1,000 games of Quordle', [3], 'run --variant quordle', { expect: /"games":1000\b/ }),
  command("Mastermind's optimum", [1], 'optimal --variant mastermind', { expect: proven(5625) }),
  command('A script using `parts`', [3, 1], (bench) => [
    'run',
    '--script',
    bench.file('squares.js', SQUARES),
  ]),
  command('`shares`, 200,000 messages', [5], (bench) => ['shares', bench.file('chat.txt', chatOf(50_000))], {
    expect: /"Player 39"/,
  }),
  command("Importing dwyl's 466,000 lines", [2], (bench) => [
    'dictionaries',
    'add',
    bench.data('dwyl.zip'),
    '--name',
    'bench',
    '--replace',
  ]),
]
