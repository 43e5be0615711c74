import type { Dictionary } from '@shared/dictionary/dictionary'
import { toFailure } from '@shared/basics/input-error'
import { remember, type Call, type Reply } from './protocol'
import { takeLogged } from './tasks/script-log'
import type { Context, Task } from './tasks/task'
import { TASKS, type TaskName } from './tasks'

const remembered = new Map<string, Dictionary>()

/** `dictionaries` are those that this caller has sent before. */
export async function serve(
  { task, input, dictionary: sent, memory, launch }: Call,
  front: Pick<Context, 'report' | 'inLab'> = {},
  dictionaries = remembered,
): Promise<Reply> {
  if (typeof sent === 'object') remember(dictionaries, sent.hash, sent)
  const context: Context = {
    memory,
    launch,
    afterwards: [],
    ...front,
    get dictionary(): Dictionary {
      const dictionary = typeof sent === 'string' ? dictionaries.get(sent) : sent
      if (!dictionary) throw new Error(`The task ${task} was sent without its dictionary.`)
      return dictionary
    },
  }
  try {
    const run: Task = TASKS[task as TaskName]
    const value = await run(input as never, context)
    for (const step of context.afterwards.splice(0)) step(true)
    return { ok: true, value, logged: takeLogged() }
  } catch (error) {
    for (const step of context.afterwards) step(false)
    return { ok: false, failure: toFailure(error), logged: takeLogged() }
  }
}
