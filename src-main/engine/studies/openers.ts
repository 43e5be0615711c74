import { decodePattern, type Clue } from '@shared/pattern'
import { halfWidth } from '@shared/statistics'
import type { OpenerFigures, SheetRow } from '@shared/studies/openers'
import type { Word } from '../kernel/kernel'
import type { Player } from '../player'
import type { Position } from '../position'
import { walk, type Watcher } from '../walk'

/** Sums over games. A ranking plays millions, and has no use for each word's. */
class Totals implements Watcher {
  total = 0
  losses = 0
  worst = 0
  cutOff = 0

  constructor(private readonly limit: number) {}

  ended(_: Word, guesses: number, won: boolean): void {
    this.total += guesses
    if (guesses > this.limit) this.losses++
    if (guesses > this.worst) this.worst = guesses
    if (!won) this.cutOff++
  }
}

/** Plays every answer from the player's opener: once, or `samples` times. */
export function playOpener(player: Player, samples?: number): OpenerFigures {
  const { answers } = player.lexicon
  const totals = new Totals(player.play.limit)
  const means: number[] = []
  for (let sample = 1; sample <= (samples ?? 1); sample++) {
    const before = totals.total
    walk(player, player.start(sample), answers, totals)
    means.push((totals.total - before) / answers.length)
  }
  const { total, losses, worst, cutOff } = totals
  const games = means.length * answers.length
  return { games, total, mean: total / games, ci95: samples ? halfWidth(means) : 0, losses, worst, cutOff }
}

/** Grey before yellow before green, tile by tile, as someone would look a pattern up. */
const lookUpKey = ({ clues }: SheetRow): string =>
  clues.map(({ pattern }) => pattern.replaceAll('g', 'z')).join()

/** The player's guess at each position where its opener ends. */
export function sheetRows(player: Player): SheetRow[] {
  const { lexicon } = player
  const rows: SheetRow[] = []

  function visit(position: Position, clues: Clue[]): void {
    const { answers } = position
    const move = player.move(position)
    const guess = lexicon.text(move.guess)
    if (move.by !== 'opener') {
      const totals = new Totals(player.play.limit)
      walk(player, position, answers, totals, move)
      const [remaining, inPool] = [answers.length, answers.includes(move.guess)]
      rows.push({ clues, remaining, guess, inPool, mean: totals.total / remaining })
      return
    }
    for (const { code, words } of lexicon.kernel.partition(answers, move.guess))
      if (code !== lexicon.win)
        visit(position.after(move, code, words), [
          ...clues,
          { guess, pattern: decodePattern(code, lexicon.length) },
        ])
  }

  visit(player.start(), [])
  return rows.sort((a, b) => (lookUpKey(a) < lookUpKey(b) ? -1 : 1))
}
