import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zip } from '../zip'
import { season, share, whatsApp } from '../unit/friends/chats'
import { expect, test, type App } from './app'

const CHAT = season({
  Ann: [3, 4, 2, 3, 4, 3, 3, 2, 4, 3],
  Bob: [4, null, 4, 5, 4, 5, 4, 4, 6, 4],
  'Zoë <b>': [3, 4, 3, 2, 5, 3, 3, 3, 3, 4],
  Bobby: [...new Array(10), 4],
})
const ZIP = zip({ '_chat.txt': CHAT, 'photo.jpg': new Uint8Array(1000) })
const DAYS = 'state flame hunch teary clone early cheer grasp pesky heave'.split(' ')

const button = (app: App, name: string) => app.screen.getByRole('button', { name, exact: true })

test('a dropped chat becomes a league, and a forgotten friend comes back from a backup', async ({ app }) => {
  const { screen, dialog } = app
  await app.open('My games')
  await button(app, 'Add a chat').waitFor()
  await app.inspect('friends-empty')
  await screen.getByRole('heading', { level: 1 }).evaluate(
    (heading, bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'chat.zip'))
      heading.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [...ZIP],
  )
  await expect(dialog.getByRole('status')).toHaveText('Added 31 games.')
  const who = dialog.getByRole('combobox', { name: 'Which of them is you?' })
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await who.press(key)
  expect((await app.invoke('players.list')).filter(({ me }) => me)).toEqual([])
  await app.inspect('friends-who')
  await dialog.getByRole('button', { name: 'Done' }).click()
  await expect(
    screen.getByText(/^Too close to call between Ann \(3\.10\) and Zoë <b> \(3\.30\)/),
  ).toBeVisible()
  await app.inspect('league')
  await screen.getByRole('checkbox', { name: /^Zoë/ }).uncheck()
  await expect(screen.getByText(/^Ann leads with 3\.10 .* 1\.60 ± 0\.60 ahead of Bob/)).toBeVisible()
  await screen.getByRole('radio', { name: 'Records' }).check()
  await expect(screen.getByText(/^You won 10 of 10 games/)).toBeVisible()

  await app.willOpen(await app.willSaveAs('all.guesswork'))
  await app.menu('File', 'Back Up Everything…')
  await expect(app.messages).toContainText('Backed up 31 games to all.guesswork.')
  await screen.getByRole('radio', { name: 'Players' }).check()
  await button(app, 'Rename or merge Bobby').click()
  await dialog.getByRole('button', { name: 'Delete their games…' }).click()
  await dialog.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(screen.getByRole('table', { name: 'Players' })).not.toContainText('Bobby')
  await app.menu('File', 'Restore a Backup…')
  await expect(app.messages).toContainText('Restored 1 game.')
  await expect(screen.getByRole('table', { name: 'Players' })).toContainText('Bobby')
})

