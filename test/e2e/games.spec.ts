import { expect, test, type App } from './app'

const patternsOf = (rows) => rows.locator('[data-pattern]:not([data-pattern=""])')
const expectPatterns = (rows, patterns: string[]) =>
  expect
    .poll(() => patternsOf(rows).evaluateAll((all) => all.map(({ dataset }) => dataset.pattern)))
    .toEqual(patterns)

async function type(app: App, ...lines: string[]) {
  for (const line of lines) {
    const before = await patternsOf(app.screen).count()
    await app.page.keyboard.type(line)
    await app.page.keyboard.press('Enter')
    await expect.poll(() => patternsOf(app.screen).count()).toBeGreaterThan(before)
  }
}

async function newGame(app: App, variant: string, secret?: string) {
  await app.screen.getByRole('button', { name: 'New game' }).click()
  await app.dialog.getByRole('combobox', { name: 'Game' }).selectOption(variant)
  if (secret) await app.dialog.getByRole('textbox', { name: /^Secret / }).fill(secret)
  if (variant === 'mastermind') await app.inspect('games-new')
  await app.dialog.getByRole('button', { name: 'Start' }).click()
  await expect(app.dialog).toBeHidden()
}

async function assist(app: App, variant: string) {
  await app.screen.getByRole('button', { name: 'Set-up' }).click()
  await app.dialog.getByRole('combobox', { name: 'Game' }).selectOption(variant)
  await app.dialog.getByRole('button', { name: 'Done' }).click()
  await app.screen.getByRole('textbox', { name: 'Guess' }).focus()
}

const settled = (app: App) => app.page.waitForFunction(() => document.getAnimations().length === 0)

test('Mastermind is played with pegs and counts', async ({ app }) => {
  await app.open('Play')
  await newGame(app, 'mastermind', '2123')
  await type(app, '1122', '3456')
  await settled(app)
  await app.inspect('games-play-mastermind')
  await type(app, '2123')
  await expectPatterns(app.screen, ['2g1y', '0g1y', '4g0y'])
  await expect(app.screen.getByText('in 3 guesses')).toBeVisible()
})

test('Quordle, Octordle, Nerdle and Absurdle are played @slow', async ({ app }) => {
  await app.open('Play')
  await newGame(app, 'quordle', 'watch+jazzy+feast+mound')
  await type(app, 'salet', 'feast', 'corny')
  await expectPatterns(app.screen.getByRole('list', { name: 'Board 3' }), ['yybyg', 'ggggg'])
  await settled(app)
  await app.inspect('games-play-quordle')

  await newGame(app, 'octordle')
  await type(app, 'salet', 'corny')
  await settled(app)
  await app.inspect('games-play-octordle')

  await newGame(app, 'nerdle', '12+35=47')
  await type(app, '48-32=16')
  await app.page.keyboard.type('12+35=48\n')
  await expect(app.screen.getByRole('alert')).toContainText('12+35 is 47, not 48')
  await settled(app)
  await app.inspect('games-play-nerdle')

  await newGame(app, 'absurdle')
  await type(app, 'raise', 'bludy', 'chump', 'touch', 'vouch')
  await expect(app.screen.getByText('in 5 guesses')).toBeVisible()
})

test('the assistant takes counts, and clues for several boards @slow', async ({ app }) => {
  await app.open('Assistant')
  await assist(app, 'mastermind')
  await type(app, '1122')
  await app.screen.getByRole('button', { name: 'In place: 0' }).click()
  await expect(app.screen.getByRole('heading', { name: '256 codes left' })).toBeVisible()
  await app.inspect('games-assistant-mastermind')

  await assist(app, 'quordle')
  await type(app, 'salet bgbby+bgbbb+yybyg+bbbbb', 'feast bbyby bbybb ggggg bbbbb')
  await expect(app.screen.getByRole('region', { name: 'Board 3' })).toContainText('Solved')
  await app.screen.getByRole('button', { name: 'Use it' }).click()
  await expect(patternsOf(app.screen.getByRole('region', { name: 'Board 1' }))).toHaveCount(3)
  await app.inspect('games-assistant-quordle')
})

test('an experiment is run on each kind of game @slow', async ({ app }) => {
  const run = async (variant: string, verdict: RegExp, prepare = async () => {}) => {
    await app.open('Experiment')
    await app.screen.getByRole('combobox', { name: 'Game', exact: true }).selectOption(variant)
    await prepare()
    await app.screen.getByRole('button', { name: 'Run', exact: true }).click()
    await expect(app.screen.locator('.verdict')).toContainText(verdict)
    await patternsOf(app.screen).last().scrollIntoViewIfNeeded()
    await app.inspect(`games-run-${variant}`)
  }
  await run('mastermind', /4\.415/, async () => {
    await expect(app.screen.getByRole('checkbox', { name: /^sage$/i })).toBeHidden()
    await expect(app.screen.getByRole('checkbox', { name: /^Hard/ })).toBeHidden()
    await app.inspect('games-form')
  })
  await run('absurdle', /Absurdle/)
  await run('quordle', /Quordle/, () => app.screen.getByRole('spinbutton', { name: 'How many' }).fill('50'))

  await app.open('Experiment')
  await app.screen.getByRole('checkbox', { name: /^most.parts$/i }).check()
  await app.screen.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(app.screen.locator('.verdict')).toContainText(/Most Parts/)
  await app.screen.getByRole('button', { name: 'Compare' }).click()
  await expect(app.screen.locator('.verdict')).toContainText(/better on \d+ games?|level/)
  await app.screen.getByRole('table').last().getByRole('row').nth(1).click()
  await patternsOf(app.screen).last().scrollIntoViewIfNeeded()
  await app.inspect('games-compare-quordle')
})

test('the best play is found for Mastermind, and against an adversary', async ({ app }) => {
  const search = async (variant: string, verdict: RegExp, prepare = async () => {}) => {
    await app.open('Optimal')
    await app.screen.getByRole('combobox', { name: 'Game', exact: true }).selectOption(variant)
    await app.screen.getByLabel('Certainty').selectOption('A proof')
    await prepare()
    await app.screen.getByRole('button', { name: 'Search', exact: true }).click()
    await expect(app.screen.locator('.verdict')).toContainText(verdict)
    await app.inspect(`games-optimal-${variant}`)
  }
  await search('mastermind', /5,625 for 1,296 answers.*This is proven/)
  await search('absurdle', /takes 4 guesses.*ways? to win/, async () => {
    await app.screen.getByLabel('Opener').fill('aesir')
    await app.screen.getByRole('checkbox', { name: /^Count the ways/ }).check()
    await app.inspect('games-optimal-form')
  })
})

test('a pasted Word500 gets a record, which a strategy meets at the same game @slow', async ({ app }) => {
  const press = (name: string) => app.screen.getByRole('button', { name, exact: true }).click()
  await app.open('My games')
  await press('Add a chat')
  await app.screen.getByRole('textbox').fill('Word500, Standard\n0️⃣1️⃣4️⃣\n2️⃣1️⃣2️⃣\n5️⃣0️⃣0️⃣')
  await press('Add the games')
  await press('Compare')
  await expect(
    app.screen.getByText(/you \(3\.00 guesses, 100% won\).*Expected Guesses \([45]\./),
  ).toBeVisible()
  await app.screen.getByRole('table', { name: 'Games' }).scrollIntoViewIfNeeded()
  await app.inspect('games-record')
})
