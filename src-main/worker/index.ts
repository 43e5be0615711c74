import { parentPort } from 'node:worker_threads'
import type { Call, Reply } from './protocol'
import { serve } from './serve'

interface UtilityPort {
  on(event: 'message', listener: (message: { data: Call }) => void): void
  postMessage(reply: Reply): void
}

// A utility process only warns of these, and its job would wait for ever.
process.on('unhandledRejection', (reason) => {
  throw reason
})

if (parentPort) {
  const port = parentPort
  port.on('message', async (call: Call) => port.postMessage(await serve(call)))
} else {
  const port = (process as unknown as { parentPort: UtilityPort }).parentPort
  port.on('message', async ({ data }) => port.postMessage(await serve(data)))
}
