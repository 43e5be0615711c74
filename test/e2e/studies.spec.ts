import { copyFileSync, readFileSync } from 'node:fs'
import { score } from '@shared/game/pattern'
import { wordResults } from '@shared/jobs/figures'
import { expect, test } from './app'

const firstRow = (table) => table.locator('tbody tr').first()

test('the hardest word leads to its look-alikes, its games and its magic words', async ({ app }) => {
  const { screen } = app
  await app.open('Words')
  await expect(screen.getByText('No words rated yet')).toBeVisible()
  await expect(screen.getByLabel('Games for each word')).toHaveValue('600')
  await screen.getByLabel('Strategy', { exact: true }).selectOption('random')
  await expect(screen.getByLabel('To within')).toHaveValue('0.02')
  await app.inspect('words-empty')

  await screen.getByLabel('Opener').fill('sallt')
  await expect(screen.getByText('The opener "sallt" is not in the dictionary.')).toBeVisible()
  await screen.getByLabel('Opener').fill('least')
  await screen.getByLabel('Work it out').selectOption('exact')
  await screen.getByRole('button', { name: 'Rate every word' }).click()
  await expect(screen.locator('.verdict')).toContainText('the hardest of 2,309 words for')
  const { setup, outcome } = await app.invoke('job.result', { id: 1, kind: 'run' })
  const words = wordResults(setup, outcome)
  const hardest = words.reduce((most, each) => (each.mean > most.mean + 1e-9 ? each : most))
  const name = hardest.word.toUpperCase()
  await expect(screen.locator('.verdict')).toContainText(`${name} (${hardest.mean.toFixed(3)}`)
  await app.inspect('words')

  await firstRow(screen.getByRole('table', { name: 'Words' })).click()
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText(name)
  await expect(screen.getByRole('table', { name: 'Strategies' })).toContainText('Entropy')
  await app.inspect('word')

  const games = screen.getByRole('region', { name: 'Its games' })
  await games.getByLabel('Games that took').selectOption('7')
  await expect(games.locator('[data-word]')).toHaveCount(7)
  await expect(games.locator('[data-word]').last()).toHaveAttribute('data-word', hardest.word)

  const magic = screen.getByRole('region', { name: 'Magic words' })
  await magic.getByLabel('Magic words from').selectOption('guesses')
  await magic.getByLabel('Words left').fill('2')
  await expect(magic.getByRole('status')).toContainText(
    new RegExp(`${name} has \\d+ magic words of order 2 among the guesses`),
  )
  const row = firstRow(magic.getByRole('table'))
  const guess = await row.locator('[data-word]').getAttribute('data-word')
  const leaves = words
    .map(({ word }) => word)
    .filter((word) => score(guess, word) === score(guess, hardest.word))
  expect(leaves).toHaveLength(2)
  await expect(row).toContainText(leaves.join(', '))
  await magic.scrollIntoViewIfNeeded()
  await app.inspect('word-magic')

  const lookAlike = screen.getByRole('region', { name: 'Look-alikes' }).getByRole('button').first()
  const next = (await lookAlike.textContent()).trim().toUpperCase()
  await lookAlike.click()
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText(next)

  await app.restart()
  await app.open('Words')
  await expect(app.screen.locator('.verdict')).toContainText(name)
})

test("every answer's magic words are counted", async ({ app }) => {
  const { screen } = app
  await app.open('Words')
  await screen.getByRole('button', { name: 'Magic words' }).click()
  await screen.getByRole('button', { name: 'Find magic words' }).click()
  await screen.getByLabel('Find a word').fill('mummy')
  await firstRow(screen.getByRole('table', { name: 'Words', exact: true })).click()
  await expect(screen.getByText('MUMMY has 4 magic words of order 1')).toBeVisible()
  await screen.getByLabel('Find a word').fill('')
  await app.inspect('magic')
})

test("openers are ranked, one's own is checked, and its sheet is saved", async ({ app }) => {
  const { screen } = app
  await app.open('Openers')
  await screen.getByRole('button', { name: 'Rank the openers' }).click()
  const verdict = screen.locator('.verdict')
  await expect(verdict).toContainText(
    'On the Wordle list, with Hybrid playing on, the best opener among the 2,309 answers is SLATE',
  )
  const table = screen.getByRole('table', { name: 'Openers' })
  await expect(firstRow(table)).toContainText('slate')
  await expect(screen.getByRole('img', { name: 'Chart: Mean against losses' })).toBeVisible()
  await app.inspect('openers')

  const { outcome: openers } = await app.invoke('job.result', { id: 1, kind: 'openers' })
  const [safest] = openers.toSorted((a, b) => a.losses - b.losses || a.total - b.total)
  await expect(screen.getByText('The safest is')).toContainText(safest.word)
  await screen.getByRole('button', { name: 'Rank by losses' }).click()
  await expect(screen.getByRole('radio', { name: 'By losses' })).toBeChecked()
  await expect(firstRow(table)).toContainText(safest.word)

  const own = screen.getByLabel('Check your own opener')
  await own.fill('adiou')
  await own.press('Enter')
  await expect(screen.getByText('The opener "adiou" is not in the dictionary.')).toBeVisible()
  await own.fill('soare clint')
  await own.press('Enter')
  await expect(screen.getByText('SOARE, CLINT: 3.632 guesses, 10 lost.')).toBeVisible()
  await screen.getByRole('button', { name: 'Its games' }).click()
  await expect(verdict).toContainText('Hybrid starting from SOARE then CLINT needs 3.632 guesses')
  await screen.getByRole('button', { name: 'Back to Openers' }).click()

  await screen.getByLabel('Find an opener').fill('crane')
  await firstRow(table).click()
  await expect(screen.getByText(/^CRANE: [\d.]+ guesses, .* Of the/)).toBeVisible()
  await screen.getByRole('button', { name: 'What to play next' }).click()
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('What to play after CRANE')
  const patterns = new Set(openers.map(({ word }) => score('crane', word)))
  await expect(screen.locator('.sheet li')).toHaveCount(patterns.size - 1)
  await app.inspect('sheet')

  const file = await app.willSaveAs('sheet.pdf')
  await screen.getByRole('button', { name: 'Save as PDF' }).click()
  await expect(app.messages).toContainText(`Saved ${file}`)
  if (process.env.GUESSWORK_SHOTS) copyFileSync(file, `${process.env.GUESSWORK_SHOTS}/sheet.pdf`)
  expect(readFileSync(file, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)
})
