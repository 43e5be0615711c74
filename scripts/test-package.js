// Builds the packages, then installs and uses each. Playwright's flags can follow.
import { ensurePackages, ensureRuntime, withDisplay } from './setup/index.js'
import { inRoot, PLAYWRIGHT, runOrExit, script } from './setup/run.js'

await script((args) => {
  ensurePackages()
  const electron = ensureRuntime()
  runOrExit([process.execPath, inRoot('scripts/package/index.js')])
  runOrExit(withDisplay([...PLAYWRIGHT, '--config', 'test/package', ...args]), {
    GUESSWORK_ELECTRON: electron,
  })
})
