import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { score } from '@shared/game/pattern'
import { expect, ROOT, test, type App } from './app'

/** The puzzle of `wordle` whose answer is CYNIC. */
const CYNIC = 190

const board = (app: App) => app.screen.getByRole('list', { name: 'Board' })

async function guess(app: App, word: string) {
  await app.page.keyboard.type(word)
  await app.page.keyboard.press('Enter')
}

async function expectRow(app: App, word: string, pattern: string) {
  await expect(board(app).locator(`[data-word="${word}"]`)).toHaveAttribute('data-pattern', pattern)
}

/** Tabs to a control, as someone with no mouse would. */
async function tabTo(app: App, name: string | RegExp, role: 'button' | 'spinbutton' | 'combobox' = 'button') {
  const control = app.screen.or(app.sideBar).getByRole(role, { name, exact: true })
  await control.waitFor()
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return
    await app.page.keyboard.press('Tab')
  }
  throw new Error(`Tab never reached ${name}.`)
}

async function press(app: App, name: string) {
  await tabTo(app, name)
  await app.page.keyboard.press('Enter')
}

async function assistOnWordle(app: App) {
  await app.open('Assistant')
  await app.screen.getByRole('button', { name: 'Set-up' }).click()
  await app.dialog.getByRole('combobox', { name: 'Dictionary' }).selectOption('wordle')
  await app.dialog.getByRole('button', { name: 'Done' }).click()
}

const settled = (app: App) => app.page.waitForFunction(() => document.getAnimations().length === 0)

test('a hard game is played by keyboard alone, across a restart, and reviewed', async ({ app }) => {
  await press(app, 'Play')
  await board(app).waitFor()
  await press(app, 'New game')
  await tabTo(app, 'Dictionary', 'combobox')
  await app.page.keyboard.type('W')
  await tabTo(app, 'Rules', 'combobox')
  await app.page.keyboard.type('H')
  await tabTo(app, 'Puzzle number', 'spinbutton')
  await app.page.keyboard.type(String(CYNIC))
  await app.inspect('play-new')
  await app.page.keyboard.press('Enter')
  await expect(
    app.screen.getByText(`Puzzle ${CYNIC} on Wordle, 5 letters, limit 6, hard rules.`),
  ).toBeVisible()
  await expect(app.dialog).toHaveCount(0)

  await guess(app, 'cec')
  await expect(app.screen.getByRole('alert')).toHaveText('Not enough letters.')
  await guess(app, 'uM')
  await expectRow(app, 'cecum', 'gbybb')
  await expect(app.screen.getByRole('button', { name: 'C, in place' })).toBeVisible()

  await guess(app, 'candy')
  await expect(app.screen.getByRole('alert')).toHaveText(
    'After CECUM, CANDY needs a second C under hard rules.',
  )
  await press(app, 'Show me a letter')
  await expect(app.screen.getByText('The answer has the letter Y.')).toBeVisible()
  await settled(app)
  await app.inspect('play')

  await app.restart()
  await press(app, 'Play')
  await expectRow(app, 'cecum', 'gbybb')
  await guess(app, 'cczzz')
  await expect(app.screen.getByRole('alert')).toContainText('CCZZZ is not in the word list.')
  for (let i = 0; i < 4; i++) await app.page.keyboard.press('Backspace')
  await guess(app, 'onic')
  await expectRow(app, 'conic', 'gbggg')
  await guess(app, 'cynic')
  await expect(app.screen.getByText('You found CYNIC in 3 guesses.')).toBeVisible()
  await settled(app)
  await app.inspect('play-won')

  await app.screen.getByRole('checkbox', { name: 'High contrast' }).press('Space')
  await press(app, 'Copy')
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(`Guesswork ${CYNIC} 3/6*\n\n🟧⬜🟦⬜⬜\n🟧⬜🟧🟧🟧\n🟧🟧🟧🟧🟧`)

  await press(app, 'Review this game')
  await expect(
    app.screen.getByText(/^You found CYNIC in 3 guesses, with a hint; the best play averages 3\.51\./),
  ).toBeVisible()
  await expect(app.screen.getByText(/SALET, a rare word, would have saved 0\.\d\d guesses/)).toBeVisible()
  await expect(app.screen.getByText('It was the only word left.')).toBeVisible()
  await app.inspect('review')
})

