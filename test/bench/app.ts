import { join } from 'node:path'
import { _electron, type ElectronApplication } from 'playwright'
import type { Bench } from './harness'

/** From starting Electron until a question can be clicked. Playwright's own start-up is counted too. */
async function secondsToStart(home: string): Promise<number> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const start = performance.now()
  const electron: ElectronApplication = await _electron.launch({
    executablePath: env.GUESSWORK_ELECTRON,
    args: ['.'],
    env: { ...env, GUESSWORK_HOME: home },
  })
  const page = await electron.firstWindow()
  await page.waitForFunction(() => document.querySelector('[aria-label="Ready-made questions"] button'))
  const seconds = (performance.now() - start) / 1000
  await electron.close()
  return seconds
}

export async function app(bench: Bench): Promise<void> {
  const seconds: number[] = []
  for (let i = 0; i < bench.repeats; i++) seconds.push(await secondsToStart(join(bench.scratch, 'home')))
  bench.within('App start to a usable window', seconds.sort((a, b) => a - b)[seconds.length >> 1], 1.5)
}
