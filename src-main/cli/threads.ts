import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { SpawnWorker } from '../worker/protocol'

const early: Worker[] = []
const startThread = (): Worker => new Worker(join(__dirname, 'worker.cjs'))

/** A thread takes as long to boot as the command takes to load, so the first starts before that. */
export function startThreadEarly(): void {
  const thread = startThread()
  thread.unref()
  early.push(thread)
}

export const spawnThread: SpawnWorker = ({ reply, died }) => {
  const thread = early.pop() ?? startThread()
  let reason = 'it ended without a word'
  thread.ref()
  thread.on('message', reply)
  thread.on('error', (error: Error) => (reason = error.message))
  thread.on('exit', () => died(reason))
  return {
    post: (call) => thread.postMessage(call),
    kill() {
      thread.removeAllListeners('message').removeAllListeners('exit')
      void thread.terminate()
    },
  }
}