test('the on-screen keys play a long word to a loss, with no motion when that is preferred @slow', async ({
  app,
}) => {
  await app.page.emulateMedia({ reducedMotion: 'reduce' })
  const settings = { dictionary: { answers: 'everyday', guesses: 'everyday' }, length: 11, limit: 1 }
  await app.invoke('play.start', { settings, puzzle: 1 })
  await app.open('Play')
  const keys = app.screen.getByRole('group', { name: 'Keyboard' })
  for (const name of [...'INFORMATIOX', 'Delete', 'N', 'Enter'])
    await keys.getByRole('button', { name, exact: true }).click()
  await expect(board(app).locator('[data-word="information"]')).toHaveAttribute('data-pattern', /^[byg]{11}$/)
  expect(await app.page.evaluate(() => document.getAnimations().length)).toBe(0)
  await expect(app.screen.getByRole('group', { name: 'Share text' })).toContainText(
    'Guesswork (everyday) 1 X/1',
  )
  await app.inspect('play-lost')

  await app.open('My games')
  await expect(app.screen.getByText(/^You won 0 of 1 game/)).toBeVisible()
})

test('the assistant solves a game from tiles that are clicked @slow', async ({ app }) => {
  const { screen } = app
  await assistOnWordle(app)
  await screen.getByRole('radio', { name: 'Never lose' }).check()
  const rows = screen.getByRole('region', { name: 'Your guesses' }).getByRole('group')
  const solved = screen.getByRole('region', { name: 'Solved' })

  for (let turn = 0, pattern = ''; pattern !== 'ggggg'; turn++) {
    expect(turn).toBeLessThan(6)
    await expect(screen.getByText(/^Safe/)).toBeVisible()
    if (turn === 1) await app.inspect('assistant')
    await screen.getByRole('button', { name: 'Use it' }).click()
    const row = rows.nth(turn)
    pattern = score((await row.getAttribute('data-word'))!, 'wound')
    for (let i = 0; i < 5; i++)
      while ((await row.getAttribute('data-pattern'))![i] !== pattern[i])
        await row.getByRole('button').nth(i).click()
  }
  await expect(solved).toContainText('You found WOUND')
})

test('the assistant explains impossible colours, undoes, and widens the pool @slow', async ({ app }) => {
  const { page, screen } = app
  await assistOnWordle(app)
  const enter = async (clue: string) => {
    await screen.getByRole('textbox', { name: 'Guess' }).fill(clue)
    await page.keyboard.press('Enter')
    await expect(screen.getByRole('textbox', { name: 'Guess' })).toHaveValue('')
  }
  await enter('salet bbyyy')
  await enter('TITLE:01112')
  await expect(screen.getByText(/grey T before a yellow T.*You probably meant yybyg\./)).toBeVisible()
  await app.inspect('assistant-trouble')
  await screen.getByRole('button', { name: 'Use these colours' }).first().click()
  await expect(screen.getByRole('list', { name: 'Words left' })).toHaveText('elite')
  await screen.getByRole('button', { name: 'Undo' }).click()
  await expect(screen.getByRole('region', { name: 'No word fits' })).toBeVisible()

  await screen.getByRole('button', { name: 'Clear' }).click()
  await enter('guard gggbb')
  await enter('piano bbggg')
  await expect(screen.getByText(/the pool has widened/)).toBeVisible()
  await expect(screen.getByRole('list', { name: 'Words left' })).toHaveText('guano 100%')
  await screen.getByRole('radio', { name: 'A strategy' }).check()
  await expect(screen.getByText('It is the only word left.')).toBeVisible()
  await app.inspect('assistant-widened')

  await screen.getByRole('button', { name: 'Clear' }).click()
  await page.keyboard.type('tarse bybbg\n')
  await expect(screen.getByRole('alert')).toContainText('"tarse" is not in the dictionary')
  await app.inspect('assistant-unlisted')
  await screen.getByRole('button', { name: 'Use it anyway' }).click()
  await expect(screen.getByRole('heading', { name: '41 words left' })).toBeVisible()

  await screen.getByRole('button', { name: 'Clear' }).click()
  for (const clue of ['salet gybbb', 'scamp gbgbb', 'shark gbgbb']) await enter(clue)
  await expect(screen.getByRole('list', { name: 'Words left' })).toContainText(/^snafu \d\d%swain/)
  await expect(
    screen.getByRole('region', { name: 'Best next guess' }).locator('[data-word]'),
  ).toHaveAttribute('data-word', 'snafu')
})

