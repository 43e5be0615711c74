import type { Page } from 'playwright'
import { median, type Bench } from './harness'
import { pauseInACoach, pauseInALeague } from './pauses'
import { within, type Row } from './rows'
import { inWindow, type Window } from './window'

/** Playwright's own start-up is counted too. */
async function secondsToStart(bench: Bench): Promise<number> {
  const seconds: number[] = []
  while (seconds.length < 3) {
    const start = performance.now()
    seconds.push(await inWindow(bench, 'home', () => (performance.now() - start) / 1000))
  }
  return median(seconds)
}

/** In the page, from entering a clue until the suggestions for it are there. */
async function secondsToSuggest(page: Page, clue: string, answers: string): Promise<number> {
  await page.getByRole('heading', { name: `${answers} words left` }).waitFor()
  const field = page.getByRole('textbox', { name: 'Guess' })
  await field.fill(clue)
  const seconds = await field.evaluate((input: HTMLInputElement, all) => {
    const { promise, resolve } = Promise.withResolvers<number>()
    const start = performance.now()
    const observer = new MutationObserver(() => {
      const titles = [...document.querySelectorAll('h2')].map(({ textContent }) => textContent)
      if (!titles.some((title) => title.endsWith('words left') && !title.startsWith(all))) return
      observer.disconnect()
      resolve((performance.now() - start) / 1000)
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    input.form!.requestSubmit()
    return promise
  }, answers)
  await page.getByRole('button', { name: 'Clear' }).click()
  return seconds
}

/** The slowest of several clues, on `daily` and on `wordle`. */
async function slowestSuggestion({ page }: Window): Promise<number> {
  const advice = page.getByRole('button', { name: 'Use it' })
  let slowest = 0
  async function afterClue(clue: string, answers: string): Promise<void> {
    const seconds: number[] = []
    while (seconds.length < 3) {
      await advice.waitFor()
      seconds.push(await secondsToSuggest(page, clue, answers))
    }
    slowest = Math.max(slowest, median(seconds))
  }

  await page.getByRole('navigation').getByRole('button', { name: 'Assistant' }).click()
  for (const clue of ['salet bbbbb', 'tarse bbbbb', 'mummy bbbbb']) await afterClue(clue, '8,771')

  await page.getByRole('button', { name: 'Set-up' }).click()
  await page.getByRole('combobox', { name: 'Dictionary' }).selectOption('wordle')
  await page.getByRole('button', { name: 'Done' }).click()
  for (const aim of ['A strategy', 'Fewest guesses']) {
    await page.getByRole('radio', { name: aim }).check()
    for (const clue of ['salet bbbbb', 'mummy bbbbb']) await afterClue(clue, '2,309')
  }
  return slowest
}

export const app: Row[] = [
  within('App start to a usable window', [1.5], secondsToStart),
  within('A suggestion after a clue', [0.1], (bench) => inWindow(bench, 'home', slowestSuggestion)),
  within("The main process's longest pause, league", [0.1], pauseInALeague),
  within("The main process's longest pause, coach", [0.1], pauseInACoach),
]
