import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, ROOT, test as base } from './app'

/** A server of the test's own, on loopback, which notes whatever reaches it. */
const test = base.extend<{ server: { url: string; requests: string[] } }>({
  server: async ({ app }, use) => {
    const requests: string[] = []
    const server = createServer((request, response) => (requests.push(request.url!), response.end('hello')))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use({ url: `http://127.0.0.1:${server.address().port}/`, requests })
    server.close()
    // The page complains of each thing that it is refused.
    app.errors.length = 0
  },
})

test('the page is sandboxed, has no Node, and runs only its own scripts', async ({ app }) => {
  const { page } = app
  const settings = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(settings).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
  })
  expect(
    await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
  ).toEqual([])
  expect(await page.evaluate(() => Object.keys(window.guesswork))).toEqual(['call', 'listen'])

  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
    return 'ran' in window
  })
  expect(ran).toBe(false)
  await expect.poll(() => app.errors.splice(0).join()).toContain('Content Security Policy')

  const allowed = await page.evaluate(async () => ({
    notifications: await Notification.requestPermission(),
    clipboard: (await navigator.permissions.query({ name: 'clipboard-read' })).state,
  }))
  expect(allowed).toEqual({ notifications: 'denied', clipboard: 'denied' })
})

test('the page cannot navigate, open windows or reach a server', async ({ app, server }) => {
  const outcome = await app.page.evaluate(async (url) => {
    const fetched = await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false)
    const opened = window.open(url) !== null
    location.href = url
    return { fetched, opened }
  }, server.url)
  expect(outcome).toEqual({ fetched: false, opened: false })

  // The session refuses too, should the page's policy ever let a request by.
  const after = await app.electron.evaluate(async ({ BrowserWindow }, url) => {
    const [{ webContents }, ...others] = BrowserWindow.getAllWindows()
    const fetched = await webContents.session.fetch(url).then(Boolean, () => false)
    return { fetched, others: others.length, url: await webContents.executeJavaScript('location.href') }
  }, server.url)
  expect(after).toEqual({ fetched: false, others: 0, url: 'app://guesswork/index.html' })

  await fetch(`${server.url}from-the-test`)
  expect(server.requests).toEqual(['/from-the-test'])
})

test("the page's scheme serves only the page's files", async ({ app }) => {
  const statuses = await app.electron.evaluate(
    ({ BrowserWindow }, paths) => {
      const { session } = BrowserWindow.getAllWindows()[0].webContents
      return Promise.all(paths.map(async (path) => (await session.fetch(`app://guesswork/${path}`)).status))
    },
    ['index.html', '..%2F..%2Fbin%2Fguesswork.js', '../../bin/guesswork.js'],
  )
  expect(statuses).toEqual([200, 404, 404])
})

test('every call has its sender, its name and its input checked', async ({ app }) => {
  expect(await app.call('constructor')).toMatchObject({ failure: { message: 'There is no such channel.' } })
  expect(await app.call('job.get', { id: 'one' })).toMatchObject({ failure: { badInput: true, field: 'id' } })

  const stranger = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const { session } = BrowserWindow.getAllWindows()[0].webContents
      const other = new BrowserWindow({ show: false, webPreferences: { preload, session } })
      await other.loadURL('app://guesswork/index.html')
      return other.webContents
        .executeJavaScript(`guesswork.call('dictionaries.list')`)
        .finally(() => other.destroy())
    },
    join(ROOT, 'out/preload/preload.cjs'),
  )
  expect(stranger).toMatchObject({
    ok: false,
    failure: { message: 'Only the Guesswork window may ask this.' },
  })
})

test('the page cannot name a file', async ({ app }) => {
  const file = join(app.home, 'words.txt')
  writeFileSync(file, 'crane\nslate\n')
  for (const experiment of [
    { dictionaries: [{ answers: file }] },
    { dictionaries: [{ answers: 'wordle', guesses: file }] },
    { targets: { kind: 'list', list: file } },
  ])
    expect(await app.call('experiment.start', experiment)).toMatchObject({ failure: { badInput: true } })
})

test('a name that looks like markup stays text', async ({ app }) => {
  const name = '<img src=x> & <b>bold</b>'
  await app.screen.getByLabel('Name', { exact: true }).fill(name)
  await app.screen.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(app.screen.getByRole('heading', { level: 1 })).toHaveText(name)
})
