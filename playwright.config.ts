import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  // The app takes every core for itself.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: Number(process.env.GUESSWORK_PATIENCE ?? 120) * 1000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], [`${import.meta.dirname}/test/e2e/reporter.ts`]],
})
