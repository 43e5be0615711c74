// A utility process starts here. It serves the workers' tasks, and the calls that the window makes apart.
import type { Call } from '../../worker/protocol'
import { serve } from '../../worker/serve'
import type { Context } from '../../worker/tasks/task'
import type { Asked } from './answer'

// A utility process only warns of these, and its job would wait for ever.
process.on('unhandledRejection', (reason) => {
  throw reason
})

const port = process.parentPort
const front: Pick<Context, 'report' | 'inLab'> = {
  report: (share) => port.postMessage({ share }),
  inLab: async (asked) => (await import('./answer')).answer(asked as Asked),
}

port.on('message', async ({ data }: { data: Call }) => port.postMessage(await serve(data, front)))
