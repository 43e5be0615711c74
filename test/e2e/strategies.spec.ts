import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'

const FIRST_WORD = 'export const choose = (position) => position.pool[0]'

const FIRST_WORD_PROGRAM = `import { createInterface } from 'node:readline'
for await (const line of createInterface({ input: process.stdin }))
  if (line.includes('"pool":')) console.log(JSON.parse(line).pool[0])`

const button = (app: App, name: string) => app.screen.getByRole('button', { name, exact: true })
const editor = (app: App) => app.screen.getByRole('textbox', { name: 'Script', exact: true })
const figure = (app: App, name: string) => app.screen.getByRole('group', { name })

async function write(app: App, source: string) {
  await editor(app).press('ControlOrMeta+a')
  await app.page.keyboard.insertText(source)
}

async function begin(app: App, starter: string) {
  await app.open('Strategies')
  await app.screen.getByRole('button', { name: starter }).click()
}

test('a recipe is tried against entropy, saved and run, and a program is tried once it is allowed', async ({
  app,
}) => {
  await app.open('Strategies')
  await app.inspect('strategies')
  await app.screen.getByRole('button', { name: 'Vowels first' }).click()
  await expect(app.screen.getByRole('status')).toContainText(/entropy.*beats Your strategy/i)
  await expect(figure(app, 'Mean guesses')).toContainText(/4\.058.*entropy: 3\.464/is)
  await expect(app.screen.getByRole('region', { name: 'Its worst games' }).getByRole('figure')).toHaveCount(8)
  await app.inspect('recipe')

  await button(app, 'Save').click()
  await button(app, 'Experiment').click()
  await expect(app.screen.getByRole('checkbox', { name: 'vowels-first' })).toBeChecked()
  await button(app, 'Run').click()
  await expect(app.screen.locator('.verdict')).toContainText('vowels-first (4.058 guesses')

  const solver = join(app.home, 'first.mjs')
  writeFileSync(solver, FIRST_WORD_PROGRAM)
  await app.willOpen(solver)
  await begin(app, 'Add a program')
  await button(app, 'Choose its file').click()
  await expect(app.screen.getByLabel('Command')).toHaveValue('node first.mjs')
  await app.answerQuestions(1)
  await button(app, 'Try it').click()
  await expect(app.screen.getByRole('alert')).toContainText('not allowed to run')
  await app.answerQuestions(0)
  await button(app, 'Try it').click()
  await expect(figure(app, 'Mean guesses')).toContainText('4.347')
  await app.inspect('program')
})

test('a recipe is changed rule by rule, and becomes a script @slow', async ({ app }) => {
  await begin(app, 'My own words')
  const rule = (number: number) => app.screen.getByRole('group', { name: `Rule ${number}` })
  await rule(1).getByLabel('Word').fill('salte')
  await expect(rule(1).getByRole('alert')).toContainText('"salte" is not in the dictionary. Did you mean')
  await button(app, 'Save').click()
  await expect(app.screen.getByText('It was not saved. The word "salte"')).toBeVisible()
  await button(app, 'Add a rule').click()
  await expect(rule(3).getByLabel('Number')).toHaveValue('3')
  await rule(3).getByLabel('With the most').selectOption('commonness')
  await expect(rule(1).getByRole('alert')).toBeVisible()
  await app.inspect('recipe-mistakes')

  await rule(1).getByLabel('Word').fill('SALET')
  await expect(rule(3).getByRole('alert')).toContainText('does not say how common its words are')
  await rule(3).getByRole('button', { name: 'Remove' }).click()
  await rule(2).getByRole('button', { name: 'Move up' }).click()
  await rule(1).getByRole('button', { name: 'Remove' }).click()
  const otherwise = app.screen.getByRole('group', { name: 'Otherwise' })
  await otherwise.getByLabel('Play').selectOption('as the strategy')
  await expect(figure(app, 'Mean guesses')).toContainText('3.431')

  await button(app, 'Baseline and set-up').click()
  await app.screen.getByLabel('Opener').fill('salet')
  await expect(app.screen.getByRole('status')).toContainText('A tie')
  await button(app, 'Show its script').click()
  await expect(app.screen.getByLabel("The recipe's script")).toContainText("return position.ask('entropy')")
  await app.inspect('recipe-script')
  await button(app, 'Edit it as a script').click()
  await expect(editor(app)).toContainText("position.canPlay('SALET')")
  await app.messages.getByRole('button', { name: 'Undo' }).click()
  await expect(rule(1).getByLabel('Word')).toHaveValue('SALET')
})

