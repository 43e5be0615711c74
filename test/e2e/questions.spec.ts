import { expect, test, type App } from './app'

async function ask(app: App, title: string) {
  await app.open('Experiment')
  await app.screen.getByRole('button', { name: title }).click()
}

const chart = (app: App, title: string) => app.screen.getByRole('img', { name: `Chart: ${title}` })

test('a question fills the form, and ends in a sentence and a chart over the swept setting', async ({
  app,
}) => {
  const { screen } = app
  await ask(app, 'Does sacrificing a guess pay?')
  await expect(screen.locator('.verdict')).toContainText(
    /Sacrifice at threshold \d, (saves|costs) 0\.\d+ guesses/,
  )
  await expect(chart(app, 'Mean guesses by threshold')).toBeVisible()
  await app.inspect('question-sacrifice')

  await screen.getByLabel('Figure to chart').selectOption('Games lost (%)')
  await screen.getByRole('radio', { name: 'Heat map' }).check()
  await app.inspect('question-heat-map')
  // The top row of cells is the baseline, whichever way the rows were drawn.
  const map = chart(app, 'Games lost (%) by threshold')
  await map.click({ position: { x: (await map.boundingBox())!.width - 20, y: 20 } })
  await expect(screen.getByRole('heading', { level: 1 })).toContainText('Max Frequency')

  await app.menu('Go', 'Back')
  await screen.getByRole('button', { name: 'Back to Experiment' }).click()
  await expect(screen.getByLabel('Threshold')).toHaveValue('0..4')
})

test('the best strategy is the top row of its chart @slow', async ({ app }) => {
  await ask(app, 'Which strategy is best?')
  await expect(app.screen.locator('.verdict')).toContainText(/Optimal Play.*3\.420.* beats Most Parts/)
  await app.inspect('question-best')
  await chart(app, 'Mean guesses by strategy').click({ position: { x: 300, y: 28 } })
  await expect(app.screen.getByRole('heading', { level: 1 })).toHaveText(
    'Optimal Play at width 20 on the Wordle list',
  )
})

test('the hardest words are charted, and lead to their games @slow', async ({ app }) => {
  const { screen } = app
  await ask(app, 'Which words are hardest?')
  const verdict = screen.locator('.verdict')
  await expect(verdict).toContainText('On the Wordle list, the hardest')
  const [, hardest] = / is (\w+)/.exec((await verdict.textContent())!)!
  await app.inspect('question-hardest')

  const card = screen.getByRole('region', { name: 'The hardest words', exact: true })
  await card.getByRole('button', { name: 'Show the data as a table' }).click()
  await card.getByRole('row').nth(1).press('Enter')
  const game = screen.getByRole('region', { name: `The game against ${hardest}` })
  await game.getByRole('button', { name: 'Next game' }).click()
  await expect(game).toContainText('Game 2:')
  await app.inspect('run-sampled')
})

test('the question about an opener asks for it, and checks it @slow', async ({ app }) => {
  const { screen } = app
  await ask(app, 'Is my opener any good?')
  const opener = screen.getByLabel('Your opener')
  await opener.fill('stxre')
  await opener.press('Enter')
  await expect(opener).toHaveAccessibleDescription(/not in the dictionary/)
  await app.inspect('question-opener')
  await opener.fill('Stare')
  await opener.press('Enter')
  await expect(screen.locator('.verdict')).toContainText(/^STARE beats .* needs 3\.\d+ guesses/)
})

for (const [title, drawn] of [
  ['Are longer words easier?', 'word length'],
  ['How much does the dictionary matter?', 'answers in the dictionary'],
  ['What does each kind of clue buy?', 'strategy'],
  ['What does hard mode cost?', 'rules'],
])
  test(`${title} @slow`, async ({ app }) => {
    await ask(app, title)
    await expect(app.screen.locator('.verdict')).toContainText(/\d\.\d{2}/)
    await expect(chart(app, `Mean guesses by ${drawn}`)).toBeVisible()
    if (process.env.GUESSWORK_SHOTS) await app.inspect(title.replace(/\W+/g, '-'))
  })

test('a sweep over strategies and lists names the best on each list @slow', async ({ app }) => {
  const { screen } = app
  await app.invoke('experiment.start', {
    strategies: ['max-frequency', 'sacrifice:threshold=0..2'],
    dictionaries: [{ answers: 'everyday', guesses: 'everyday' }],
    lengths: [3, 4],
  })
  await app.open('History')
  await screen.getByRole('table', { name: 'History' }).getByText('Max Frequency, 3 letters').click()
  await screen.getByRole('button', { name: 'One of 8 runs' }).click()
  const row = screen
    .getByRole('table', { name: 'The best on each list' })
    .getByRole('row', { name: '4 letters' })
  await expect(row.getByRole('cell')).toHaveText([
    'Everyday English, 4 letters',
    'Sacrifice at threshold 0',
    '5.752',
    '25.41%',
    '0.051',
  ])
  await app.inspect('result-by-list')
  await row.click()
  await expect(screen.locator('.verdict')).toContainText('Sacrifice at threshold 0')
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Compare')
})
