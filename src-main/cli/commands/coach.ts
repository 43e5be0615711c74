import { InputError } from '@shared/basics/input-error'
import { optionalNumber } from '@shared/basics/numbers'
import { LAST_GAMES } from '@shared/jobs/coach'
import {
  describeExercise,
  describeLeftOut,
  describePlayed,
  fields,
  NO_EXERCISES,
  presentCoach,
} from '@shared/present/coach'
import { describeAlone } from '@shared/present/review'
import type { Exercise } from '@shared/review/coach'
import { gradeOf } from '@shared/review/review'
import {
  dueGames,
  fullCoaching,
  keepCoaching,
  reviewAll,
  type Due,
  type Refusals,
} from '../../lab/coach/coach'
import { exercisesOf, gradeExercise } from '../../lab/coach/practice'
import type { Lab } from '../../lab/lab'
import { findPlayer, ownerOf } from '../../lab/play/players'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { promptedLines } from '../lines'
import { print, printResult, tell } from '../output'
import { paragraphs, presentationText } from '../terminal/presentation'
import { bold, dim, drawStatus, tiles } from '../terminal/style'
import { wrap } from '../terminal/table'

interface Flags extends CommonFlags {
  player?: string
  last?: string
  practice?: boolean
  save?: boolean
}

async function practise(lab: Lab, exercises: Exercise[]): Promise<void> {
  if (exercises.length === 0) return print(NO_EXERCISES)
  const pose = (exercise: Exercise): void =>
    print([...exercise.clues.map(tiles), describeExercise(exercise)].join('\n'))
  let at = 0
  pose(exercises[at])
  for await (const guess of promptedLines(() => `${at + 1} of ${exercises.length}> `)) {
    const { id, clues, answer } = exercises[at]
    try {
      const review = await gradeExercise(lab, lab.store.games.get(id), {
        answer,
        words: [...clues.map((clue) => clue.guess), guess],
      })
      print(
        `${tiles(review.rows[0])}   ${bold(gradeOf(review, 0))} ${dim('cost')} ${review.rows[0].cost.toFixed(2)}`,
      )
      print(`${wrap(`${describeAlone(review)} ${describePlayed(exercises[at])}`)}\n`)
      if (++at === exercises.length) return
      pose(exercises[at])
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      tell(error.message)
    }
  }
}

export const command = defineCommand(
  'coach',
  'Read all your games whose words are known, and say what to change.',
  'coach',
  'coach --last 30 --practice',
)
  .option('--player <name>', "a friend's games in place of your own")
  .option('--last <n>', 'only so many of the latest games')
  .option('--practice', 'play the dearest positions again, with a grade at once; nothing is recorded')
  .option('--save', 'keep the report in the history, to export')
  .action((flags: Flags) =>
    withLab(flags, async (lab) => {
      const last = optionalNumber('--last', flags.last, LAST_GAMES)
      const player = (flags.player !== undefined && ownerOf(findPlayer(lab, flags.player))) || undefined
      const refusals: Refusals = new Map()
      function due(): Due {
        const games = dueGames(lab, { player, last }, refusals)
        drawStatus(games.waiting > 0 ? `Reviewing each game, once only: ${games.waiting} to go` : '')
        return games
      }
      await reviewAll(lab, due, refusals)
      const coached = fullCoaching(lab, { player, last }, refusals)
      const { setup, wordless } = coached
      const id = flags.save ? (await keepCoaching(lab, setup)).id : undefined
      const exercises = flags.practice ? await exercisesOf(lab, setup) : undefined
      if (exercises && !flags.json) return practise(lab, exercises)
      printResult(flags, { id, ...fields({ setup }), wordless, refused: coached.refused, exercises }, () =>
        paragraphs(
          presentationText(presentCoach(setup)),
          wrap(describeLeftOut(coached)),
          wordless > 0 && dim('To give a pasted grid its words: guesswork review --game ID WORD…'),
          id !== undefined && dim(`It is run ${id} in the history: guesswork export ${id} --out coach.pdf`),
        ),
      )
    }),
  )
