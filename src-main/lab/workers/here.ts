import type { Dictionary } from '@shared/dictionary/dictionary'
import type { SpawnWorker } from '../../worker/protocol'

/** Serves tasks in the thread that asks for them. */
export const spawnHere: SpawnWorker = ({ reply }) => {
  let alive = true
  const dictionaries = new Map<string, Dictionary>()
  return {
    post: (call) =>
      setImmediate(async () => {
        const { serve } = await import('../../worker/serve')
        const served = alive && (await serve(call, {}, dictionaries))
        if (served && alive) reply(served)
      }),
    kill: () => (alive = false),
  }
}
