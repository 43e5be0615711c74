import { join } from 'node:path'
import { _electron, type Page } from 'playwright'
import { median, type Bench } from './harness'

const FEW_SECONDS = 5

/** In the page, from entering a clue until the suggestions for it are there. */
async function secondsToSuggest(page: Page, clue: string): Promise<number> {
  await page.getByRole('heading', { name: '2,309 words left' }).waitFor()
  const field = page.getByRole('textbox', { name: 'Guess' })
  await field.fill(clue)
  const seconds = await field.evaluate((input: HTMLInputElement) => {
    const { promise, resolve } = Promise.withResolvers<number>()
    const start = performance.now()
    const observer = new MutationObserver(() => {
      const titles = [...document.querySelectorAll('h2')].map(({ textContent }) => textContent)
      if (!titles.some((title) => /^(?!2,309)[\d,]+ words left/.test(title))) return
      observer.disconnect()
      resolve((performance.now() - start) / 1000)
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    input.form!.requestSubmit()
    return promise
  })
  await page.getByRole('button', { name: 'Clear' }).click()
  return seconds
}

async function suggestions(bench: Bench): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const electron = await _electron.launch({
    executablePath: env.GUESSWORK_ELECTRON,
    args: ['.'],
    env: { ...env, GUESSWORK_HOME: join(bench.scratch, 'home') },
  })
  try {
    const page = await electron.firstWindow()
    await page.getByRole('navigation').getByRole('button', { name: 'Assistant' }).click()
    await page.getByRole('button', { name: 'Use it' }).waitFor()
    for (const [aim, clue] of [
      ['A strategy', 'salet bbbbb'],
      ['Fewest guesses', 'salet bbbbb'],
      ['Fewest guesses', 'mummy bbbbb'],
    ]) {
      await page.getByRole('radio', { name: aim }).check()
      const seconds: number[] = []
      for (let i = 0; i < bench.repeats; i++) {
        await page.getByRole('button', { name: 'Use it' }).waitFor()
        seconds.push(await secondsToSuggest(page, clue))
      }
      const what = aim === 'A strategy' ? "`entropy`'s choice, the pool" : 'The pool'
      bench.within(`${what} and ranked suggestions in the window, after \`${clue}\``, median(seconds), 0.1)
    }
  } finally {
    await electron.close()
  }
}

export async function play(bench: Bench): Promise<void> {
  await suggestions(bench)
  for (const game of [
    'salet mummy round',
    'qajaq xylyl mummy fuzzy stare',
    '--dictionary english --length 9 mummified stationer',
  ])
    bench.within(`\`review ${game}\``, bench.guesswork('review', ...game.split(' ')).seconds, FEW_SECONDS)
}
