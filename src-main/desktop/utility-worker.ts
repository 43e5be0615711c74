import { join } from 'node:path'
import { utilityProcess } from 'electron'
import type { Call, WorkerListeners, WorkerPort } from '../worker/protocol'
import { log } from './log'

/** One worker in a process of its own, where neither a crash nor a long search can hold up the window. */
export class UtilityWorker implements WorkerPort {
  private readonly child = utilityProcess.fork(join(__dirname, 'utility.cjs'), [], {
    serviceName: 'Guesswork worker',
    // As much as a thread has, so that a script can call as deeply in both.
    execArgv: ['--js-flags=--stack-size=3900'],
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  private ended = false

  constructor(listeners: WorkerListeners) {
    this.child.stderr?.on('data', (text) => log('Worker', text))
    this.child.on('message', (reply) => this.ended || listeners.reply(reply))
    // kill() does nothing until the process has started.
    this.child.once('spawn', () => this.ended && this.child.kill())
    this.child.once('exit', (code) => {
      if (this.ended) return
      this.ended = true
      log('A worker ended with code', code)
      // Not from within this listener, where posting to a utility process is unsafe.
      setImmediate(() => listeners.died(`exit code ${code}`))
    })
  }

  post(call: Call): void {
    if (!this.ended) this.child.postMessage(call)
  }

  kill(): void {
    this.ended = true
    this.child.kill()
  }
}
