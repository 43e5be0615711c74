import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test, type App } from './app'

const press = (app: App, name: string) => app.screen.getByRole('button', { name, exact: true }).click()
const verdict = (app: App) => app.screen.locator('.verdict')

test('an opener is proven, and its tree browsed, exported and imported', async ({ app }) => {
  const { screen } = app
  await app.open('Optimal')
  await screen.getByLabel('Opener').fill('salet')
  await screen.getByLabel('Certainty').selectOption('A proof')
  await press(app, 'Search')
  await expect(verdict(app)).toContainText(/7,897 for 2,309 answers.*This is proven/)

  const position = screen.getByRole('group', { name: 'Position' })
  await screen.getByRole('table', { name: 'Branches' }).getByRole('row', { name: / 221 / }).press('Enter')
  await expect(screen.getByText('221 words left, needing 2.756 guesses')).toBeVisible()
  await app.inspect('tree')
  await screen.getByLabel("Find a word's game").fill('Jiffy')
  await expect(position.locator('[data-pattern=ggggg]')).toHaveAttribute('data-word', 'jiffy')
  await position.getByRole('button').first().click()
  await expect(screen.getByText('2,309 words left')).toBeVisible()

  const file = await app.willSaveAs('salet.tree')
  await press(app, 'Save as .tree')
  await expect(app.messages).toContainText(`Saved ${file}`)
  const text = readFileSync(file, 'utf8')

  await app.open('Optimal')
  writeFileSync(file, text.replace('BBBBB1', 'BBBBY1'))
  await app.willOpen(file)
  await press(app, 'Import a tree')
  await expect(screen.getByRole('alert')).toContainText(/salet\.tree, line 1: SALET against/)
  await app.inspect('optimal')

  writeFileSync(file, text)
  await app.willOpen(file)
  await press(app, 'Import a tree')
  await expect(screen.getByRole('heading', { name: 'salet.tree on the Wordle list' })).toBeVisible()
  await expect(screen.getByRole('group', { name: 'Total' })).toContainText('7,897')

  await press(app, 'Play in an experiment')
  await expect(screen.getByRole('status')).toContainText('2 runs')
  await press(app, 'Run')
  await expect(verdict(app)).toContainText(/On the Wordle list, SALET tree \(3\.420/)
})

test('a search starts from coloured clues, and says when it is impossible @slow', async ({ app }) => {
  const { screen } = app
  await app.open('Optimal')
  await screen.getByLabel('Already played').fill('salet')
  await screen.getByLabel('Certainty').selectOption('A proof')
  for (const place of [1, 2, 3, 4, 5])
    await screen.getByRole('button', { name: `Letter ${place}:` }).dblclick()
  await expect(screen.getByText('salet:ggggg wins the game')).toBeVisible()
  await app.inspect('optimal-clues')
  for (const place of [1, 2, 3, 4, 5]) await screen.getByRole('button', { name: `Letter ${place}:` }).click()
  await press(app, 'Search')
  await expect(verdict(app)).toContainText('609 for 221 answers')

  await press(app, 'Back to Optimal')
  await screen.getByLabel('Guess limit').fill('3')
  await press(app, 'Search')
  await expect(verdict(app)).toContainText('no way of playing always wins within 3 guesses')
  await app.inspect('tree-impossible')
  await press(app, 'Find the most wins within 3')
  await expect(verdict(app)).toContainText(/wins \d+ of 221 games .* within 3 guesses. This is proven/)
  await app.inspect('tree-wins')
  await app.open('Optimal')
  await screen.getByLabel('Goal').selectOption('The safest play')
  await app.inspect('optimal-goal')
  await press(app, 'Search')
  await expect(verdict(app)).toContainText(
    'every game can be won within 5 guesses, and no way of playing does it within 4',
  )
})

test('a long proof shows its best so far, and keeps it when stopped and resumed @slow', async ({ app }) => {
  const { screen } = app
  await app.open('Optimal')
  await screen.getByLabel('Certainty').selectOption('A proof')
  await press(app, 'Search')
  const total = screen.getByRole('group', { name: 'Total' })
  await expect(total).toContainText('7,897')
  await expect(screen.getByRole('group', { name: 'Progress' })).toContainText('best so far SALET')
  await press(app, 'Cancel')
  await expect(screen.getByRole('group', { name: 'Bound' })).toContainText(/6,\d\d\d/)
  await app.inspect('tree-stopped')

  await app.restart()
  await app.open('Optimal')
  await app.screen.getByRole('row', { name: /Search on the Wordle list interrupted/ }).click()
  await expect(app.screen.getByRole('group', { name: 'Total' })).toContainText('7,897')
  await press(app, 'Resume')
  await expect(app.screen.getByRole('group', { name: 'Progress' })).toContainText('best so far SALET')
  await press(app, 'Cancel')
})

test('a run is held against optimal play', async ({ app }) => {
  const { screen } = app
  const [{ id }] = await app.invoke('experiment.start', { strategies: ['hybrid'], openers: [['salet']] })
  await expect.poll(async () => (await app.invoke('job.get', { id })).state).toBe('done')
  const { figures } = await app.invoke('job.get', { id })
  await app.open('Optimal')
  await screen.getByRole('row', { name: /Hybrid starting from SALET/ }).click()
  await expect(verdict(app)).toContainText(`needs ${figures.total! - 7897} guesses more`)
  const { mistakes } = await app.invoke('mistakes.find', { id })
  const { bestTotal, poolSize } = mistakes[1]
  await screen.getByRole('table', { name: 'Mistakes' }).locator('tbody tr').nth(1).click()
  await expect(screen.getByRole('group', { name: 'The best is' })).toContainText(
    (bestTotal / poolSize).toFixed(3),
  )
  await app.inspect('mistakes')
})
