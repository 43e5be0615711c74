import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { dateOfPuzzle, dayOf, today } from '@shared/calendar/day'
import { knowing, pastOf } from '@shared/calendar/used'
import { commandLine, words } from '../command'

const answers = Array.from({ length: 400 }, (_, k) => `w${1000 + k}`)
const dictionary = {
  hash: '',
  length: 5,
  answers,
  guesses: answers,
  weights: answers.map(() => 1),
  spelling: {},
}
const daysOf = (picks) => picks.map((word, puzzle) => dayOf(dateOfPuzzle(puzzle), answers[word]))
const weightsOn = (puzzle, picks) => knowing(dictionary, pastOf(daysOf(picks), dateOfPuzzle(puzzle))).weights

test('a used answer keeps some weight, more with age, and more once the editor has repeated', () => {
  const fresh = [...Array(200).keys()]
  const [never, often] = [fresh, fresh.map((word) => (word > 150 && word % 3 === 0 ? word - 150 : word))].map(
    (picks) => weightsOn(200, picks),
  )
  expect(never[399]).toBe(1)
  expect(never[199]).toBeGreaterThan(0)
  expect(never[1]).toBeGreaterThan(never[199])
  expect(never[1]).toBeLessThan(0.01)
  expect(often[1]).toBeGreaterThan(10 * never[1])
  expect(weightsOn(150, fresh)).toEqual(weightsOn(150, fresh.slice(0, 150)))
})

/** Made up. They are puzzles 924 to 929. */
const DAYS = ['light', 'night', 'might', 'sight', 'light', 'fight']
function filled() {
  const cli = commandLine()
  const rows = DAYS.map((word, k) => `${dateOfPuzzle(924 + k)},${word}`)
  cli.json('calendar', 'add', cli.file('days.csv', `date,word\n${rows.join('\n')}\n${today()},tight\n`))
  return cli
}

test('the assistant, a review and Why know only the days before the puzzle', () => {
  const cli = filled()
  const suggest = (flags) => cli.json(...words(`suggest wight:bgggg ${flags}`))
  const chance = ({ pool, chances }, word) => chances[pool.indexOf(word)]
  const known = suggest('--on 926')
  expect(known.past).toEqual({ days: 2, until: '2023-12-31' })
  expect(known.used).toEqual({ light: '2023-12-30', night: '2023-12-31' })
  expect(chance(known, 'night')).toBeLessThan(chance(known, 'might') / 100)
  const plain = suggest('--on 926 --no-past')
  expect([plain.past, chance(plain, 'night')]).toEqual([null, chance(plain, 'might')])
  expect(suggest('--on 9000').used).not.toHaveProperty('tight')
  expect(cli.json(...words('suggest --dictionary spanish aireo:bbbbb')).past).toBeNull()
  expect(cli.refusal(...words('suggest --dictionary wordle wight:bgggg --on 926'))).toContain(
    'only in Wordle',
  )

  const file = join(cli.home, 'why.md')
  const { sortings } = cli.json(...words('why night might wight:bgggg --on 926 --out'), file)
  expect(sortings[0].mean).toBeGreaterThan(sortings[1].mean)
  expect(readFileSync(file, 'utf8')).toMatch(/NIGHT was the answer on 31 December 2023[^]*--on 2024-01-01/)
})

test('a saved game is reviewed as of its own day @slow', () => {
  const cli = filled()
  const typed = JSON.parse(cli.run(words('review wight night might --on 926 --save --json')).stdout)
  expect(typed.past).toEqual({ days: 2, until: '2023-12-31' })
  expect(cli.json(...words('review --game 1'))).toEqual(typed)
})

test('a run plays each day on its own past, and keeps those days', () => {
  const cli = filled()
  const { id, periods } = cli.json(...words('calendar trend --past --opener wight --by weekday'))
  const [monday] = periods
  // Alone, a day knows as much as it does among the others.
  const alone = cli.json(...words('run --targets-from calendar --past --opener wight --day 926')).runs[0]
  expect([monday.period, monday.mean]).toEqual(['Monday', alone.mean])
  cli.json(...words('calendar clear --yes'))
  expect(cli.run(words(`runs verify ${id}`)).stdout).toContain('is verified')
  expect(cli.json(...words(`trace --run ${id} --target might`)).steps).toHaveLength(alone.mean)
})

test('the past is refused where it would change nothing, and a missing day says what to do', () => {
  const cli = filled()
  const refusal = (flags) => cli.refusal(...words(`run --targets-from calendar --past ${flags}`))
  expect(refusal('--strategy entropy')).toContain('takes no notice of weights')
  expect(refusal('--dictionary wordle')).toContain('only in Wordle on daily')
  expect(refusal('--day 12')).toContain('calendar fetch --latest')
})

test('of two guesses that differ by less than they show, the familiar one comes first', () => {
  const { suggestions } = commandLine().json(...words('suggest salet:bbbbb'))
  const [first, rare] = [suggestions[0], suggestions.find(({ word }) => word === 'courd')]
  expect(first.word).toBe('round')
  expect(first.mean - rare.mean).toBeGreaterThan(0)
  expect(first.mean - rare.mean).toBeLessThan(0.015)
})

test('the dictionary of a day has the weights that the assistant gives that day', () => {
  const cli = filled()
  const search = (list) => cli.json(...words(`optimal wight:bgggg --weighted --dictionary ${list}`))
  const chances = (flags) => cli.json(...words(`suggest wight:bgggg ${flags}`)).chances
  expect(chances('--dictionary daily-2024-01-01')).toEqual(chances('--on 2024-01-01'))
  const [, regular, fresh] = ['daily-today', 'daily-2024-01-05', 'daily'].map(search)
  expect(regular.meanWeighted).toBeLessThan(fresh.meanWeighted - 0.1)
  const report = cli.file('report.md', '')
  cli.json('export', '1', '--out', report)
  expect(readFileSync(report, 'utf8')).toContain(`--dictionary daily-${today()}`)
  expect(cli.json('dictionaries').dictionaries.map(({ id }) => id)).toContain('daily-today')
  const play = (day) =>
    cli.run(words(`run --dictionary daily-2024-01-01 --targets-from calendar --day ${day}`))
  expect(play('2023-12-31').stderr).toContain('as already used')
  expect(play('2024-01-01').status).toBe(0)
  for (const day of ['2023-12-30', '2024-02-30'])
    expect(cli.run(['run', '--dictionary', `daily-${day}`]).stderr).toContain(
      'earlier answers in the calendar',
    )
})
