import { parentPort, workerData, type MessagePort } from 'node:worker_threads'
import { useCodeCache } from './code-cache'
import { standardFunctions } from './old-node'
import type { Call } from './protocol'

// A command that turns out to need no thread waits for this before it ends, so the tasks are loaded afterwards.
const booted = workerData as MessagePort | null | undefined
booted?.close()
const saveCode = useCodeCache()
const loaded = standardFunctions().then(() => import('./serve'))

const port = parentPort!
port.on('message', async (call: Call) => {
  const { serve } = await loaded
  const reply = await serve(call, { report: (share) => port.postMessage({ share }) })
  // A thread is ended without notice.
  saveCode()
  port.postMessage(reply)
})
