// Fits the `people` strategy to a folder of real results, by playing the engine's own crowd. See docs/internals/models.md.
import { build } from 'vite'
import { alias, mainPlugins } from './build/shared-config.js'
import { inRoot } from './setup/run.js'

await build({
  configFile: false,
  logLevel: 'warn',
  resolve: { alias },
  plugins: mainPlugins(),
  build: { ssr: inRoot('scripts/people/fit.js'), outDir: inRoot('out/fit-people'), target: 'node20' },
})
const { fit } = await import('../out/fit-people/fit.js')
await fit(process.argv[2], inRoot('src-main/engine/people'))
