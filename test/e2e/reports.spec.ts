import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'

const SMALL = { dictionaries: [{ answers: 'everyday', top: 200 }], seed: 1 }

async function run(app: App, experiment: object) {
  for (const { id } of await app.invoke('experiment.start', { ...SMALL, ...experiment }))
    await expect.poll(async () => (await app.invoke('job.get', { id })).state).toBe('done')
}

const button = (app: App, name: string | RegExp) => app.screen.getByRole('button', { name, exact: true })
const rows = (app: App) => app.screen.getByRole('table', { name: 'History' }).locator('tbody tr')

/** Saves a chart by its own button. With GUESSWORK_SHOTS, the picture is kept there. */
async function saveChart(app: App, title: string, name: string) {
  const file = await app.willSaveAs(name)
  const format = name.slice(-3).toUpperCase()
  await app.screen
    .getByRole('region', { name: title, exact: true })
    .getByRole('button', { name: `Save as ${format}` })
    .click()
  await expect(app.messages).toContainText(`Saved ${name}`)
  if (process.env.GUESSWORK_SHOTS) copyFileSync(file, join(process.env.GUESSWORK_SHOTS, `saved-${name}`))
  return file
}

test('History deletes only the ticked runs that are in sight', async ({ app }) => {
  await run(app, { strategies: ['hybrid', 'entropy', 'letter-sum'], name: 'Three players' })
  await run(app, { strategies: ['max-frequency'] })
  await app.open('History')
  await app.screen.getByRole('checkbox', { name: 'Tick the runs of Three players' }).check()
  await app.screen.getByLabel('Search').fill('frequency')
  await expect(rows(app)).toHaveCount(1)
  await app.screen.getByRole('checkbox', { name: 'Tick run 4' }).check()
  await expect(app.screen).toContainText('4 ticked. 3 are not shown here.')
  await app.inspect('history-unseen')
  await button(app, 'Delete the 1 shown').click()
  await button(app, 'Clear filters').click()
  await expect(rows(app)).toHaveText([/^Three players$/, /Letter Sum/, /Entropy/, /Hybrid/])

  await app.open('Experiment')
  await expect(app.messages).toContainText('Deleted')
  const [launch, message] = [await button(app, 'Run').boundingBox(), await app.messages.boundingBox()]
  expect(launch!.y + launch!.height).toBeLessThanOrEqual(message!.y)
})

test('a question reopens under its title, and is published under another @slow', async ({ app }) => {
  const { screen } = app
  await button(app, /What does hard mode cost/).click()
  await expect(screen.locator('.verdict')).toContainText('Hard mode costs 0.090')
  await app.invoke('history.annotate', { id: 2, notes: 'A secret' })
  await app.restart()

  await app.open('History')
  await app.screen.getByLabel('Search').fill('hard mode')
  await app.screen.getByLabel('to', { exact: true }).fill('2001-01-01')
  await expect(app.screen).toContainText('No run matches')
  await app.screen.getByLabel('to', { exact: true }).fill('')
  await app.inspect('history-question')
  await rows(app).getByText('What does hard mode cost?').click()
  await expect(app.screen.getByRole('heading', { level: 1 })).toHaveText('What does hard mode cost?')
  await expect(app.screen.locator('.verdict')).toContainText('Hard mode costs 0.090')

  await button(app, 'Export').click()
  await app.dialog.getByRole('radio', { name: /^Web page/ }).check()
  await expect(app.dialog.getByLabel('Title')).toHaveAttribute('placeholder', 'What does hard mode cost?')
  await app.dialog.getByLabel('Include my notes').check()
  await app.inspect('export-notes')
  const page = await app.willSaveAs('page.html')
  await button(app, 'Save as…').click()
  await expect(app.messages).toContainText('Saved page.html')
  expect(readFileSync(page, 'utf8')).toContain('A secret')

  await button(app, 'Export').click()
  await app.dialog.getByRole('radio', { name: /^SVG/ }).check()
  await app.dialog.getByLabel('Title').fill('The hard way')
  await app.dialog.getByLabel('Chart', { exact: true }).selectOption('Guesses per game')
  await app.inspect('export-picture')
  const exported = await app.willSaveAs('exported.svg')
  await button(app, 'Save as…').click()
  await expect(app.messages).toContainText('Saved exported.svg')
  expect(readFileSync(exported, 'utf8')).toContain('<title>The hard way: Guesses per game</title>')

  await app.menu('View', 'Dark')
  const bars = (file: string) => readFileSync(file, 'utf8').match(/<rect class="bar".*?>/g)!
  expect(bars(await saveChart(app, 'Guesses per game', 'saved.svg'))).toEqual(bars(exported))
  const png = readFileSync(await saveChart(app, 'Guesses per game', 'hard-mode.png'))
  expect(png.readUInt32BE(16)).toBe(1638)

  await app.open('History')
  await app.screen.getByRole('searchbox').fill('A secret')
  await expect(app.screen.getByRole('status')).toHaveText(/^1 run$/)
  await button(app, /^Name the experiment/).click()
  await expect(app.dialog).toContainText('the filters hide 2 runs')
  await app.inspect('name-hidden')
  await button(app, 'Show them all').click()
  await app.dialog.getByLabel('Name').fill('Hard mode, for Sunday')
  for (let times = 0; times < 2; times++) {
    await app.page.keyboard.press('Escape')
    await expect(app.dialog.getByRole('button', { name: 'Discard it' })).toBeVisible()
    await app.page.keyboard.press('Escape')
    await expect(app.dialog.getByRole('button', { name: 'Discard it' })).toBeHidden()
  }
  await button(app, 'Save').click()
  await expect(rows(app).first()).toHaveText('Hard mode, for Sunday')
})

test('a run that is repeated at other limits is compared with its original, by games won @slow', async ({
  app,
}) => {
  await run(app, { strategies: ['hybrid'], name: 'My bot' })
  await app.open('History')
  await rows(app).first().click()
  await button(app, 'Run again with changes').click()
  await expect(app.screen.getByLabel('Seed')).toHaveValue('1')
  await app.screen.getByLabel('Guess limits').fill('2..3')
  await button(app, 'Run').click()
  await expect(app.screen.getByRole('img', { name: 'Chart: Games won (%) by guess limit' })).toBeVisible()
  await app.inspect('result-limits')
  await button(app, 'Compare with the original').click()
  await expect(app.screen.locator('.verdict')).toContainText('The smallest limit at which it never loses')
  await expect(app.screen.getByRole('table', { name: 'Runs' })).toContainText('My bot')
  await app.inspect('compare-limits')
})

test('the charts of word lists are saved with their subjects @slow', async ({ app }) => {
  await app.open('Dictionaries')
  await app.screen.getByText('Everyday English', { exact: true }).first().click()
  for (const title of ['Words per length', 'Letters', 'Letters by position'])
    expect(readFileSync(await saveChart(app, title, `${title}.svg`), 'utf8')).toContain(
      `The Everyday English list: ${title}`,
    )
  await app.open('Dictionaries')
  await app.screen.getByText('Overlap', { exact: true }).click()
  for (const name of ['Wordle guesses', 'Everyday English guesses']) {
    await app.screen.getByRole('checkbox', { name, exact: true }).check()
    await expect(app.screen.locator('.verdict')).toContainText(name.startsWith('W') ? 'all 4' : 'all 5')
    const file = await saveChart(app, 'Words in common', `${name}.svg`)
    expect(readFileSync(file, 'utf8')).toContain('SUBTLEX')
  }
})
