import type { Handlers } from '@shared/ipc/channel'
import type { COACH_CHANNELS } from '@shared/ipc/coach'
import { reviewAll, reviewRound, type Due, type Refusals, type Whose } from '../../lab/coach/coach'
import { gradeExercise } from '../../lab/coach/practice'
import { apart, unpacked } from '../apart/apart'
import type { Desktop } from '../desktop'

export function coachHandlers({ lab, changingGames }: Desktop): Handlers<typeof COACH_CHANNELS> {
  const refusals: Refusals = new Map()
  const due = (whose: Whose): Promise<Due> => unpacked(apart(lab, 'dueGames', whose, refusals))
  return {
    async 'coach.get'(whose) {
      await reviewRound(lab, await due(whose), refusals)
      return apart(lab, 'coachedSoFar', whose, refusals)
    },
    async 'coach.keep'(whose) {
      await reviewAll(lab, () => due(whose), refusals)
      return apart(lab, 'keepCoaching', whose, refusals)
    },
    async 'coach.exercises'(whose) {
      await reviewAll(lab, () => due(whose), refusals)
      return apart(lab, 'exercises', whose, refusals)
    },
    'coach.grade': async ({ id, ...attempt }) =>
      gradeExercise(lab, await unpacked(apart(lab, 'game', id)), attempt),
    'games.giveWords': ({ id, words, answer }) => changingGames(apart(lab, 'giveWords', id, words, answer)),
  }
}
