import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from 'playwright'
import type { Bench } from './harness'

export interface Window {
  electron: ElectronApplication
  page: Page
}

/** Starts the app on a data folder, and uses it once a question can be clicked. */
export async function inWindow<Value>(
  bench: Bench,
  home: string,
  use: (window: Window) => Value | Promise<Value>,
): Promise<Value> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const electron = await _electron.launch({
    executablePath: env.GUESSWORK_ELECTRON,
    args: ['.'],
    env: { ...env, GUESSWORK_HOME: join(bench.scratch, home) },
  })
  try {
    const page = await electron.firstWindow()
    await page.waitForFunction(() => document.querySelector('[aria-label="Ready-made questions"] button'))
    return await use({ electron, page })
  } finally {
    await electron.close()
  }
}