test('a secret word is set for someone else, and stays out of My games @slow', async ({ app }) => {
  const { screen, dialog } = app
  await app.open('Play')
  await screen.getByRole('button', { name: 'New game' }).click()
  await dialog.getByRole('textbox', { name: 'Secret word' }).fill('kazooo')
  await app.page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('has 6 letters')
  await app.inspect('play-secret')
  await dialog.getByRole('textbox', { name: 'Secret word' }).fill('Kazoo')
  await app.page.keyboard.press('Enter')
  await expect(screen.getByText(/^A secret word on Daily Wordle/)).toBeVisible()
  await expect(screen.getByRole('textbox', { name: 'Guess 1 of 6' })).toBeFocused()

  await guess(app, 'tarse')
  await screen.getByRole('button', { name: 'Use it anyway' }).waitFor()
  await app.inspect('play-unlisted')
  await screen.getByRole('button', { name: 'Use it anyway' }).click()
  await expectRow(app, 'tarse', 'bgbbb')
  await guess(app, 'kazoo')
  await screen.getByRole('button', { name: 'Review this game' }).click()
  await expect(screen.getByText(/^You found KAZOO in 2 guesses/)).toBeVisible()
  expect(await app.invoke('games.records')).toEqual([])
})

const CHAT = `Ann: Wordle 1,001 2/6*
⬛🟨⬛⬛⬛
🟩🟩🟩🟩🟩
Ann: Wordle 1,002 X/6
${'⬛🟩🟩🟩🟩\n'.repeat(6)}
Ann: Wordle 1,003 4/6
⬛🟨⬛⬛⬛
🟩🟩🟩🟩🟩`

