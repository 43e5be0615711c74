import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, ROOT, test } from './app'

const REAL = join(ROOT, '../shared/data/words/past-answers.json')

async function importDays(app, text) {
  writeFileSync(join(app.home, 'days.csv'), text)
  await app.willOpen(join(app.home, 'days.csv'))
  await app.screen.getByRole('button', { name: /^Import/ }).click()
}

test('imported days are rated, and lead to their word and to a run', async ({ app }) => {
  const { screen } = app
  await app.open('Calendar')
  await app.inspect('calendar-empty')
  await importDays(app, 'date,word\n03/03/2024,cigar\n04/03/2024,jazzy\n05/03/2024,cigar')
  await expect(screen.getByRole('alert')).toContainText('could be 4 March 2024 or 3 April 2024')
  await app.inspect('calendar-doubt')
  await screen.getByRole('button', { name: 'Day first' }).click()
  await expect(screen).toContainText(/Over 3 days, people need.*for a machine/s)

  await importDays(app, 'date,word\n2024-03-04,fuzzy\n2024-03-04,dizzy')
  await expect(screen.getByRole('alert')).toContainText('two answers for 4 March 2024')

  await screen.getByRole('button', { name: /^5 March 2024/ }).press('ArrowLeft')
  await expect(screen.getByRole('button', { name: /^4 March 2024, \d/ })).toBeFocused()
  await screen.getByRole('button', { name: 'Its word' }).click()
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('JAZZY')
  await expect(screen).toContainText('It was the answer on 4 March 2024 (puzzle 989).')
  await app.inspect('calendar-word')

  await app.open('Experiment')
  await screen.getByLabel('Hidden words').selectOption('calendar')
  await screen.getByLabel('First day').fill('2024-03-04')
  await app.inspect('calendar-experiment')
  await screen.getByLabel('First day').press('Enter')
  await expect(screen.getByRole('heading', { level: 1 })).toContainText(
    '2 days (4 March 2024 to 5 March 2024)',
  )
})

test('one click downloads the real days and shows their trend @slow', async ({ app }) => {
  test.skip(!existsSync(REAL), 'There is no ../shared/data.')
  const server = createServer((_, response) => response.end(readFileSync(REAL)))
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  try {
    await app.restart({ GUESSWORK_MIRROR: `http://127.0.0.1:${server.address().port}` })
    const { screen } = app
    await app.open('Calendar')
    await screen.getByRole('button', { name: 'Download past answers' }).click()
    await expect(screen).toContainText('Over 1,890 days')
    await screen.getByRole('button', { name: 'Update' }).click()
    await expect(screen).toContainText('No day was new.')
    await screen.getByRole('button', { name: 'Dismiss' }).click()
    await screen.getByRole('radio', { name: '2025' }).check()
    await expect(screen.getByRole('group', { name: 'Days' }).getByRole('button')).toHaveCount(365)
    await app.inspect('calendar')
    await screen.getByLabel('Show answers').check()
    await screen.getByRole('radio', { name: 'List' }).check()
    await screen.getByRole('button', { name: 'New set-up' }).click()
    await screen.getByRole('radio', { name: 'Month' }).check()
    await screen.getByRole('button', { name: 'Clear the calendar' }).scrollIntoViewIfNeeded()
    await app.inspect('calendar-trend')
    await screen.getByRole('button', { name: 'Clear the calendar' }).click()
    await app.dialog.getByRole('button', { name: 'Remove' }).click()
    await expect(screen.getByRole('button', { name: 'Download past answers' })).toBeVisible()
  } finally {
    server.close().closeAllConnections()
  }
})

test('a day leads to playing it, and a strategy is met on the days played @slow', async ({ app }) => {
  const { screen } = app
  await app.open('Calendar')
  await importDays(app, 'date,word\n2024-03-03,cigar\n2024-03-04,laser\n2024-03-05,mound')
  await screen.getByRole('button', { name: 'Play this day' }).click()
  await expect(screen).toContainText('The puzzle of 5 March 2024 on Daily Wordle')
  await app.page.keyboard.type('mound\n')
  await expect(screen.getByRole('group', { name: 'Share text' })).toContainText('Wordle 990 1/6')
  await screen.getByRole('button', { name: 'New game' }).click()
  await app.dialog.getByLabel('A past day').fill('2024-02-01')
  await app.dialog.getByRole('button', { name: 'Start' }).click()
  await expect(app.dialog).toContainText('The calendar has no answer for 1 February 2024')
  await app.inspect('play-past-day')
  await app.dialog.getByRole('button', { name: 'Cancel' }).click()

  await app.open('My games')
  await screen.getByRole('button', { name: 'Add a chat' }).click()
  await app.dialog.getByRole('textbox').fill('Wordle 989 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩')
  await app.dialog.getByRole('button', { name: /^Add/ }).click()
  await expect(screen.getByRole('table', { name: 'Games' })).toContainText(/laser/i)
  await screen.getByRole('button', { name: 'Compare', exact: true }).click()
  await expect(screen.getByRole('status')).toContainText('Both played the same 2 days.')
  await app.inspect('same-days')
})
