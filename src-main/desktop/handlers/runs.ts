import type { Handlers } from '@shared/ipc/channel'
import type { RUN_CHANNELS } from '@shared/ipc/runs'
import { estimate } from '../../lab/planners/estimate'
import { draftExperiment, experimentOf } from '../../lab/run/experiments'
import { alternativesInGame, findGames, replayOfRun, traceGame } from '../../lab/run/replays'
import { apart, holdGames } from '../apart/apart'
import type { Desktop } from '../desktop'

export const runHandlers = ({ lab }: Desktop): Handlers<typeof RUN_CHANNELS> => ({
  'dictionaries.list': () => lab.lists.entries(),

  'experiment.estimate': async (experiment) => estimate(lab, await draftExperiment(lab, experiment)),
  'experiment.start': async (experiment) => lab.queue.start(await draftExperiment(lab, experiment)),
  'experiment.jobs': ({ id }) => lab.store.jobs.startedWith(id),
  'experiment.of': ({ id }) => experimentOf(lab, id),

  'job.get': ({ id }) => lab.store.jobs.get(id),
  'job.active': () => lab.queue.active(),
  'job.result': ({ id, kind }) =>
    holdGames(lab, [id]) ? apart(lab, 'result', id, kind) : lab.store.jobs.finished(id, kind),
  'job.cancel': ({ id }) => lab.queue.cancel(id),
  'job.resume': ({ id }) => lab.queue.resume(id),
  'unsaved.start': ({ id }) => lab.unsaved.start(id),
  'unsaved.stop': ({ id }) => lab.unsaved.stop(id),

  'run.game': ({ id, target, sample }) => traceGame(lab, replayOfRun(lab, id, target), sample),
  'run.games': ({ id, target, most, guesses }) => findGames(lab, replayOfRun(lab, id, target), most, guesses),
  'run.alternatives': ({ id, target, sample, turn }) =>
    alternativesInGame(lab, replayOfRun(lab, id, target), sample, turn),
})
