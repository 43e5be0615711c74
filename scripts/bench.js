import { ensureBuild, ensurePackages, ensureRuntime, recentNode, withDisplay } from './setup/index.js'
import { inRoot, runOrExit, script } from './setup/run.js'

await script(async (args) => {
  ensurePackages()
  const { node, env } = recentNode(ensureRuntime())
  ensureBuild()

  const { build } = await import('vite')
  const { alias, mainPlugins } = await import('./build/shared-config.js')
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    plugins: mainPlugins(),
    build: { ssr: inRoot('test/bench/index.ts'), outDir: inRoot('out/bench'), target: 'node22' },
  })
  // Whole commands are timed on the Node that the user types, even when this runs on Electron's.
  runOrExit(withDisplay([node, inRoot('out/bench/index.js'), ...args]), {
    ...env,
    GUESSWORK_NODE: process.env.GUESSWORK_NODE ?? process.execPath,
  })
})
