import { defineConfig } from 'vitest/config'
import { alias, mainPlugins } from './scripts/build/shared-config.js'

export default defineConfig({
  resolve: { alias },
  plugins: mainPlugins(),
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
})
