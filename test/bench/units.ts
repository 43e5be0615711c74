import { readFileSync } from 'node:fs'
import type { Bench } from './harness'
import { ifPresent, proven, unitOf, WORDLE } from './peers'
import { rounded, time, type Row } from './rows'

/** With `--brief`, a command is stopped at this many times its floor. */
const PATIENCE = 1.3

const inUnits = (
  work: string,
  [must, aim]: number[],
  args: string | ((bench: Bench) => string[]),
  expect: RegExp,
): Row => ({
  table: 'units',
  work,
  floor: `${must}/${aim}`,
  measure(bench) {
    const unit = ifPresent(() => unitOf(bench))
    const most = unit ? PATIENCE * must * unit : 3600
    const { seconds } = bench.guesswork(typeof args === 'string' ? args : args(bench), { expect, most })
    if (!unit) return { figures: [time(seconds)] }
    return { figures: [time(seconds), rounded(seconds / unit)], met: seconds <= must * unit }
  },
})

function withUsedAnswers(bench: Bench): string[] {
  bench.command(['calendar', 'add', bench.data('past-answers.json')])
  return ['optimal', '--dictionary', 'daily-2026-08-22', '--weighted']
}

const forecast = (bench: Bench): string[] => [
  'forecast',
  '--targets-from',
  bench.list('some.txt', WORDLE.answers.filter((_, k) => k % 5 === 0).slice(0, 400)),
]

/** The reference's first example, which plays the pool's first word. */
function program(bench: Bench): string[] {
  const [, source] = /^```js\n(.*?)^```/ms.exec(readFileSync('docs/reference/programs.md', 'utf8'))!
  return ['run', '--program', `node "${bench.file('first.mjs', source)}"`]
}

const later = (bench: Bench): string[] => [
  'optimal',
  ...['answers', 'guesses'].flatMap((side) => [`--${side}`, bench.data(`wordle-2023-${side}.txt`)]),
]

const ENTROPY = 'openers --strategy entropy'
const RANKED = /"openers":\[\{/
const PROVEN = /"proven":true/

export const units: Row[] = [
  inUnits('`review salet mummy round`', [0.1, 0.04], 'review salet mummy round', /"luck"/),
  inUnits('That review on `daily`', [0.1, 0.04], 'review --dictionary daily salet mummy round', /"luck"/),
  inUnits("`run --program`, playing the pool's first word", [0.15, 0.06], program, /"total":10037\b/),
  inUnits('`forecast`, 400 words, 1,000 games each', [0.4, 0.1], forecast, /"samples":1000\b/),
  inUnits(`\`${ENTROPY}\``, [0.5, 0.2], ENTROPY, PROVEN),
  inUnits('Pairs under `entropy`', [1.2, 0.5], `${ENTROPY} --words 2`, RANKED),
  inUnits('Triples under `entropy`', [3, 1], `${ENTROPY} --words 3`, RANKED),
  inUnits('The full proof on `wordle`', [1.8, 0.7], 'optimal', proven(7897)),
  inUnits('The full proof on `wordle-2023`', [10, 4], later, proven(11_219)),
  inUnits(
    'The ten best openers, proven',
    [2.5, 1],
    'openers --strategy optimal --among guesses --best 10',
    /^(?=.*"word":"salet")(?=.*"proven":true)/s,
  ),
  inUnits('`optimal --goal worst`', [3.5, 1], 'optimal --goal worst', /"worst":5\b/),
  inUnits("Bulls and Cows' proof", [0.5, 0.1], 'optimal --variant bulls-and-cows', proven(26_274)),
  inUnits(
    "Counting Absurdle's shortest wins",
    [30, 6],
    'optimal --variant absurdle --count',
    /"ways":9579\b/,
  ),
  // A proof leaves no gap, which meets the aim too.
  inUnits("Today's best opener, proven", [30, 30], 'optimal --dictionary daily --weighted', PROVEN),
  inUnits("Today's, after 1,890 used answers", [30, 30], withUsedAnswers, PROVEN),
  inUnits("Nerdle's proof", [40, 6], 'optimal --variant nerdle', PROVEN),
]