test('My games takes a chat once, a typed game, and a challenge from a strategy', async ({ app }) => {
  const { page, screen } = app
  await app.open('My games')
  await screen.getByText('Are you better than your friends?').waitFor()
  await app.inspect('my-games-empty')
  await screen.getByRole('button', { name: 'Add a chat' }).click()
  await screen.getByRole('textbox').fill(CHAT)
  await screen.getByRole('button', { name: 'Add the games' }).click()
  await expect(screen.getByText('Line 12: Puzzle 1003 says 4/6 but has 2 rows.')).toBeVisible()
  await screen.getByRole('button', { name: 'Add the games' }).click()
  await expect(screen.getByText(/Nothing new; 2 repeats left out/)).toBeVisible()
  await app.inspect('my-games-paste')
  await screen.getByRole('button', { name: 'Done' }).click()
  await expect(screen.getByText(/^You won 1 of 2 games \(50%\), and took 4\.50/)).toBeVisible()

  await screen.getByRole('button', { name: 'Type a game' }).click()
  await screen.getByRole('textbox', { name: 'Your guesses, in order' }).fill('salet mummy round')
  await app.inspect('my-games-type')
  await page.keyboard.press('Enter')
  await expect(screen.getByText('cost ≈ 0.41')).toBeVisible()
  await screen.getByRole('button', { name: 'Back to My games' }).click()

  await screen.getByRole('button', { name: 'Remove game 2' }).click()
  await expect(screen.getByText(/^You won 2 of 2 games/)).toBeVisible()
  await app.messages.getByRole('button', { name: 'Undo' }).click()
  await expect(screen.getByText(/^You won 2 of 3 games/)).toBeVisible()

  await screen.getByRole('button', { name: 'Save my record to the history' }).click()
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('My 3 games on the Daily Wordle list')
  await expect(screen.getByText(/^You won 2 of 3 games/)).toBeVisible()
  await app.inspect('record')
  await screen.getByRole('button', { name: 'Back to My games' }).click()

  await screen.getByRole('button', { name: 'Compare', exact: true }).click()
  await expect(
    screen.getByText(
      /Too close to call between you \(4\.00 guesses, 66\.67% won\) and Expected Guesses \(3\.4\d/,
    ),
  ).toBeVisible()
  await app.inspect('my-games')
  await screen.getByRole('button', { name: 'Open in Compare' }).click()
  await expect(screen.getByText(/My 3 games on the Daily Wordle list/).first()).toBeVisible()
})

function addDictionary(app: App, name: string, words: string, ...flags: string[]) {
  const file = join(app.home, `${name}.txt`)
  writeFileSync(file, words.replaceAll(' ', '\n'))
  const add = ['dictionaries', 'add', file, '--name', name, ...flags]
  const env = { ...process.env, GUESSWORK_HOME: app.home }
  execFileSync(process.execPath, [join(ROOT, 'bin/guesswork.js'), ...add], { env })
}

for (const [name, words, first, direction] of [
  ['russian', 'книга слово океан ветер', 'книга', 'ltr'],
  ['greek', 'λογος κοσμο θαλασ ηλιος', 'λογοσ', 'ltr'],
  ['hebrew', 'שלום ספרי ילדה חתול', 'שלומ', 'rtl'],
])
  test(`a game in ${name} letters is typed and won @slow`, async ({ app }) => {
    addDictionary(app, name, words)
    await app.invoke('play.start', { settings: { dictionary: { answers: name } }, puzzle: 1 })
    await app.open('Play')
    const rows = board(app).locator('[data-pattern]:not([data-pattern=""])')
    for (const [turn, word] of words.split(' ').entries()) {
      await expect(app.screen.getByRole('textbox', { name: `Guess ${turn + 1} of 6` })).toBeFocused()
      await app.page.keyboard.insertText(word.toUpperCase())
      await app.page.keyboard.press('Enter')
      if (/^g+$/.test((await rows.nth(turn).getAttribute('data-pattern'))!)) break
    }
    await expect(app.screen.getByText('You found')).toBeVisible()
    await expect(rows.first()).toHaveAttribute('data-word', first)
    await expect(rows.first()).toHaveAttribute('dir', direction)
    await settled(app)
    await app.inspect(`play-${name}`)
  })

test("typed letters and the keys follow the dictionary's own spelling @slow", async ({ app }) => {
  addDictionary(app, 'turkish', 'IŞIK İLİK ÇİĞİ', '--language', 'tr')
  await app.invoke('play.start', { settings: { dictionary: { answers: 'turkish' }, limit: 12 }, puzzle: 1 })
  await app.open('Play')
  await expect(app.screen.getByRole('group', { name: 'Keyboard' }).getByRole('button')).toHaveCount(31)
  // As a dead key types: the accent alone, and then the letter in its place.
  const keyboard = await app.page.context().newCDPSession(app.page)
  await app.page.keyboard.type('I')
  await keyboard.send('Input.imeSetComposition', { text: '¸', selectionStart: 1, selectionEnd: 1 })
  await keyboard.send('Input.insertText', { text: 'S\u0327' })
  await app.page.keyboard.insertText('I7K')
  await app.page.keyboard.press('Enter')
  await expect(board(app).locator('[data-word="ışık"]')).toHaveAttribute('data-pattern', /^[byg]{4}$/)
})
