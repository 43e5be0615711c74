import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, ROOT, test, type App } from './app'

async function run(app: App, experiment: object) {
  const jobs = await app.invoke('experiment.start', { seed: 1, ...experiment })
  for (const { id } of jobs)
    await expect.poll(async () => (await app.invoke('job.get', { id })).state).toBe('done')
}

const rows = (app: App, table = 'History') =>
  app.screen.getByRole('table', { name: table, exact: true }).locator('tbody tr')
const button = (app: App, name: string) => app.screen.getByRole('button', { name, exact: true })
const tick = (app: App, id: number) =>
  app.screen.getByRole('checkbox', { name: `Tick run ${id}`, exact: true }).check()

async function exportAs(app: App, format: RegExp, name: string) {
  const file = await app.willSaveAs(name)
  await button(app, 'Export').click()
  await app.screen.getByRole('radio', { name: format }).check()
  await app.screen.getByRole('button', { name: 'Save as…' }).click()
  await expect(app.messages).toContainText(`Saved ${name}`)
  return file
}

test('three runs are ticked, compared word by word, and exported as a PDF', async ({ app }) => {
  const { screen } = app
  await run(app, { strategies: ['max-frequency', 'hybrid', 'random'], samples: 30 })
  await app.open('History')
  for (const id of [1, 2, 3]) await tick(app, id)
  await app.inspect('history')
  const window = await app.electron.browserWindow(app.page)
  await window.evaluate((window) => window.setSize(1024, 700))
  const cutOff = (cells) =>
    cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent)
  await expect.poll(() => screen.locator('.scroller, td').evaluateAll(cutOff)).toEqual([])
  await button(app, 'Compare').click()

  await expect(screen.locator('.verdict')).toContainText(
    /^On the Wordle list, Hybrid .* beats Max Frequency .* by 0\.241 guesses a game/,
  )
  await expect(rows(app, 'Runs')).toHaveText([
    /Max Frequency.*baseline/,
    /Hybrid.*−0\.241.*better/,
    /Random Play.*\+0\.\d+ ± .*worse/,
  ])
  await expect(
    screen.getByRole('table', { name: 'Settings that differ' }).getByRole('columnheader'),
  ).toHaveText(['No.', 'Strategy'])
  await app.inspect('compare')

  await screen.getByRole('radio', { name: 'Worse 517' }).check({ force: true })
  await rows(app, 'Words').nth(1).click()
  const [word, before, after] = await rows(app, 'Words').nth(1).getByRole('cell').allTextContents()
  expect(Number(after)).toBeGreaterThan(Number(before))
  for (const [player, guesses] of [
    ['Max Frequency', before],
    ['Hybrid', after],
  ]) {
    const tiles = screen.getByRole('group', { name: `${player}’s game` }).locator('[data-word]')
    await expect(tiles.last()).toHaveAttribute('data-word', word.trim())
    await expect(tiles).toHaveCount(Number(guesses))
  }
  await screen.getByRole('region', { name: 'Settings that differ' }).scrollIntoViewIfNeeded()
  await app.inspect('compare-words')

  await button(app, 'Pin Hybrid as the baseline').click()
  await expect(rows(app, 'Runs')).toHaveText([
    /Hybrid.*baseline/,
    /Max Frequency.*\+0\.241.*worse/,
    /Random Play/,
  ])
  await expect(screen.getByRole('radio', { name: 'Worse 863' })).toBeAttached()

  const pdf = readFileSync(await exportAs(app, /^PDF/, 'report.pdf'), 'latin1')
  expect(pdf).toMatch(/^%PDF-/)
  expect(pdf).toContain('Strategies compared on the Wordle list')
  const png = readFileSync(await exportAs(app, /^PNG/, 'chart.png'))
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1638])
})