test('the editor completes, marks faults and logs, and its draft survives a restart @slow', async ({
  app,
}) => {
  await begin(app, 'Score each word')
  await expect(figure(app, 'Mean guesses')).toContainText('3.625')
  await app.inspect('script')

  await write(app, 'export const choose = (p) => ')
  await editor(app).pressSequentially('p.po')
  await expect(app.screen.getByRole('option', { name: 'pool' })).toBeVisible()
  await app.inspect('script-completion')

  await write(
    app,
    "export function choose({ turn, pool }) {\n  console.log('left', pool.length)\n  if (turn === 2) oops()\n  return pool[0]\n}",
  )
  await expect(app.screen.getByRole('alert')).toContainText(/line 3 on turn 2, after aback:[byg]{5}.*oops/)
  await expect(app.screen.locator('.cm-lintRange-error').first()).toContainText('if')
  await expect(app.screen.getByRole('log')).toContainText('left 2309')
  await app.inspect('script-fault')

  await app.restart()
  await begin(app, 'Vowels first')
  await app.dialog.getByRole('button', { name: 'Cancel' }).click()
  await app.inspect('strategies-draft')
  await button(app, 'Go on with it').click()
  await expect(editor(app)).toContainText('oops()')

  const file = await app.willSaveAs('mine.js')
  await button(app, 'Save as a file').click()
  await expect(app.messages).toContainText('mine.js')
  expect(readFileSync(file, 'utf8')).toContain('if (turn === 2) oops()')
})

test('a script that runs away can be stopped, and holds nothing up @slow', async ({ app }) => {
  await begin(app, 'Score each word')
  await write(app, 'export function choose() { for (;;) [...Array(999)].join() }')
  const [{ id }] = await app.invoke('experiment.start', { openers: [['salet']] })
  await expect.poll(async () => (await app.invoke('job.get', { id })).figures.total).toBe(7923)
  await expect(app.screen.getByText('a loop that never ends')).toBeVisible()
  await button(app, 'Stop').click()
  await expect(button(app, 'Try it again')).toBeVisible()
  await write(app, 'export const choose = (position) => choose(position) + 1')
  await expect(app.screen.getByRole('alert')).toContainText(/line 1 .* calls went too deep/)
  await write(app, 'export function choose() { for (const all = []; ; ) all.push(new Array(1e6).fill(1)) }')
  await expect(app.screen.getByRole('alert')).toContainText('256 MB of memory')
  await write(app, FIRST_WORD)
  await expect(app.screen.getByRole('status')).toContainText('beats Your strategy')
})

test('a saved script is in every picker, and its run outlives it @slow', async ({ app }) => {
  const file = join(app.home, 'nth.ts')
  writeFileSync(
    file,
    `// Plays one end of the pool.
     export const options = { first: true, skip: 0 }
     export const choose = ({ pool, options }: any): string =>
       options.first ? pool[Math.min(options.skip, pool.length - 1)] : pool.at(-1)`,
  )
  await app.willOpen(file)
  await app.open('Strategies')
  await button(app, 'Open a script').click()
  await app.screen.getByLabel('Name').fill('entropy')
  await button(app, 'Save').click()
  await expect(app.screen.getByRole('alert')).toContainText('entropy is a built-in strategy')
  await app.screen.getByLabel('Name').fill('Nth')
  await button(app, 'Save').click()
  await expect(button(app, 'Saved')).toBeVisible()

  for (const screen of ['Words', 'Openers']) {
    await app.open(screen)
    await app.screen.getByLabel('Strategy', { exact: true }).selectOption('nth')
    await expect(app.screen.getByText('Plays one end of the pool.')).toBeVisible()
  }
  await app.open('Assistant')
  await app.screen.getByRole('radio', { name: 'A strategy' }).check()
  await app.screen.getByLabel('Strategy', { exact: true }).selectOption('nth')
  await expect(app.screen.getByRole('region', { name: 'Best next guess' })).toContainText('AALII')

  await app.open('Strategies')
  const saved = app.screen.getByRole('listitem', { name: 'nth' })
  await app.inspect('strategies-saved')
  await saved.getByRole('button', { name: 'Use in an experiment' }).click()
  await app.screen.getByLabel('skip').fill('0..2')
  await expect(app.screen.getByRole('status')).toContainText('3 runs')
  await app.screen.getByLabel('skip').fill('')
  await app.screen.getByLabel('first', { exact: true }).uncheck()
  await expect(app.screen.getByRole('heading', { name: 'nth with first false' })).toBeVisible()
  await button(app, 'Run').click()
  const mean = await figure(app, 'Mean guesses').locator('.value').textContent()

  await app.open('Strategies')
  await saved.getByRole('button', { name: 'Remove' }).click()
  await app.dialog.getByRole('button', { name: 'Remove it' }).click()
  await expect(saved).toHaveCount(0)
  await app.menu('Go', 'Back')
  await button(app, 'Run again with changes').click()
  await expect(app.screen.getByText('the script as its run played it')).toBeVisible()
  await button(app, 'Run').click()
  await expect(figure(app, 'Mean guesses')).toContainText(mean)
  await button(app, 'Open its script').click()
  await app.dialog.getByRole('button', { name: 'Discard it' }).click()
  await expect(editor(app)).toContainText('Plays one end of the pool.')

  await app.open('Assistant')
  await expect(app.screen.getByRole('alert')).toContainText('There is no strategy "nth"')
})
