import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, ROOT, test, type App } from './app'

const MESSY =
  'sep=;\r\nOffice words;;\r\n\r\nRank;Word;Count\r\n1;Cigar;1.200\r\n2;rebut;35,5\r\n3; sissy ;9\r\n4;sueño;8\r\n' +
  "5;FALSE;7\r\n6;don't;6\r\n7;ice cream;5\r\n8;cat;4\r\n9;<b>bold</b>;3\r\n10;cigar;2\r\n"
const GOOGLE = join(ROOT, '../shared/data/words/google-10k.txt')

const button = (app: App, name: string) => app.screen.getByRole('button', { name, exact: true })
const verdict = (app: App) => app.screen.locator('.verdict')

async function startImport(app: App) {
  await app.open('Dictionaries')
  await button(app, 'Import a list').click()
}

async function saveAs(app: App, name: string) {
  await app.screen.getByLabel('Name', { exact: true }).fill(name)
  await button(app, 'Save dictionary').click()
  await expect(app.screen.getByRole('heading', { level: 1 })).toHaveText(name)
}

async function runOnIt(app: App) {
  await button(app, 'Use in an experiment').click()
  await button(app, 'Run').click()
  await expect(app.screen.getByRole('group', { name: /^Mean (guesses|by weight)/ })).toContainText('exact')
}

function drop(app: App, name: string, bytes: number[]) {
  return app.page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name))
      document
        .querySelector('h1')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, bytes],
  )
}

/** Restarts the app with a loopback server in place of the catalogue's host. */
async function withMirror(app: App, answer: RequestListener, work: () => Promise<void>) {
  const server = createServer(answer)
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  try {
    await app.restart({ GUESSWORK_MIRROR: `http://127.0.0.1:${(server.address() as AddressInfo).port}` })
    await app.open('Dictionaries')
    await app.screen.getByText('Catalogue', { exact: true }).click()
    await work()
  } finally {
    server.close().closeAllConnections()
  }
}

test('a messy file is previewed, saved, played, and outlived by its run', async ({ app }) => {
  const { screen } = app
  const file = join(app.home, 'office.csv')
  writeFileSync(file, MESSY, 'latin1')
  await app.willOpen(file)
  await startImport(app)
  await app.inspect('import')
  await button(app, 'Choose a file…').click()

  await expect(verdict(app)).toHaveText('office.csv gives 6 words, and 6 entries are skipped.')
  const findings = screen.getByRole('region', { name: 'What was understood' })
  await expect(findings).toContainText('WINDOWS-1252')
  await expect(findings).toContainText('The weights are from the column "Count".')
  await expect(findings.getByRole('row', { name: /other mark/ })).toContainText("don't<b>bold</b>")
  await expect(button(app, 'Drop them')).toBeVisible()
  await app.inspect('import-preview')

  await screen.getByLabel('Column or array', { exact: true }).fill('Term')
  await expect(screen.getByLabel('Column or array', { exact: true })).toHaveAccessibleDescription(
    /no column "Term".*Rank, Word, Count/,
  )
  await expect(button(app, 'Save dictionary')).toBeDisabled()
  await screen.getByLabel('Column or array', { exact: true }).fill('')
  await screen.getByLabel('Name', { exact: true }).fill('wordle')
  await button(app, 'Save dictionary').click()
  await expect(screen.getByRole('alert')).toContainText('built-in')
  await saveAs(app, 'office')

  await expect(
    screen.getByRole('table', { name: 'Words' }).getByRole('row', { name: /cigar/i }),
  ).toContainText('1,202')
  await runOnIt(app)
  expect(await app.invoke('job.get', { id: 1 })).toMatchObject({
    dictionary: { name: 'office', answers: 5, weighted: true },
  })

  await app.restart()
  await app.open('Dictionaries')
  await expect(app.screen.getByRole('list', { name: 'Your dictionaries' })).toContainText('office')
  await app.inspect('dictionaries')
  await app.screen.getByRole('button', { name: /^office/ }).click()
  await button(app, 'Remove').click()
  await app.dialog.getByRole('button', { name: 'Remove' }).click()
  await expect(app.screen.getByRole('list', { name: 'Your dictionaries' })).not.toContainText('office')
  expect((await app.invoke('dictionaries.words', { list: 'run:1', length: 5 })).words).toContain('sueño')
})

