import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator } from '@playwright/test'
import { labelsIn, quotesIn, readPage } from '../../manual'
import { expect, ROOT, type App } from '../app'

const SIZE = [1200, 780]

/** Someone who follows a page of the guide: each label of its numbered steps, in order, and no other. */
export class Reader {
  private readonly labels: string[]
  private readonly quotes: string[]

  constructor(
    private readonly app: App,
    page: string,
  ) {
    const text = readPage(`docs/guide/${page}.md`)
    this.labels = text.match(/^\d\. .*/gm)!.flatMap(labelsIn)
    this.quotes = quotesIn(text)
  }

  private async next(label: string, find: (within: Locator) => Locator) {
    expect(label, 'the next label on the page').toBe(this.labels.shift())
    const found = find((await this.app.dialog.isVisible()) ? this.app.dialog : this.app.screen).first()
    await expect(found).toBeVisible()
    return found
  }

  /** Passes over labels that the page only mentions. */
  skip(...labels: string[]) {
    expect(this.labels.splice(0, labels.length)).toEqual(labels)
  }

  async open(label: string) {
    this.skip(label)
    await this.app.open(label)
  }

  see(label: string) {
    return this.next(label, (within) => within.getByText(label, { exact: true }))
  }

  async press(label: string) {
    // A card's name goes on after its title.
    const named = (within: Locator) =>
      within.getByRole('button').filter({ has: this.app.page.locator(`:text-is("${label}")`) })
    const found = await this.next(label, (within) =>
      within.getByRole('button', { name: label, exact: true }).or(named(within)),
    )
    await found.click()
  }

  field(label: string, role: 'textbox' | 'combobox' | 'checkbox' | 'radio' | 'table' | 'region' = 'textbox') {
    return this.next(label, (within) => within.getByRole(role, { name: new RegExp(`^${label}\\b`) }))
  }

  async choose(label: string, option: string) {
    const menu = await this.field(label, 'combobox')
    this.skip(option)
    await menu.selectOption({ label: option })
  }

  /** The window must say what the page quotes next. */
  async read() {
    await expect(this.app.screen).toContainText(this.quotes.shift()!)
  }

  async begin() {
    const window = await this.app.electron.browserWindow(this.app.page)
    await window.evaluate((window, [width, height]) => window.setContentSize(width, height), SIZE)
    await this.app.electron.evaluate(({ nativeTheme }) => (nativeTheme.themeSource = 'light'))
    return this
  }

  async photograph(name: string, top?: Locator) {
    const { page, messages, screen } = this.app
    await expect(screen.locator('[aria-busy="true"]')).toHaveCount(0)
    for (const dismiss of (await messages.getByRole('button', { name: 'Dismiss' }).all()).reverse())
      await dismiss.click()
    await top?.evaluate((element) => {
      element.style.scrollMarginTop = '16px'
      element.scrollIntoView()
    })
    await page.mouse.move(0, 0)
    // Charts and tiles take a moment to settle.
    await page.waitForTimeout(1500)
    const session = await page.context().newCDPSession(page)
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 })
    writeFileSync(join(ROOT, 'docs/guide/pictures', `${name}.webp`), data, 'base64')
  }

  end() {
    expect([...this.labels, ...this.quotes], 'what the page has left').toEqual([])
  }
}
