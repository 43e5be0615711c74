import { defineConfig } from '@playwright/test'
import base from '../../../playwright.config'

export default defineConfig({
  ...base,
  testDir: '.',
  use: { actionTimeout: 30_000 },
  testMatch: 'pictures.ts',
  outputDir: '../../../test-results',
  reporter: 'list',
})
