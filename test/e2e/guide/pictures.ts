// npm run docs:pictures follows each page of the guide in the real window, and takes its pictures.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, ROOT, test as base } from '../app'
import { Reader } from './reader'

const sample = (name: string) => join(ROOT, 'docs/guide/samples', name)

/** A test's title is its page's name. */
const test = base.extend<{ reader: Reader }>({
  reader: async ({ app }, use, { title }) => {
    const reader = await new Reader(app, title).begin()
    await use(reader)
    reader.end()
  },
})

test('first-experiment', async ({ app: { screen, page }, reader }) => {
  await reader.see('Experiment')
  await reader.press('Is my opener any good?')
  await (await reader.field('Your opener')).fill('adieu')
  await page.keyboard.press('Enter')
  await reader.read()
  await reader.photograph('opener')

  await reader.open('Experiment')
  await (await reader.field('Openers')).fill('adieu\nsalet')
  await reader.see('Rules')
  await (await reader.field('Hard', 'checkbox')).check()
  await expect(await reader.field('Normal', 'checkbox')).toBeChecked()
  await expect(screen.getByRole('status')).toContainText('4 runs')
  await reader.press('Run')
  await expect(screen.locator('.verdict')).toContainText('3.724')

  await (await reader.field('Runs', 'table')).getByRole('row').last().click()
  await (await reader.field('Words', 'region')).getByRole('row', { name: /wound/i }).click()
  const game = screen.getByRole('region', { name: /^The game against/ })
  await game.getByRole('listitem').nth(1).click()
  await game.getByRole('table', { name: 'Alternatives' }).waitFor()
  await reader.photograph('game', game)
})

test('todays-puzzle', async ({ app: { screen }, reader }) => {
  await reader.open('Assistant')
  const guess = await reader.field('Guess')
  async function enter(row: string) {
    await guess.fill(row)
    await guess.press('Enter')
    await screen
      .locator(`[data-word="${row.slice(0, 5)}"][data-pattern]`)
      .first()
      .waitFor()
  }
  await enter('crane')
  await screen.locator('[data-word="crane"]').first().getByRole('button').nth(2).click()
  await expect(screen).toContainText('96 groups')
  await enter('toils ybbby')
  await expect(screen).toContainText('is 19%')
  await reader.photograph('assistant')

  await enter('pasty bgggg')
  await enter('hasty ggggg')
  await reader.press('Review this game')
  await reader.read()
  await reader.photograph('review')
})

test('family-league', async ({ app, reader }) => {
  await reader.open('My games')
  await reader.press('Add a chat')
  await app.willOpen(sample('family-chat.txt'))
  await reader.press('Choose an export…')
  await reader.see('Which of them is you?')
  await reader.press('Done')
  await reader.read()
  await reader.photograph('league')

  await reader.press('Export')
  await (await reader.field('Web page', 'radio')).check()
  await app.willSaveAs('league.html')
  await reader.press('Save as…')
  await expect(app.messages).toContainText('Saved league.html')
})

test('class-puzzle', async ({ app, reader }) => {
  await reader.open('Dictionaries')
  await reader.press('Import a list')
  await app.willOpen(sample('geography.txt'))
  await reader.press('Choose a file…')
  await (await reader.field('Change to OCEAN', 'checkbox')).check()
  await reader.press('Save dictionary')
  await reader.press('Vet it as a puzzle')
  await expect(app.screen.locator('.verdict')).toContainText('unfair: RIVER')
  await reader.photograph('vetting')

  await reader.press('Hand it out')
  await (await reader.field('Title')).fill('Geography')
  await reader.choose('Order', 'As in the list')
  await reader.see('Puzzles')
  await app.willSaveAs('geography.html')
  await reader.press('Save the page…')
  await expect(app.dialog).toBeHidden()

  await reader.press('Paste results')
  reader.skip('My games', 'Handed out')
  await app.dialog.getByRole('textbox').fill(readFileSync(sample('class-results.txt'), 'utf8'))
  await reader.press('Add the games')
  await expect(app.screen).toContainText('STORM took most: 5.00')
  await reader.photograph('class')
})

test('own-solver', async ({ app, reader }) => {
  await reader.open('Strategies')
  await reader.press('Add a program')
  await app.willOpen(sample('solver.mjs'))
  await reader.press('Choose its file')
  await expect(await reader.field('Command')).toHaveValue('node solver.mjs')
  await reader.press('Try it')
  await expect(app.screen.getByRole('group', { name: 'Mean guesses' })).toContainText('3.706')
  await reader.photograph('solver', app.screen.getByRole('region', { name: 'Try it' }))

  await reader.press('Save')
  await reader.press('Experiment')
  await (await reader.field('Entropy', 'checkbox')).uncheck()
  await reader.press('Run')
  await reader.press('See its mistakes')
  await reader.read()
  await reader.photograph('mistakes')
})
