import { readFileSync } from 'node:fs'
import { expect, test, type App } from './app'

const SMALL = { answers: 'everyday', top: 300 }
const button = (app: App, name: string | RegExp) => app.screen.getByRole('button', { name })

async function exported(app: App, name: string) {
  const file = await app.willSaveAs(name)
  await app.page.keyboard.press('ControlOrMeta+e')
  await app.dialog.getByRole('radio', { name: /^Markdown/ }).check()
  await app.page.keyboard.press('ControlOrMeta+Enter')
  await expect(app.messages).toContainText(`Saved ${name}`)
  return readFileSync(file, 'utf8')
}

async function expectContrast(app: App, shot: string) {
  await expect(app.dialog.getByRole('list', { name: /^The groups of/ })).toHaveCount(2)
  await expect(app.dialog).toContainText(/words left/)
  await app.inspect(shot)
  await app.page.keyboard.press('Escape')
}

test('the assistant and a review show why a guess is better @slow', async ({ app }) => {
  await app.screen.getByText('seed', { exact: true }).focus()
  await expect(app.screen.getByRole('tooltip')).toContainText('fixes every random choice')
  await app.inspect('why-term')

  await app.open('Assistant')
  await app.screen.getByRole('textbox', { name: 'Guess' }).fill('crane bbybb')
  await app.page.keyboard.press('Enter')
  await expect(app.screen.getByText(/^\d+ words left$/)).toBeVisible()
  await app.inspect('why-suggestions')
  await button(app, /^Why: /)
    .last()
    .click()
  await expectContrast(app, 'why-assistant')

  await app.invoke('games.type', { settings: {}, guesses: ['audio', 'mummy', 'pound', 'round'] })
  await app.open('My games')
  await button(app, /Review/)
    .first()
    .click()
  await expect(app.screen.getByText(/It could not win: AUDIO had shown/).first()).toBeVisible()
  await app.inspect('why-review')
  await button(app, /^Why is \w+ better\?$/)
    .last()
    .click()
  await expectContrast(app, 'why-review-dialog')
})

test('a word, a run’s mistakes and a tree say why, and export @slow', async ({ app }) => {
  const { screen, page } = app
  await app.invoke('experiment.start', { dictionaries: [SMALL], strategies: ['letter-sum'] })
  await app.invoke('search.start', { dictionary: SMALL })
  await app.open('Words')
  await screen.getByLabel('Games for each word').fill('40')
  await button(app, 'Rate every word').click()
  await expect(
    screen.getByRole('list', { name: 'The hardest words, and why' }).getByRole('listitem'),
  ).toHaveCount(10)
  await screen.getByLabel('Find a word').fill('jazzy')
  await expect(screen.getByRole('table', { name: 'Words' }).getByRole('row')).toHaveCount(2)
  await page.keyboard.press('Enter')
  await expect(screen.getByRole('region', { name: 'Why is JAZZY hard?' })).toContainText(
    /Z twice.*J and Z are rare/,
  )
  await app.inspect('why-word')
  expect(await exported(app, 'jazzy.md')).toContain('# How hard is JAZZY?')

  await app.open('Optimal')
  await screen.getByRole('row', { name: /Letter Sum/ }).click()
  await expect(screen.getByRole('table', { name: 'Mistakes' })).toContainText(/groups, not/)
  await app.inspect('why-mistakes')
  await page.keyboard.press('ControlOrMeta+d')
  await expectContrast(app, 'why-mistake-dialog')
  expect(await exported(app, 'mistakes.md')).toContain('Why it is better')

  await app.open('Optimal')
  await screen.getByRole('row', { name: /^2 / }).click()
  const lines = screen.getByRole('treeitem')
  await lines.first().click()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('ArrowRight')
  await expect(lines.nth(1)).toHaveAttribute('aria-expanded', 'true')
  await expect(lines.nth(2)).toHaveAttribute('aria-level', '3')
  await app.inspect('why-tree')
  const report = await exported(app, 'tree.md')
  const { words } = await app.invoke('dictionaries.words', { list: 'run:2', length: 5 })
  const tree = report.slice(report.indexOf('## The whole tree'))
  expect(words.filter((word) => !tree.includes(word.toUpperCase()))).toEqual([])
  expect(report).toMatch(/Opener \| \w+, as the search chose/)
})
