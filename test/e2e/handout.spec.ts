import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { SLOW } from '../slow.js'
import { expect, test, type App } from './app'

const TITLE = 'Año 8: <b>ciencia</b>'
const PHONE = { width: 375, height: 667 }
const DESKTOP = { width: 1280, height: 800 }

const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true })

/** The file in a plain Chromium window, with a storage of its own and nothing of the app's. */
async function browse(app: App, file: string, partition: string, size: typeof PHONE) {
  const opened = app.electron.waitForEvent('window')
  await app.electron.evaluate(
    ({ BrowserWindow }, [partition, size]) =>
      new BrowserWindow({ ...size, useContentSize: true, webPreferences: { partition } }).loadURL(
        'about:blank',
      ),
    [partition, size],
  )
  const page: Page = await opened
  const requests = new Set<string>()
  page.on('request', (request) => requests.add(request.url()))
  page.on('pageerror', (error) => app.errors.push(String(error.stack)))
  page.on('console', (message) => message.type() === 'error' && app.errors.push(message.text()))
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Emulation.setDeviceMetricsOverride', {
    ...size,
    deviceScaleFactor: 1,
    mobile: size === PHONE,
  })
  await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: size === PHONE })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await (await app.electron.browserWindow(page)).evaluate((window, file) => window.loadFile(file), file)
  // eslint-disable-next-line no-restricted-syntax -- This page has no side bar and no messages.
  const body = page.locator('body')
  const main = body.locator('main')

  async function tap(...names: string[]) {
    for (const name of names) {
      const { x, y, width, height } = await button(main, new RegExp(`^${name}(,|$)`)).boundingBox()
      await cdp.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
      })
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    }
  }

  async function inspect(name: string) {
    const shots = process.env.GUESSWORK_SHOTS
    for (const colorScheme of SLOW || shots ? ['light', 'dark'] : []) {
      await page.emulateMedia({ colorScheme })
      if (shots) await page.screenshot({ path: join(shots, `page-${name}-${colorScheme}.png`) })
      expect.soft((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations, name).toEqual([])
    }
  }

  async function enter(...words: string[]) {
    for (const word of words) await page.keyboard.type(`${word}\n`)
  }
  const rows = () =>
    main
      .locator('[data-pattern]:not([data-pattern=""])')
      .evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.word}:${dataset.pattern}`))
  return { page, body, main, cdp, requests, tap, enter, inspect, rows }
}

async function copyAll(app: App, { main }: { main }, name: string) {
  await main.getByLabel('Your name').fill(name)
  await button(main, 'Copy all 3').click()
  const read = () => app.electron.evaluate(({ clipboard }) => clipboard.readText())
  await expect.poll(read).toContain(name)
  return read()
}

test('a list is vetted and handed out, two play it, and their results come back', async ({ app }) => {
  const { screen, dialog } = app
  const list = join(app.home, 'ciencia.txt')
  writeFileSync(list, 'átomo\nsueño\ncélula\nenergía\n')
  await app.open('Dictionaries')
  await button(screen, 'Import a list').click()
  await app.willOpen(list)
  await button(screen, 'Choose a file…').click()
  await button(screen, 'Save dictionary').click()
  await app.page.evaluate(() =>
    sessionStorage.setItem('vet-player', '{"knows":"spanish","samples":40,"rules":"hard"}'),
  )
  const [long] = await app.invoke('experiment.start', { strategies: ['random'], samples: 100_000 })
  await button(screen, 'Vet it as a puzzle').click()
  await expect(screen.getByRole('group', { name: 'Progress' })).toContainText(
    'Waiting for its turn, after “Random Play on the Wordle list”',
  )
  await app.invoke('job.cancel', { id: long.id })
  await button(screen, 'Hand it out').click()
  await dialog.getByLabel('Title').fill('Wordle')
  await button(dialog, 'Save the page…').click()
  await expect(dialog.getByRole('alert')).toContainText('would be taken for those of Wordle')
  await dialog.getByLabel('Title').fill(TITLE)
  await dialog.getByLabel('Order').selectOption({ label: 'As in the list' })
  await dialog.getByLabel('Puzzles').selectOption({ label: 'One a day' })
  const twoDaysAgo = new Date(Date.now() - 2 * 86_400_000).toLocaleDateString('sv')
  await dialog.getByLabel('First day').fill(twoDaysAgo)
  await dialog.getByLabel('Guess limit').fill('6')
  await app.inspect('handout-dialog')
  const file = await app.willSaveAs('ciencia.html')
  await button(dialog, 'Save the page…').click()
  await expect(screen.getByRole('table', { name: 'The key' })).toContainText(/atomo.*sueño.*celula.*energia/)
  await app.inspect('handout-key')

  const ann = await browse(app, file, 'ann', PHONE)
  await expect(ann.body.locator('h1')).toHaveText(TITLE)
  // It opens on today's puzzle, and tomorrow's is not on offer.
  await expect(ann.main.getByRole('option')).toHaveCount(3)
  await expect(ann.main.getByLabel('Guess 1 of 6')).toHaveAttribute('inputmode', 'none')
  await ann.tap(...'CAMINO', 'Enter', ...'CELULX', 'Delete')
  await expect.poll(ann.rows).toEqual(['camino:gybbbb'])
  await ann.inspect('phone')
  expect(await ann.page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height)
  await ann.tap('A', 'Enter')
  await expect(ann.main.getByRole('heading')).toHaveText('Remarkable')
  await ann.tap('Play puzzle 1', ...'ATOMO', 'Enter')
  await button(ann.main, 'Play puzzle 2').click()
  await ann.tap(...'SUEÑO', 'Enter')
  await expect(ann.main).toContainText('The next puzzle opens on')
  const annSays = await copyAll(app, ann, 'Ann')
  await ann.inspect('phone-end')

  const bob = await browse(app, file, 'bob', DESKTOP)
  await button(bob.main, 'Earlier puzzle').click()
  await bob.enter('zzzzz')
  await expect(bob.main.getByRole('alert')).toHaveText('ZZZZZ is not in the word list.')
  for (let k = 0; k < 5; k++) await bob.page.keyboard.press('Backspace')
  await bob.enter('suelo', 'perro')
  await expect(bob.main.getByRole('alert')).toContainText('needs S as letter 1 under hard rules')
  await bob.inspect('desktop')
  await bob.page.reload()
  await expect.poll(bob.rows).toEqual(['suelo:gggbg'])
  await bob.page.keyboard.type('sue')
  await bob.cdp.send('Input.imeSetComposition', { text: '~', selectionStart: 1, selectionEnd: 1 })
  await bob.cdp.send('Input.insertText', { text: 'ñ' })
  await bob.enter('o')
  await button(bob.main, 'Play puzzle 3').click()
  await bob.enter(
    ...Array(6)
      .fill('camino')
      .map((word, k) => (k > 0 ? 'cabeza' : word)),
  )
  await expect(bob.main).toContainText('The word was CELULA.')
  await button(bob.body, 'How to play, and colours').click()
  await bob.body.locator('dialog').getByRole('checkbox').check()
  await bob.inspect('help')
  await bob.page.keyboard.press('Escape')
  await button(bob.main, 'Play puzzle 1').click()
  await bob.enter('ÁTOMO')
  const bobSays = await copyAll(app, bob, 'bob')
  await bob.inspect('desktop-end')
  expect(bobSays).toContain(`bob: ${TITLE} #1 1/6*\n\n🟧🟧🟧🟧🟧`)
  expect([...ann.requests, ...bob.requests].filter((url) => !url.endsWith('/ciencia.html'))).toEqual([])
  for (const { page } of [ann, bob]) await page.close()

  await button(screen, 'Paste results').click()
  await dialog.getByRole('textbox').fill(`${annSays}\n${bobSays}`)
  await button(dialog, 'Add the games').click()
  await expect(screen.locator('.verdict')).toContainText('2 players took 2.33 guesses a game on 3 words')
  await expect(screen.getByRole('table', { name: 'Each word' })).toContainText(/celula\s*2\s*4\.50/)
  await expect(screen.getByRole('table', { name: 'League table' })).toContainText(/Ann\s*1\.33.*bob\s*3\.33/)
  await app.inspect('handout-report')
  const report = await app.willSaveAs('report.pdf')
  await button(screen, 'Print the report').click()
  await expect(app.messages).toContainText('Saved report.pdf')
  expect(readFileSync(report, 'latin1')).toMatch(/^%PDF/)
})
