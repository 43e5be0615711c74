import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'

const tick = (app: App, name: string) => app.screen.getByRole('checkbox', { name, exact: true }).click()
const runButton = (app: App) => app.screen.getByRole('button', { name: 'Run', exact: true })

/** The processor seconds that the app's workers and its main process have used. */
const secondsUsed = (app: App) =>
  app.electron.evaluate(({ app }) => {
    const total = (metrics) => metrics.reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0)
    const all = app.getAppMetrics()
    return {
      workers: total(all.filter(({ type, name }) => type === 'Utility' && name === 'Guesswork worker')),
      main: total(all.filter(({ type }) => type === 'Browser')),
    }
  })

test('two strategies are run, compared, and still there after a restart', async ({ app }) => {
  const { screen } = app
  await expect(screen.getByRole('status')).toContainText('1 run')
  await app.inspect('experiment')
  await tick(app, 'Most Parts')
  await screen.getByLabel('Openers').fill('salet')
  await expect(screen.getByRole('status')).toContainText('2 runs')
  await app.inspect('experiment-form')
  await runButton(app).click()

  await expect(screen.locator('.verdict')).toContainText(/Most Parts.*Entropy|Entropy.*Most Parts/)
  await expect(screen.getByRole('img', { name: 'Chart: Guesses per game' })).toBeVisible()
  const runs = screen.getByRole('table', { name: 'Runs' })
  await expect(runs.getByRole('row', { name: /^1 Entropy 3\.4\d\d 0 0% 2,309/ })).toBeVisible()
  await app.inspect('result')
  await screen.getByRole('button', { name: 'Compare' }).click()
  await expect(screen.locator('.verdict')).toContainText('Most Parts')

  await app.restart()
  await app.open('History')
  await expect(app.screen.getByRole('row', { name: / 2 Most Parts 3/ })).toBeVisible()
  await app.screen
    .getByRole('cell', { name: /^Entropy/ })
    .last()
    .click()
  await expect(app.screen.getByRole('group', { name: 'Mean guesses' })).toContainText(/3\.4\d\d/)
})

test('a bar leads to its words, a word to its game, and a row to its pool', async ({ app }) => {
  const { screen } = app
  await screen.getByLabel('Openers').fill('salet')
  await runButton(app).click()
  await expect(screen.getByRole('group', { name: 'Mean guesses' })).toContainText('exact')
  await app.inspect('run')

  const chart = screen.getByRole('region', { name: 'Guesses per game' })
  const picture = await app.willSaveAs('chart.png')
  await chart.getByRole('button', { name: 'Save as PNG' }).click()
  await expect(app.messages).toContainText('Saved chart.png')
  expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG')
  await app.messages.getByRole('button', { name: 'Dismiss' }).click()

  // The second of six bars.
  const { width, height } = (await chart.getByRole('img').boundingBox())!
  await chart.getByRole('img').click({ position: { x: width * 0.3, y: height * 0.6 } })
  const { figures } = await app.invoke('job.get', { id: 1 })
  const words = screen.getByRole('region', { name: 'Words', exact: true })
  await expect(words).toContainText(`${figures.histogram[2]} words`)

  await words.getByRole('button', { name: 'Took 2' }).click()
  await words.getByRole('searchbox').fill('NIGH')
  await words.getByRole('row', { name: /night/i }).click()
  const game = screen.getByRole('region', { name: 'The game against NIGHT' })
  await expect(game.locator('[data-word]').first()).toHaveAttribute('data-pattern', 'bbbbg')
  await expect(game.locator('[data-word="night"]')).toHaveAttribute('data-pattern', 'ggggg')

  await game.getByRole('listitem').nth(1).click()
  await expect(game.getByRole('list', { name: 'Words left' })).toContainText('might')
  await expect(game.getByRole('table', { name: 'Alternatives' })).toContainText('played')
  await words.getByRole('searchbox').clear()
  await game.scrollIntoViewIfNeeded()
  await app.inspect('run-game')

  await words.locator('tr[tabindex="0"]').press('End')
  await expect(words.locator('tr:focus')).toHaveAttribute('aria-rowindex', '2310')
  expect(await words.getByRole('row').count()).toBeLessThan(40)

  await game.getByRole('button', { name: 'More about this word' }).click()
  await screen.getByRole('button', { name: 'Back to Run' }).click()
  await expect(game).toBeVisible()

  await screen.getByRole('button', { name: 'Run again with changes' }).click()
  await expect(screen.getByLabel('Seed')).not.toBeEmpty()
})

test('long work fills in live from utility processes, asks before quitting, and resumes @slow', async ({
  app,
}) => {
  const { screen } = app
  await tick(app, 'Entropy')
  await tick(app, 'Random Play')
  await screen.getByLabel('Games for each word').fill('100000')
  await runButton(app).click()

  const progress = screen.getByRole('group', { name: 'Progress' })
  await expect(progress).toContainText(/games · .* a second · .* left/)
  await app.inspect('run-live')
  const before = await secondsUsed(app)
  await screen.getByRole('button', { name: 'Show the data as a table' }).click()
  const fours = screen.getByRole('row', { name: /^4 / })
  await expect(fours).not.toHaveText((await fours.textContent())!)
  await expect.poll(async () => (await secondsUsed(app)).workers - before.workers).toBeGreaterThan(2)
  const after = await secondsUsed(app)
  expect(after.main - before.main).toBeLessThan(after.workers - before.workers)

  await app.answerQuestions(1)
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  expect(await app.electron.evaluate(() => globalThis.asked)).toEqual(['Quit with 1 job unfinished?'])

  await progress.getByRole('button', { name: 'Cancel' }).click()
  await screen.getByRole('button', { name: 'Resume' }).click()
  await expect(progress).toContainText('games')
  await app.restart()
  expect(await app.invoke('job.get', { id: 1 })).toMatchObject({ state: 'interrupted' })
  expect(readFileSync(join(app.home, 'guesswork.log'), 'utf8')).not.toMatch(/Uncaught|Unhandled|Worker/i)
})

test('bad input is explained beside its field as it is typed @slow', async ({ app }) => {
  const { screen } = app
  const openers = screen.getByLabel('Openers')
  await openers.fill('salett')
  await expect(openers).toHaveAccessibleDescription(/6 letters.*Did you mean "salet"/)
  await expect(runButton(app)).toBeDisabled()
  await app.inspect('experiment-error')
  await openers.clear()

  await screen.getByLabel('Guess limits').fill('5..120')
  await expect(screen.getByLabel('Guess limits')).toHaveAccessibleDescription(/The nearest is 99/)
  await screen.getByLabel('Guess limits').fill('5..6')

  await tick(app, 'Most Common')
  await expect(screen.getByRole('region', { name: 'Strategies' }).getByRole('alert')).toContainText('weight')
  await tick(app, 'Most Common')

  await tick(app, 'Sacrifice')
  await screen.getByLabel('Threshold').pressSequentially('0..2')
  await expect(screen.getByRole('status')).toContainText('8 runs')
  await expect(runButton(app)).toBeEnabled()
})
