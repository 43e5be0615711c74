import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { SLOW } from '../slow.js'

export { expect }

export const ROOT = resolve(import.meta.dirname, '../..')
const SIZES = [
  [1024, 700],
  [1600, 1000],
]

/** The real app on a scratch data folder. */
export class App {
  electron!: ElectronApplication
  page!: Page
  readonly home = mkdtempSync(join(tmpdir(), 'guesswork-'))
  /** What the page has thrown or logged as an error. A test fails if any is left at its end. */
  readonly errors: string[] = []
  private running = false

  /**
   * A job's name also shows in the side bar while it runs, and in a message if it took long.
   * Tests look in one part of the window at a time, so that a slower machine finds the same elements.
   */
  get screen() {
    return this.page.locator('main')
  }

  get sideBar() {
    return this.page.locator('.shell > aside')
  }

  get messages() {
    return this.page.locator('.toasts')
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  async start(env: Record<string, string> = {}) {
    const executablePath = process.env.GUESSWORK_ELECTRON
    if (!executablePath) throw new Error('Run this with: npm test -- test/e2e/NAME.spec.ts')
    this.electron = await _electron.launch({
      executablePath,
      args: [ROOT],
      env: { ...process.env, GUESSWORK_HOME: this.home, ...env },
      colorScheme: null,
    })
    this.running = true
    this.electron.on('close', () => (this.running = false))
    this.page = await this.electron.firstWindow()
    this.page.on('pageerror', (error) => this.errors.push(String(error.stack)))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.answerQuestions(0)
    await this.page.getByRole('heading', { level: 1 }).waitFor()
  }

  async quit() {
    if (!this.running) return
    await this.answerQuestions(0)
    await this.electron.close()
  }

  async restart(env?: Record<string, string>) {
    await this.quit()
    await this.start(env)
  }

  /** Opens a screen from the navigation. */
  async open(title: string) {
    await this.sideBar.getByRole('navigation').getByRole('button', { name: title, exact: true }).click()
  }

  /** Calls a channel as the page would, to set a scene quickly. Throws if the call fails. */
  async invoke(name: string, input?: unknown) {
    const result = await this.call(name, input)
    if (!result.ok) throw new Error(result.failure.message)
    return result.value
  }

  call(name: string, input?: unknown) {
    return this.page.evaluate(([name, input]) => window.guesswork.call(name, input), [name, input])
  }

  /** Chooses an item of the native menu, by its labels: `menu('Go', 'Back')`. */
  async menu(...labels: string[]) {
    await this.electron.evaluate(({ Menu }, [top, label]) => {
      const { submenu } = Menu.getApplicationMenu().items.find((item) => item.label.replace('&', '') === top)
      submenu.items.find((item) => item.label === label).click()
    }, labels)
  }

  /** Makes the save dialog answer with this name in the scratch folder, and returns that path. */
  async willSaveAs(name: string) {
    const file = join(this.home, name)
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, file)
    return file
  }

  /** Makes the open dialog answer with this file. */
  async willOpen(file: string) {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    }, file)
  }

  /** Makes native questions answer with the button of this index. They are kept in `globalThis.asked`. */
  async answerQuestions(button: number) {
    await this.electron.evaluate(({ dialog }, response) => {
      globalThis.asked = []
      dialog.showMessageBox = async (...args) => (globalThis.asked.push(args.at(-1).message), { response })
    }, button)
  }

  private async wear(theme: 'light' | 'dark' | 'system') {
    await this.electron.evaluate(({ nativeTheme }, source) => (nativeTheme.themeSource = source), theme)
    if (theme === 'system') return
    await this.page.waitForFunction((theme) => matchMedia(`(prefers-color-scheme: ${theme})`).matches, theme)
  }

  /**
   * Marks a step of a job as done on this screen, for `reporter.ts`.
   * In the slow suite, checks the screen with axe in both themes. With GUESSWORK_SHOTS naming a folder,
   * does so in either suite, and saves the screen there in both themes and at both sizes.
   */
  async inspect(name: string) {
    base
      .info()
      .annotations.push({ type: 'screen', description: await this.screen.getAttribute('data-screen') })
    if (!SLOW && !process.env.GUESSWORK_SHOTS) return
    for (const theme of ['light', 'dark'] as const) {
      await this.wear(theme)
      // The usual mode opens a second page, which Electron does not allow.
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze()
      const grave = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        )
      if (process.env.GUESSWORK_SHOTS) await this.photograph(process.env.GUESSWORK_SHOTS, `${name}-${theme}`)
      expect.soft(grave, `${name} in the ${theme} theme`).toEqual([])
    }
    await this.wear('system')
  }

  private async photograph(folder: string, name: string) {
    mkdirSync(folder, { recursive: true })
    const window = await this.electron.browserWindow(this.page)
    for (const size of SIZES) {
      await window.evaluate((window, [width, height]) => window.setSize(width, height), size)
      // Charts take a moment to settle at a new size.
      await this.page.waitForTimeout(600)
      await this.page.screenshot({ path: join(folder, `${name}-${size[0]}.png`) })
    }
  }
}

export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use) => {
    const app = new App()
    await app.start()
    await use(app)
    await app.quit()
    rmSync(app.home, { recursive: true, force: true, maxRetries: 5 })
    expect(app.errors).toEqual([])
  },
})