test('a strategy joins the league, which is exported, and players are merged', async ({ app }) => {
  const { screen, dialog } = app
  const days = DAYS.map((word, day) => `${988 + day},${word}`).join('\n')
  await app.page.evaluate(
    (text) =>
      window.guesswork.call('calendar.add', {
        file: { name: 'days.csv', bytes: new TextEncoder().encode(text) },
        options: {},
      }),
    `puzzle,word\n${days}`,
  )
  writeFileSync(join(app.home, 'chat.zip'), ZIP)
  await app.willOpen(join(app.home, 'chat.zip'))
  await app.open('My games')
  await button(app, 'Add a chat').click()
  await app.inspect('friends-add')
  await dialog.getByRole('button', { name: 'Choose an export…' }).click()
  await dialog.getByRole('status').waitFor()
  await dialog.getByRole('button', { name: 'Done' }).click()

  await button(app, 'Join the league').click()
  await expect(screen.getByRole('table', { name: 'League table' })).toContainText('(strategy)')
  await app.open('My games')
  await screen.getByRole('radio', { name: 'League' }).check()
  await expect(screen.getByRole('table', { name: 'League table' })).toContainText('(strategy)')
  await screen.getByRole('table', { name: 'Head to head' }).scrollIntoViewIfNeeded()
  await app.inspect('league-strategy')
  await button(app, 'Export').click()
  await dialog.getByRole('radio', { name: /^Web page/ }).check()
  const report = await app.willSaveAs('league.html')
  await dialog.getByRole('button', { name: 'Save as…' }).click()
  await expect(app.messages).toContainText('Saved league.html')
  expect(readFileSync(report, 'utf8')).toContain('Zoë &lt;b&gt;')

  await screen.getByRole('radio', { name: 'Players' }).check()
  await button(app, 'This is me: Ann').click()
  await expect(screen.getByRole('table', { name: 'Players' })).toContainText('Ann (you)')
  await app.inspect('players')
  await button(app, 'Rename or merge Bobby').click()
  await dialog.getByRole('combobox', { name: 'Is the same person as' }).selectOption('Bob')
  await app.inspect('player')
  await dialog.getByRole('button', { name: 'Merge' }).click()
  await screen
    .getByRole('cell', { name: 'Bobby', exact: true })
    .and(screen.locator('td:nth-child(3)'))
    .click()
  await expect(screen.getByText(/^Bob won 10 of 11 games/)).toBeVisible()

  await button(app, 'Add a chat').click()
  await dialog.getByRole('textbox').fill(whatsApp([['Bob', share(785, 4, 'Le Mot')]]))
  await dialog.getByRole('button', { name: 'Add the games' }).click()
  await expect(screen.getByText(/^Bob won 1 of 1 game/)).toBeVisible()
  await app.inspect('friend-record')

  await app.open('History')
  await screen.getByText('Wordle league on 10 puzzles').click()
  await expect(screen.getByRole('table', { name: 'League table' })).toContainText('Zoë <b>')
  await app.inspect('league-saved')

  await app.open('My games')
  await button(app, 'Add a chat').click()
  await dialog.getByRole('textbox').fill(
    whatsApp([
      ['Ann', share(785, 4, 'Le Mot')],
      ['Bob', share(785, 4, 'Le Mot')],
    ]),
  )
  await dialog.getByRole('button', { name: 'Add the games' }).click()
  await screen.getByRole('combobox', { name: 'Game' }).selectOption('Le Mot, 5 letters, limit 6')
  await expect(screen.getByRole('table', { name: 'Head to head' })).toContainText(
    /Ann\s*Bob\s*1\s*0–1–0\s*a tie/,
  )
})

for (const [dictionary, keys, typed, clicked] of [
  ['spanish', 'QWERTYUIOPASDFGHJKLÑ', 'árbol', 'SEÑOR'],
  ['french', 'AZERTYUIOPQSDFGHJKLM', 'frère', 'LECON'],
])
  test(`a whole game in ${dictionary}, on its keyboard @slow`, async ({ app }) => {
    const { screen, dialog } = app
    await app.open('Play')
    await button(app, 'New game').click()
    await dialog.getByRole('combobox', { name: 'Dictionary' }).selectOption(dictionary)
    await dialog.getByRole('textbox', { name: 'Secret word' }).fill(clicked)
    await app.page.keyboard.press('Enter')
    await expect(dialog).toBeHidden()
    const keyboard = screen.getByRole('group', { name: 'Keyboard' })
    await expect(keyboard).toHaveText(new RegExp(`^\\s*${[...keys].join('\\s*')}`))
    await app.page.keyboard.type(typed)
    await app.page.keyboard.press('Enter')
    await screen.locator('[data-pattern]').first().waitFor()
    for (const letter of clicked)
      await keyboard.getByRole('button', { name: new RegExp(`^${letter}(,|$)`) }).click()
    await app.inspect(`play-${dictionary}`)
    await keyboard.getByRole('button', { name: 'Enter' }).click()
    await expect(
      screen.locator(`[data-word="${clicked.toLowerCase()}"][data-pattern="ggggg"]`).first(),
    ).toBeVisible()
    await app.open('Dictionaries')
    await screen.getByRole('radio', { name: 'More languages' }).check()
    await expect(screen.getByRole('listitem', { name: 'finnish' })).toContainText('Download')
    await app.inspect('languages')
  })
