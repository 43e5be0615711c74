import { examples } from '../manual'
import type { Bench } from './harness'
import { ifPresent, proven, unitOf, WORDLE } from './peers'
import { rounded, time, type Row } from './rows'

/** With `--brief`, a command is stopped at this many times its floor. */
const PATIENCE = 1.5
const GAP = { most: 0.05, units: 30 }

type Args = string | ((bench: Bench) => string[])

function timeInUnits(bench: Bench, args: Args, must: number, expect?: RegExp) {
  const unit = ifPresent(() => unitOf(bench))
  const most = unit ? PATIENCE * must * unit : 3600
  const { seconds, output } = bench.guesswork(typeof args === 'string' ? args : args(bench), { expect, most })
  const figures = [time(seconds), unit ? rounded(seconds / unit) : '']
  return { figures, met: unit ? seconds <= must * unit : undefined, output }
}

const inUnits = (work: string, [must, aim]: number[], args: Args, expect: RegExp): Row => ({
  table: 'units',
  work,
  floor: `${must}/${aim}`,
  measure: (bench) => timeInUnits(bench, args, must, expect),
})

/** Its floor is a gap between the best tree and a proven bound, and its aim a proof. */
const todaysOpener = (work: string, args: Args): Row => ({
  table: 'units',
  work,
  floor: `${GAP.units}, gap ${GAP.most}/0`,
  measure(bench) {
    const { figures, met, output } = timeInUnits(bench, args, GAP.units)
    const { proven, meanWeighted, lowerBound } = JSON.parse(output)
    const gap = proven ? 0 : meanWeighted - lowerBound
    return { figures: [figures[0], `${figures[1]}, gap ${rounded(gap, 2)}`], met: met && gap < GAP.most }
  },
})

const TODAY = 'optimal --dictionary daily --weighted'

function withUsedAnswers(bench: Bench): string[] {
  throw new Error(`${TODAY} ${bench.scratch}`)
}

const forecast = (bench: Bench): string[] => [
  'forecast',
  '--targets-from',
  bench.list('some.txt', WORDLE.answers.filter((_, k) => k % 5 === 0).slice(0, 400)),
]

const program = (bench: Bench): string[] => [
  'run',
  '--program',
  `node "${bench.file('first.mjs', examples('programs.md', 'js')[0])}"`,
]

const later = (bench: Bench): string[] => [
  'optimal',
  ...['answers', 'guesses'].flatMap((side) => [`--${side}`, bench.data(`wordle-2023-${side}.txt`)]),
]

const PAIRS = 'openers --strategy entropy --words'

export const units: Row[] = [
  inUnits('`review salet mummy round`', [0.1, 0.04], 'review salet mummy round', /"luck"/),
  inUnits('The same on `daily`', [0.1, 0.04], 'review --dictionary daily salet mummy round', /"luck"/),
  inUnits('`run --program`, first word', [0.15, 0.06], program, /"total":10037\b/),
  inUnits('`forecast`, 400 words', [0.4, 0.1], forecast, /"samples":1000\b/),
  inUnits('`openers --strategy entropy`', [0.5, 0.2], 'openers --strategy entropy', /"proven":true/),
  inUnits('Its pairs', [1.2, 0.5], `${PAIRS} 2`, /"openers":\[\{/),
  inUnits('Its triples', [3, 1], `${PAIRS} 3`, /"openers":\[\{/),
  inUnits('`optimal`: 7,897', [1.8, 0.7], 'optimal', proven(7897)),
  inUnits('On `wordle-2023`: 11,219', [10, 4], later, proven(11_219)),
  inUnits(
    'The ten best openers',
    [2.5, 1],
    'openers --strategy optimal --among guesses --best 10',
    /^(?=.*"word":"salet")(?=.*"proven":true)/s,
  ),
  inUnits('`optimal --goal worst`', [3.5, 1], 'optimal --goal worst', /"worst":5\b/),
  inUnits('Bulls and Cows', [0.5, 0.1], 'optimal --variant bulls-and-cows', proven(26_274)),
  inUnits("Absurdle's 9,388 wins", [30, 6], 'optimal --variant absurdle --count', /"ways":9388\b/),
  todaysOpener("Today's best opener", TODAY),
  todaysOpener('With used answers', withUsedAnswers),
  inUnits('Nerdle', [40, 6], 'optimal --variant nerdle', proven()),
]
