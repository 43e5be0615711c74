import type { FullResult, Reporter, TestCase, TestResult } from '@playwright/test/reporter'
import { SCREEN_TITLES } from '../../src-renderer/stores/screens'
import { SLOW } from '../slow.js'

const isSlow = ({ tags }: TestCase) => tags.includes('@slow')

/** Leaves the slow tests out of `npm test`, and fails a whole run in which the others miss a screen. */
export default class QuickTests implements Reporter {
  private readonly missed = new Set(Object.keys(SCREEN_TITLES))
  private leftOut = 0

  async preprocess({ suite, testRun }) {
    const slow = SLOW ? [] : suite.allTests().filter(isSlow)
    for (const test of slow) testRun.exclude(test)
    this.leftOut = slow.length
  }

  onTestEnd(test: TestCase, { annotations }: TestResult) {
    for (const { type, description } of annotations)
      if (type === 'screen' && !isSlow(test)) this.missed.delete(description)
  }

  async onEnd({ status }: FullResult) {
    if (!process.env.GUESSWORK_EVERY_SCREEN || status !== 'passed') return
    if (this.missed.size === 0)
      return console.log(`npm test has a job on each of the ${Object.keys(SCREEN_TITLES).length} screens.`)
    console.error(
      `npm test has no job on these screens: ${[...this.missed].join(', ')}. Call app.inspect() on a result of each, in a test that is not @slow.`,
    )
    return { status: 'failed' as const }
  }

  async onExit() {
    if (this.leftOut === 0) return
    const unit = process.env.GUESSWORK_UNIT_LEFT_OUT
    console.log(
      `Left out: ${unit ? `${unit} unit tests and ` : ''}${this.leftOut} tests of the window, marked @slow; ` +
        `${unit ? "two thirds of the properties' cases; " : ''}and the checks of accessibility.\nTo run everything: npm run test:slow`,
    )
  }
}