test('a pasted Hindi list reaches the tiles, one cluster to a tile @slow', async ({ app }) => {
  const { screen } = app
  await startImport(app)
  await screen.getByLabel('Paste or type words').fill('किताब, कहानी, किसान, बादल')
  await button(app, 'Read these words').click()
  await expect(verdict(app)).toContainText('gives 4 words.')
  await saveAs(app, 'हिन्दी')
  await runOnIt(app)
  await screen.getByRole('region', { name: 'Words', exact: true }).getByRole('row', { name: /किताब/ }).click()
  await expect(screen.locator('[data-word="किताब"][data-pattern="ggg"] .tile')).toHaveText(['कि', 'ता', 'ब'])
})

test('a dropped file in a Cyrillic code page is read by its encoding, and takes a typed opener @slow', async ({
  app,
}) => {
  const { screen } = app
  await app.open('Dictionaries')
  await button(app, 'Import a list').waitFor()
  await drop(
    app,
    'русский.txt',
    [...'слово\nкнига\nгород'].map((letter) => (letter === '\n' ? 10 : letter.charCodeAt(0) - 0x350)),
  )
  await expect(screen.getByRole('region', { name: 'What was understood' })).toContainText('WINDOWS-1251')
  await screen.getByLabel('Encoding').fill('utf-8')
  await expect(screen.getByLabel('Encoding')).toHaveAccessibleDescription(/name its encoding\.$/)
  await app.inspect('import-refused')
  await screen.getByLabel('Encoding').fill('windows-1251')
  await expect(screen.getByRole('table', { name: 'Kept' })).toContainText('городкнигаслово')
  await saveAs(app, 'русский')
  await button(app, 'Use in an experiment').click()
  await screen.getByLabel('Openers').fill('ГОРОД')
  await button(app, 'Run').click()
  await screen
    .getByRole('region', { name: 'Words', exact: true })
    .getByRole('row', { name: /слово/i })
    .click()
  await expect(screen.locator('[data-word="город"][data-pattern="bybyb"] .tile').first()).toHaveText('Г')
})

test('one file gives the answers and the guesses, and Hebrew keeps its final letters @slow', async ({
  app,
}) => {
  const { screen } = app
  await startImport(app)
  await screen.getByLabel('Paste or type words').fill('{"common":["מלכים","שולחן"],"other":["ילדים"]}')
  await button(app, 'Read these words').click()
  await screen.getByLabel('Column or array', { exact: true }).fill('common')
  const guesses = screen.getByLabel('Column or array of guesses')
  await guesses.fill('rare')
  await expect(guesses).toHaveAccessibleDescription(/common \(2\), other \(1\)\. Choose one\.$/)
  await guesses.fill('other')
  await expect(screen.getByRole('region', { name: 'The guesses' })).toContainText('ילדים')
  await app.inspect('import-both')
  await saveAs(app, 'עברית')
  await runOnIt(app)
  await screen.getByRole('region', { name: 'Words', exact: true }).getByRole('row', { name: /שולחן/ }).click()
  await expect(screen.locator('[data-pattern="ggggg"] .tile').last()).toHaveText('ן')
  expect(await app.invoke('job.get', { id: 1 })).toMatchObject({ dictionary: { answers: 2, guesses: 3 } })
})

test('a typed path only says where the dialog starts', async ({ app }) => {
  const file = join(app.home, 'private.txt')
  writeFileSync(file, 'cigar')
  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => (
      (globalThis.startedAt = defaultPath),
      { canceled: true, filePaths: [] }
    )
  })
  expect(await app.invoke('dictionaries.chooseFile', { near: `"${file}"` })).toBeUndefined()
  expect(await app.electron.evaluate(() => globalThis.startedAt)).toBe(file)
  expect(await app.call('dictionaries.words', { list: file, length: 5 })).toMatchObject({ ok: false })
  const answers = { name: 'a.txt', bytes: new TextEncoder().encode('cigar') }
  expect(await app.call('dictionaries.preview', { answers, options: { within: file } })).toMatchObject({
    failure: { message: expect.stringContaining('There is no dictionary') },
  })
})

