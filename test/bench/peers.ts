import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadBuiltIn } from '../../src-main/words/built-in'
import { median, Missing, run, type Bench, type Timed } from './harness'
import { time, times, type Measured, type Row } from './rows'

/** The quickest commands are mostly start-up, which varies far more than computing does. */
const TURNS = 9
const MONKEY_GAMES = 100

export const WORDLE = {
  answers: (await loadBuiltIn('wordle', 'answers', 5)).words,
  guesses: (await loadBuiltIn('wordle', 'guesses', 5)).words,
}

type Peer = (bench: Bench, args: string[], expect?: RegExp) => Timed

function folderOf(peer: string): string {
  const folder = process.env[`GUESSWORK_PEER_${peer}`]
  if (!folder) throw new Missing('no peer')
  return folder
}

const selby: Peer = (bench, args, expect) =>
  run(join(folderOf('SELBY'), 'wordle'), args, { cwd: bench.scratch, expect })

const selbyOnWordle: Peer = (bench, args, expect) => {
  const { answers, guesses } = WORDLE
  const lists = bench.once('lists', () => [
    '-h',
    bench.list('hidden', answers),
    '-a',
    bench.list('all', [...answers, ...guesses]),
  ])
  return selby(bench, [...lists, ...args], expect)
}

function python(peer: string, args: string[]): Timed {
  const cwd = folderOf(peer)
  return run(process.env.GUESSWORK_PEER_PYTHON ?? 'python3', args, { cwd, env: { PYTHONPATH: cwd } })
}

const fkodom = (...args: string[]): Timed => python('FKODOM', ['bin/benchmark_solver.py', ...args])
const monkey = (...args: string[]): Timed =>
  python('FMWM', ['fmwm.py', '-n', '-r', '0', '-t', 'feast', ...args])

/** The peer's seconds from CRANE. Many rows rest on it, so it is always a median. */
export const unitOf = (bench: Bench): number =>
  bench.once('unit', () => median([1, 2, 3].map(() => selbyOnWordle(bench, ['-w', 'crane'], /7907/).seconds)))

/** Nothing, where the peer is not here. */
export function ifPresent<Value>(measure: () => Value): Value | undefined {
  try {
    return measure()
  } catch (error) {
    if (error instanceof Missing) return undefined
    throw error
  }
}

/** `seconds` gives ours and the peer's. */
const race = (
  work: string,
  [must, aim]: number[],
  seconds: (bench: Bench) => [number, number?] | number[],
): Row => ({
  table: 'peers',
  work,
  floor: must ? `${must}/${aim}×` : '',
  measure(bench): Measured {
    const [ours, theirs] = seconds(bench)
    if (!theirs) return { figures: [time(ours), 'absent: see the plain scorer'] }
    return {
      figures: [time(ours), time(theirs), times(theirs / ours)],
      met: must ? theirs / ours >= must : undefined,
    }
  },
})

const inTurns = (bench: Bench, turns: number, ours: () => Timed, theirs: () => Timed): number[] =>
  ifPresent(() => bench.inTurns(turns, ours, theirs)) ?? bench.inTurns(turns, ours)

/** Matches the JSON of a proof with this total. */
export const proven = (total: number): RegExp =>
  new RegExp(`^(?=.*"total":${total}\\b)(?=.*"proven":true)`, 's')

const fromSalet = (bench: Bench, total: number, ours: string, theirs: string[]): number[] =>
  inTurns(
    bench,
    5,
    () => bench.command(ours, { expect: proven(total) }),
    () => selbyOnWordle(bench, [...theirs, '-w', 'salet'], new RegExp(`${total}`)),
  )

/** The peer would take from an hour to days, so it does one piece. Only its work is scaled: it starts once. */
const scaled = (bench: Bench, start: () => Timed, piece: () => Timed, pieces: number): number | undefined =>
  ifPresent(() => {
    const [starting, whole] = [start, piece].map((work) => bench.timed(work).seconds)
    return starting + (whole - starting) * pieces
  })

const original = (bench: Bench, side: string): string[] => [
  `--${side}`,
  bench.data(`wordle-original-${side}.txt`),
]

export const peers: Row[] = [
  race('`run --opener salet`', [3, 6], (bench) =>
    inTurns(
      bench,
      TURNS,
      () => bench.command('run --opener salet'),
      () => selbyOnWordle(bench, ['-n1', '-w', 'salet']),
    ),
  ),
  // The peer knows only the answers, and `hybrid` plays nothing else.
  race('`hybrid` from SLATE (fkodom)', [5, 10], (bench) =>
    inTurns(
      bench,
      TURNS,
      () =>
        bench.command(['run', '--strategy', 'hybrid', '--opener', 'slate', ...original(bench, 'answers')]),
      () => fkodom('--first-guess', 'slate'),
    ),
  ),
  race('`optimal --opener salet`', [6, 20], (bench) => fromSalet(bench, 7897, 'optimal --opener salet', [])),
  race('`optimal --opener salet --rules hard`', [8, 20], (bench) =>
    fromSalet(bench, 8099, 'optimal --opener salet --rules hard', ['-H']),
  ),
  race('`optimal --opener crane`', [20, 40], (bench) => [
    bench.inTurns(5, () => bench.command('optimal --opener crane', { expect: proven(7907) }))[0],
    ifPresent(() => unitOf(bench)),
  ]),
  race('The proof on google-10k', [40, 100], (bench) => {
    const file = bench.list(
      'google',
      readFileSync(bench.data('google-10k.txt'), 'utf8').match(/^[a-z]{5}$/gm)!,
    )
    return [
      bench.inTurns(5, () => bench.command(['optimal', '--answers', file], { expect: proven(4458) }))[0],
      ifPresent(() => bench.timed(() => selby(bench, ['-h', file, '-a', file], /4458/)).seconds),
    ]
  }),
  race('`openers --strategy hybrid` (fkodom, scaled)', [], (bench) => {
    const lists = [...original(bench, 'answers'), ...original(bench, 'guesses')]
    const { seconds, output } = bench.guesswork(['openers', '--strategy', 'hybrid', ...lists])
    const { length } = JSON.parse(output).openers
    return [
      seconds,
      scaled(
        bench,
        () => fkodom('--help'),
        () => fkodom('--first-guess', 'slate'),
        length,
      ),
    ]
  }),
  race('`random`, 400 samples (fmwm, scaled)', [], (bench) => {
    const { seconds, output } = bench.guesswork('run --strategy random --samples 400')
    const pieces = JSON.parse(output).runs[0].games / MONKEY_GAMES
    return [
      seconds,
      scaled(
        bench,
        () => monkey('-x', '1'),
        () => monkey('-x', `${1 + MONKEY_GAMES}`),
        pieces,
      ),
    ]
  }),
  race('`magic` (fmwm, scaled)', [], (bench) => {
    const { seconds, output } = bench.guesswork('magic')
    const { length } = Object.keys(JSON.parse(output).counts)
    return [
      seconds,
      scaled(
        bench,
        () => monkey('-x', '1'),
        () => monkey('-m', '1'),
        length,
      ),
    ]
  }),
]
