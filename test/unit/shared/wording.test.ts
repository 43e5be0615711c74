import { expect, test } from 'vitest'
import { listTitle } from '@shared/dictionary/titles'
import { recordVerdict } from '@shared/present/record'
import { commandLine } from '../command'

test.each([
  ['daily', 'Daily Wordle'],
  ['spanish top 500 (answers only)', 'Spanish top 500 (answers only)'],
  ['wordle-2023:guesses', 'Wordle 2023 guesses'],
  ['wordle.txt + english', 'wordle.txt + English'],
  ['daily-spellings', 'daily-spellings'],
])('the list %s is called %s', (name, title) => expect(listTitle({ name })).toBe(title))

test('a record has an interval from its sixth game', () => {
  const verdict = (...scores) => recordVerdict({ limit: 6, games: scores.map((guesses) => ({ guesses })) })
  expect(verdict(3, 4)).toContain('took 3.50 guesses')
  expect(verdict(3, 4, 3, 4, 3, 4)).toContain('took 3.50 ± 0.57 guesses')
})

test.each([
  'run --opener 1+1=2',
  'run --length 4',
  'run --top 50',
  'run --strategy most-common',
  'suggest 12+34=46:ggggggg',
  'suggest 12+34=46:bbbbbbbb 12+34=46:gbbbbbbb',
])('the refusal of "%s" in Nerdle speaks of no word or letter', (line) => {
  expect(commandLine().refusal(...line.split(' '), '--variant', 'nerdle')).not.toMatch(/word|letter/)
})
