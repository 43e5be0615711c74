// npm test                                  all but the tests marked @slow
// npm test -- test/unit/… [Vitest flags]    some unit tests
// npm test -- test/e2e/… [Playwright flags] some tests of the app
// npm run test:slow [-- the same]           those marked @slow too, and no short cuts
import { ensureBuild, ensurePackages, ensureRuntime, recentNode, withDisplay } from './setup/index.js'
import { inRoot, PLAYWRIGHT, readJson, runOrExit, script } from './setup/run.js'

const UNIT_REPORT = inRoot('node_modules/.cache/unit-tests.json')

const slowUnitTestsLeftOut = () =>
  readJson(UNIT_REPORT)
    .testResults.flatMap((file) => file.assertionResults)
    .filter(({ fullName, status }) => fullName.includes('@slow') && status !== 'passed').length

await script((args) => {
  if (args[0] === '--slow') {
    args.shift()
    process.env.GUESSWORK_TEST_SLOW = '1'
  }
  const e2e = args.some((arg) => /test[\\/]e2e/.test(arg))
  const all = args.length === 0
  ensurePackages()
  const electron = ensureRuntime()
  ensureBuild({ window: all || e2e })

  if (!e2e) {
    const { node, env } = recentNode(electron)
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${UNIT_REPORT}`]
    runOrExit([node, inRoot('node_modules/vitest/vitest.mjs'), 'run', ...(all ? reporters : args)], env)
  }
  if (all || e2e)
    runOrExit(withDisplay([...PLAYWRIGHT, ...args]), {
      GUESSWORK_ELECTRON: electron,
      // For test/e2e/reporter.ts, which has the last word.
      ...(all && { GUESSWORK_UNIT_LEFT_OUT: slowUnitTestsLeftOut() }),
      ...((all || args.join() === 'test/e2e') && { GUESSWORK_EVERY_SCREEN: '1' }),
    })
})
