import vue from '@vitejs/plugin-vue'
import { defineConfig, type UserConfig } from 'electron-vite'
import { chunksByStart } from './scripts/build/chunks.js'
import { alias, mainPlugins } from './scripts/build/shared-config.js'

const ENTRIES = {
  index: 'src-main/index.ts',
  cli: 'src-main/cli/index.ts',
  worker: 'src-main/worker/index.ts',
  utility: 'src-main/desktop/apart/worker.ts',
  relay: 'src-main/worker/programs/relay.ts',
  library: 'src-main/library/index.ts',
}

// Chunks lie beside the entries, so that any of them finds worker.cjs in its own folder.
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

// Lists the bundled libraries, for scripts/package/notices.js.
const license = { fileName: '.vite/licences.json' }

// On a busy machine the bundler would report how long each plugin took.
const checks = { bundlerTimings: false }

const main: UserConfig['main'] = {
  resolve: { alias },
  plugins: mainPlugins(),
  build: {
    target: 'node22',
    license,
    rolldownOptions: {
      input: ENTRIES,
      // A module that one start loads lazily may share its file with those that another start needs.
      checks: { ...checks, ineffectiveDynamicImport: false },
      // Code that comes from the code cache cannot use import().
      output: { ...commonJs, codeSplitting: chunksByStart(), dynamicImportInCjs: false },
    },
  },
}

const preload: UserConfig['preload'] = {
  resolve: { alias },
  build: { target: 'node24', rolldownOptions: { input: 'src-main/desktop/preload.ts', output: commonJs } },
}

const renderer: UserConfig['renderer'] = {
  root: 'src-renderer',
  resolve: { alias },
  plugins: [vue({ features: { optionsAPI: false } })],
  build: {
    target: 'chrome146',
    license,
    minify: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: 'src-renderer/index.html', checks },
  },
}

export default defineConfig(({ mode }) => (mode === 'main' ? { main } : { main, preload, renderer }))
