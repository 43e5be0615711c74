import { atField } from '@shared/basics/input-error'
import { readGuess } from '@shared/dictionary/dictionary'
import { allows } from '@shared/game/variants'
import type { CoachSetup } from '@shared/jobs/coach'
import type { Copy } from '@shared/records/copies'
import { slipsOf, type Exercise } from '@shared/review/coach'
import type { Review } from '@shared/review/review'
import type { Uses } from '../lab'
import { admit } from '../lists/unlisted'
import { reviewCopy } from '../play/reviews'

type Lab = Uses<'store' | 'workers'>

const MOST_OWN = 6

/** The positions in which the player lost most, each followed by one like it. */
export async function exercisesOf(lab: Lab, { player, lessons }: CoachSetup): Promise<Exercise[]> {
  const copies = new Map(lab.store.games.standing(player).map((copy) => [copy.game.id, copy]))
  const exercises = new Map<string, Exercise>()
  const add = (exercise: Exercise): unknown => exercises.set(JSON.stringify(exercise.clues), exercise)
  let own = 0
  for (const { id, day, turn, before, answer, guess, cost, ...slip } of slipsOf(lessons)) {
    const { game, dictionary: facts } = copies.get(id)!
    const clues = slip.clues.slice(0, turn)
    if (turn === 0 || !allows(game, 'study') || exercises.get(JSON.stringify(clues))?.played) continue
    add({ id, day, clues, before, answer, played: { guess, cost } })
    const dictionary = lab.store.dictionaries.get(facts.hash)
    const taken = [...exercises.values()].map(({ clues }) => clues)
    const like = await lab.workers.request(
      'positionLike',
      { clues, before, rules: game.rules, taken },
      { dictionary },
    )
    if (like) add({ id, day, ...like })
    if (++own === MOST_OWN) break
  }
  return [...exercises.values()]
}

/** Reviews the last of some words, on the set-up and day of one of My games, and stores nothing. */
export function gradeExercise(
  lab: Lab,
  { game, dictionary: facts }: Copy,
  { words, answer }: { words: string[]; answer: string },
): Promise<Review> {
  const typed = words.at(-1) ?? ''
  const { dictionary } = admit({ dictionary: lab.store.dictionaries.get(facts.hash), facts }, [typed])
  const guess = atField('guesses', () => readGuess(dictionary, typed))
  const played = { ...game, hinted: undefined, words: [...words.slice(0, -1), guess], answer }
  return reviewCopy(lab, { game: played, dictionary: facts, removed: false }, undefined, words.length - 1)
}
