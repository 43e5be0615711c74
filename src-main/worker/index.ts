import { parentPort, workerData, type MessagePort } from 'node:worker_threads'
import { standardFunctions } from './old-node'
import type { Call } from './protocol'

// A command that turns out to need no thread waits for this before it ends, so the tasks are loaded afterwards.
const booted = workerData as MessagePort | null | undefined
booted?.close()
const loaded = standardFunctions().then(() => import('./serve'))

const port = parentPort!
port.on('message', async (call: Call) => {
  const { serve } = await loaded
  port.postMessage(await serve(call, { report: (share) => port.postMessage({ share }) }))
})