test('letters are counted, and lists compared region by region @slow', async ({ app }) => {
  const { screen } = app
  await app.open('Dictionaries')
  await screen.getByRole('button', { name: /^Everyday English/ }).click()
  await screen.getByLabel('Length', { exact: true }).selectOption('7 letters')
  await expect(verdict(app)).toContainText('of 7 letters')
  await app.inspect('dictionary')
  await screen.getByRole('img', { name: 'Chart: Letters by position' }).scrollIntoViewIfNeeded()
  await app.inspect('dictionary-positions')
  await screen.getByLabel('Find a word').fill('CHICKEN')
  await expect(screen.getByRole('table', { name: 'Words' })).toContainText('3,148')

  await app.open('Dictionaries')
  await screen.getByText('Overlap', { exact: true }).click()
  await expect(verdict(app)).toContainText('all 3 lists')
  await screen.getByRole('img', { name: 'Chart: Words in common' }).scrollIntoViewIfNeeded()
  await app.inspect('overlap')
  await screen.getByRole('checkbox', { name: 'Wordle guesses', exact: true }).check()
  await screen.getByRole('checkbox', { name: 'Everyday English guesses' }).check()
  await expect(verdict(app)).toContainText('all 5 lists')
  await screen.getByRole('img', { name: 'Chart: Words in common' }).scrollIntoViewIfNeeded()
  await app.inspect('overlap-five')

  for (const name of ['English', 'Everyday English', 'Everyday English guesses'])
    await screen.getByRole('checkbox', { name, exact: true }).uncheck()
  await expect(verdict(app)).toHaveText('Of 12,947 words of 5 letters, both lists have 2,309.')
  const chart = screen.getByRole('img', { name: 'Chart: Words in common' })
  const { width, height } = (await chart.boundingBox())!
  await chart.click({ position: { x: width * 0.7, y: height * 0.5 } })
  await expect(screen.getByRole('table', { name: 'Words in the region' })).toHaveAttribute(
    'aria-rowcount',
    String(12947 - 2309 + 1),
  )
})

test('a download can be cancelled, and one that fails offers a way round @slow', async ({ app }) => {
  const answer: RequestListener = ({ url }, response) =>
    url!.endsWith('WORD.LST') ? response.write('aa') : response.end('cigar')
  await withMirror(app, answer, async () => {
    const row = (id: string) => app.screen.getByRole('listitem', { name: id, exact: true })
    await row('scrabble').getByRole('button', { name: 'Download' }).click()
    await row('wordle-2023').getByRole('button', { name: 'Download' }).click()
    await expect(row('wordle-2023').getByRole('alert')).toContainText(
      /wordlist_nyt20230701_hidden.*hash differs/,
    )
    await app.inspect('catalogue')
    await row('scrabble').getByRole('button', { name: 'Cancel' }).click()
    await expect(row('scrabble').getByRole('button', { name: 'Download' })).toBeVisible()
    expect((await app.invoke('dictionaries.list')).filter(({ origin }) => origin !== 'built-in')).toEqual([])
    await button(app, 'Import by hand').click()
    await expect(app.screen.getByText(/wordlist_nyt20230701_hidden/)).toBeVisible()
  })
})

test('a list of the catalogue is downloaded in one click @slow', async ({ app }) => {
  test.skip(!existsSync(GOOGLE), 'No copy of the list is here.')
  await withMirror(
    app,
    (_, response) => response.end(readFileSync(GOOGLE)),
    async () => {
      const row = app.screen.getByRole('listitem', { name: 'google-10k' })
      await row.getByRole('button', { name: 'Download' }).click()
      await row.getByRole('button', { name: 'Open' }).click()
      await expect(verdict(app)).toContainText('1,382 words of 5 letters')
      await expect(app.screen.getByRole('columnheader', { name: 'Weight' })).toBeVisible()
    },
  )
})

test('a new list leads to its ratings, where ı, i and ß stay apart and accents need not be typed @slow', async ({
  app,
}) => {
  const { screen } = app
  await startImport(app)
  await screen.getByLabel('Paste or type words').fill('sıra sira maße café')
  await button(app, 'Read these words').click()
  await saveAs(app, 'mixed')
  await button(app, 'Rate its words').click()
  await expect(screen.getByLabel('Dictionary')).toHaveValue('mixed')
  await button(app, 'Rate every word').click()

  await expect(screen.getByRole('heading', { name: '4 words' })).toBeVisible()
  const words = screen.getByRole('table', { name: 'Words' }).locator('.word')
  expect((await words.allInnerTexts()).sort()).toEqual(['CAFÉ', 'MAßE', 'SIRA', 'SıRA'])
  await screen.getByLabel('Find a word').fill('CAFE')
  await expect(words).toHaveText(['café'])
})
