import type { Packed } from '@shared/ipc/channel'
import type { JobKind } from '@shared/jobs/job'
import type { Uses } from '../../lab/lab'
import { unpack } from '../../store/blob'
import type { Answer, Asked } from './answer'
import type { CALLS } from './calls'

type Name = keyof typeof CALLS
type InputOf<Call extends Name> =
  Parameters<(typeof CALLS)[Call]> extends [unknown, ...infer Input] ? Input : never
type ValueOf<Call extends Name> = Awaited<ReturnType<(typeof CALLS)[Call]>>

/** Makes a call in a worker, as a request. Even to copy 50,000 games takes too long, so the reply stays packed. */
export async function apart<Call extends Name>(
  lab: Uses<'home' | 'store' | 'workers' | 'events'>,
  name: Call,
  ...input: InputOf<Call>
): Promise<Packed<ValueOf<Call>>> {
  const asked: Asked = { home: lab.home, joins: lab.store.opened, name, input }
  const { packed, changed } = (await lab.workers.request('inLab', asked)) as Answer
  for (const job of changed.jobs) lab.events.emit('job.changed', job)
  if (changed.history) lab.events.emit('history.changed', undefined)
  return { packed }
}

/** For a reply that the main process itself needs, and knows to be small. */
export const unpacked = async <Value>(reply: Promise<Packed<Value>>): Promise<Value> =>
  unpack<{ value: Value }>((await reply).packed).value

const OF_PEOPLE: JobKind[] = ['record', 'league', 'coach']

/** Whether people's games are in any of these jobs. */
export const holdGames = ({ store }: Uses<'store'>, ids: readonly number[]): boolean =>
  ids.some((id) => OF_PEOPLE.includes(store.jobs.get(id).kind))
