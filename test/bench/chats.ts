import { dateOfPuzzle } from '@shared/calendar/day'
import { printShare } from '@shared/shares/shared-game'

const PLAYERS = 40

/** A WhatsApp export in which every fourth message is a result, and no two players' grids are alike. */
export const chatOf = (results: number): string =>
  Array.from({ length: 4 * results }, (_, k) => {
    const post = k >> 2
    const [puzzle, guesses] = [1 + Math.floor(post / PLAYERS), 2 + (post % 5)]
    const miss = (row: number): string =>
      [1, 3, 9, 27].map((place) => 'byg'[Math.floor((post * 7 + row * 31) / place) % 3]).join('') + 'b'
    const patterns = [...Array.from({ length: guesses - 1 }, (_, row) => miss(row)), 'ggggg']
    const game = { puzzle, guesses, limit: 6, hard: false, patterns }
    const text = k % 4 === 0 ? printShare(game, { title: 'Wordle' }) : `Some talk about the day, number ${k}`
    return `${dateOfPuzzle(puzzle).split('-').reverse().join('/')}, 08:15 - Player ${post % PLAYERS}: ${text}`
  }).join('\n')
