import {
  contenderOf,
  largestDifferences,
  ranked,
  wordDifferences,
  type WordDifference,
} from '../compare/difference'
import { hardestFirst, type RatedWord } from '../compare/ratings'
import { cluesByBoard } from '../game/boards'
import type { Game } from '../game/games'
import type { Finished } from '../jobs/kinds'
import type { Board } from './presentation'

/** A game that a report shows. Games are not stored, so the lab replays these before the report is written. */
export interface WantedGame {
  id: number
  target: string
}

export type ShownGame = Game & { id: number }

const HARDEST_SHOWN = 4
const DIFFERENCES_SHOWN = 2
/** A blind player's hundred guesses would fill pages. */
const ROWS_SHOWN = 12

export const hardestShown = (source: Finished<'run'>): RatedWord[] => hardestFirst(source, HARDEST_SHOWN)

/** The run whose hardest words are shown: the baseline, unless its games were cut off and so all look alike. */
export const featuredRun = (runs: readonly Finished<'run'>[]): Finished<'run'> =>
  runs[0].job.figures.cutOff > 0 ? ranked(runs)[0] : runs[0]

/** The best run on the baseline's targets, and the words on which it gains most and loses most. */
export function chiefRival([baseline, ...others]: readonly Finished<'run'>[]):
  { rival: Finished<'run'>; words: WordDifference[] } | undefined {
  if (baseline.job.figures.cutOff > 0) return undefined
  for (const rival of ranked(others)) {
    const all = wordDifferences(contenderOf(baseline), contenderOf(rival))
    const words = (['better', 'worse'] as const).flatMap((standing) =>
      largestDifferences(all, standing).slice(0, DIFFERENCES_SHOWN),
    )
    if (words.length > 0) return { rival, words }
  }
  return undefined
}

export function gamesWanted(runs: readonly Finished<'run'>[]): WantedGame[] {
  if (runs.length === 0) return []
  const { id } = runs[0].job
  const featured = featuredRun(runs)
  const { rival, words = [] } = chiefRival(runs) ?? {}
  return [
    ...hardestShown(featured).map(({ word }) => ({ id: featured.job.id, target: word })),
    ...words.map(({ word }) => ({ id, target: word })),
    ...words.map(({ word }) => ({ id: rival!.job.id, target: word })),
  ]
}

/** Nothing for a game that could not be replayed. */
export function boardOf(
  games: readonly ShownGame[],
  { id, target }: WantedGame,
  title: string,
  note: string,
): Board[] {
  const game = games.find((each) => each.id === id && each.target === target)
  if (!game) return []
  const boards = cluesByBoard(game.steps)
  if (boards.length > 1)
    return boards.map((steps, k) => ({
      title: title.split('+')[k] ?? `Board ${k + 1}`,
      note: k === 0 ? `${note} for the ${boards.length} boards` : undefined,
      steps: steps.slice(0, ROWS_SHOWN + boards.length),
    }))
  const hidden = game.steps.length - ROWS_SHOWN
  return [
    {
      title,
      note: hidden > 0 ? `${note}; first ${ROWS_SHOWN} shown` : note,
      steps: game.steps.slice(0, ROWS_SHOWN),
    },
  ]
}
