#!/usr/bin/env node
// Every command passes through here, so anything that only a first start needs is loaded on demand.
const { existsSync } = require('node:fs')
const { join } = require('node:path')
const { cacheFolder, knownRuntime, nodeIsRecent } = require('./runtime.js')

const CLI = join(__dirname, '..', 'out', 'main', 'cli.cjs')
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']
/** A command is over in moments, and with less room spends a twentieth of them collecting garbage. */
const YOUNG_HEAP = '--min-semi-space-size=16'
const { env } = process
const args = process.argv.slice(2)
const needsNewerNode = !nodeIsRecent && !isQuick(args)
/** Electron draws the window and prints reports, and its Node stands in for an old one. */
const needsElectron = args.length === 0 || needsNewerNode || args.some((arg) => /\.(pdf|png)$/i.test(arg))

/** Electron's Node computes a sixth faster than an old one, which for these is not worth a second start. */
function isQuick([command, ...flags]) {
  const has = (flag) => flags.some((each) => flag.test(each))
  if (command === 'optimal') return has(/^--opener/)
  if (command === 'run') return !has(/^--(samples|precision|exact)|optimal/)
  return ['score', 'suggest', 'review', 'trace', 'help', '--help', '-h', '--version', '-V'].includes(command)
}

/** Runs a program in this process's place: it gets our signals, and we end with its status. */
function handOver(executable, programArgs, programEnv) {
  const child = require('node:child_process').spawn(executable, programArgs, {
    stdio: 'inherit',
    env: { ...programEnv, GUESSWORK_LAUNCHER: String(process.pid) },
  })
  // On Windows the console tells the child itself, and kill() would give it no time to save.
  for (const signal of SIGNALS) process.on(signal, () => process.platform === 'win32' || child.kill(signal))
  child.on('error', fail)
  child.on('exit', (status, signal) =>
    process.exit(status ?? 128 + require('node:os').constants.signals[signal]),
  )
}

/** SIGKILL cannot be passed on, so the child watches for the loss of its parent. */
function endWithLauncher(launcher) {
  setInterval(() => process.ppid === launcher || process.kill(process.pid, 'SIGKILL'), 40).unref()
}

function runCommand(electron) {
  if (electron) env.GUESSWORK_ELECTRON = electron
  if (needsNewerNode)
    return handOver(electron, [YOUNG_HEAP, __filename, ...args], { ...env, ELECTRON_RUN_AS_NODE: '1' })
  if (env.GUESSWORK_LAUNCHER) endWithLauncher(Number(env.GUESSWORK_LAUNCHER))
  delete env.GUESSWORK_LAUNCHER
  // Each command runs functions of its own.
  env.GUESSWORK_CODE_CACHE = join(cacheFolder, 'code', /^[a-z]{1,12}$/.exec(args[0])?.[0] ?? 'help')
  require(CLI)
}

async function setUpAndStart() {
  const setup = await import('../scripts/setup/index.js')
  setup.ensurePackages()
  const electron = needsElectron ? setup.ensureRuntime() : undefined
  setup.ensureBuild()
  if (args.length > 0) return runCommand(electron)
  delete env.ELECTRON_RUN_AS_NODE
  handOver(electron, setup.appArguments(electron), env)
}

function fail(error) {
  console.error(`guesswork: ${error.message}`)
  process.exit(1)
}

const electron = env.GUESSWORK_ELECTRON ?? knownRuntime()?.executable
if (args.length > 0 && (electron || !needsElectron) && existsSync(CLI)) runCommand(electron)
else setUpAndStart().catch(fail)