test('the history is searched, sorted and paged, and stays so after a restart @slow', async ({ app }) => {
  await app.open('History')
  await expect(app.screen.getByText('Nothing has been run yet')).toBeVisible()
  await app.inspect('history-empty')
  const small = { answers: 'everyday', top: 200 }
  await run(app, {
    strategies: ['hybrid', 'letter-sum', 'sacrifice:threshold=0..4'],
    dictionaries: [small],
    lengths: [3, 4, 5, 6],
    rules: ['normal', 'hard'],
  })

  await expect(app.screen.getByText('Page 1 of 2')).toBeVisible()
  await button(app, 'Next page').click()
  await expect(rows(app)).toHaveCount(7)

  await app.screen.getByLabel('Strategy', { exact: true }).selectOption('sacrifice')
  await app.screen.getByLabel('Rules', { exact: true }).selectOption('normal')
  await expect(app.screen.getByRole('status').getByText('20 runs')).toBeVisible()
  await app.screen.getByRole('checkbox', { name: 'Tick all on this page' }).check()
  await app.inspect('history-full')
  await button(app, 'Compare').click()
  await expect(rows(app, 'Runs')).toHaveCount(20)
  await expect(app.screen.getByText('These runs have different word lengths')).toBeVisible()
  await expect(app.screen.getByRole('combobox', { name: 'Setting to chart it by' })).toBeVisible()
  await app.inspect('compare-twenty')

  await app.open('History')
  await app.screen.getByLabel('Search').fill('THRESHOLD=2')
  await button(app, 'Columns').click()
  await app.screen.getByRole('checkbox', { name: 'Length', exact: true }).check()
  await button(app, 'Done').click()
  await button(app, 'Length').click()
  const sorted = [/6 letters/, /threshold 2/, /4 letters/, /3 letters/]
  await expect(rows(app)).toHaveText(sorted)

  await app.restart()
  await app.open('History')
  await expect(rows(app)).toHaveText(sorted)
  await expect(app.screen.getByRole('columnheader', { name: 'Length' })).toHaveAttribute(
    'aria-sort',
    'descending',
  )
})

test('a run is named, verified, exported, deleted, brought back and imported @slow', async ({ app }) => {
  const { screen } = app
  await run(app, { strategies: ['random'], samples: 5 })
  await app.open('History')
  await button(app, 'More about run 1').click()
  await button(app, 'Verify').click()
  await expect(screen.getByText('Run 1 is verified')).toBeVisible()
  await screen.getByLabel('Name').fill('')
  await button(app, 'Save').click()
  await expect(screen.getByText('A name cannot be empty')).toBeVisible()
  await screen.getByLabel('Name').fill('<b>Café</b>')
  await screen.getByLabel('Notes').fill('For the article')
  await app.inspect('history-dialog')
  await app.page.keyboard.press('Escape')
  await expect(rows(app)).toHaveText([/<b>Café<\/b>/])

  await tick(app, 1)
  const file = await exportAs(app, /^JSON/, 'runs.json')
  await button(app, 'Export').click()
  await app.inspect('export')
  await button(app, 'Cancel').click()

  await button(app, 'Delete').click()
  await expect(screen.getByText('Nothing has been run yet')).toBeVisible()
  await app.messages.getByRole('button', { name: 'Undo' }).click()
  await expect(rows(app)).toHaveCount(1)

  await app.willOpen(file)
  await button(app, 'Import').click()
  await expect(rows(app)).toHaveCount(2)
  expect(await app.invoke('job.get', { id: 2 })).toMatchObject({
    name: '<b>Café</b>',
    notes: 'For the article',
  })
  writeFileSync(file, readFileSync(file).subarray(0, 5000))
  await button(app, 'Import').click()
  await expect(screen.getByRole('alert')).toContainText('is a damaged export')

  await app.open('Compare')
  await button(app, 'Choose runs').click()
  for (const id of [1, 2]) await tick(app, id)
  await app.inspect('compare-picker')
  await button(app, 'Compare 2 runs').click()
  await expect(screen.locator('.verdict')).toContainText('A tie')

  await app.open('History')
  await button(app, 'More about run 2').click()
  await button(app, 'Delete').last().click()
  await button(app, '1 deleted').click()
  await tick(app, 2)
  await button(app, 'Restore').click()
  await button(app, 'Back to the history').click()
  await button(app, 'More about run 2').click()
  await button(app, 'Run again with changes').click()
  await expect(screen.getByLabel('Games for each word')).toHaveValue('5')
})

test('the history notices what the command line adds', async ({ app }) => {
  await app.open('History')
  await expect(app.screen.getByText('Nothing has been run yet')).toBeVisible()
  execFileSync(process.execPath, [join(ROOT, 'bin/guesswork.js'), 'run', '--name', 'From outside'], {
    env: { ...process.env, GUESSWORK_HOME: app.home },
  })
  await expect(rows(app)).toHaveText([/From outside/])
})
