import { CUT_OFF } from '@shared/game/rules'
import type { OpenerFigures, OpenersSetup } from '@shared/jobs/openers'
import { levelled } from '@shared/statistics/levelled'
import { halfWidth, sum } from '@shared/statistics/intervals'
import type { Word } from '../kernel/kernel'
import type { Player } from '../walk/player'
import { walk } from '../walk/walk'
import { Endings, goesByPoolAlone } from './endings'

/** Sums over games. A ranking plays millions, and has no use for each word's. */
class Totals {
  total = 0
  losses = 0
  worst = 0
  cutOff = 0
  wins = 0

  constructor(
    private readonly limit: number,
    private readonly winsBy = 0,
  ) {}

  add(games: number, guesses: number, won: boolean): void {
    this.total += games * guesses
    if (guesses > this.limit) this.losses += games
    if (guesses > this.worst) this.worst = guesses
    if (!won) this.cutOff += games
    else if (guesses <= this.winsBy) this.wins += games
  }
}

/** How each opener's games are played and counted. */
export type Counting = Pick<OpenersSetup, 'samples' | 'winsBy'> & { byWeight?: boolean }

/** An opener's games, each once and each by its answer's weight. */
class Sums {
  readonly once: Totals
  readonly weighed: Totals
  /** Both totals, as they stood after each sample. */
  private readonly samples: number[][] = [[0, 0]]

  constructor(
    private readonly player: Player,
    private readonly counting: Counting,
  ) {
    this.once = new Totals(player.play.limit, counting.winsBy)
    this.weighed = new Totals(player.play.limit, counting.winsBy)
  }

  add(games: number, weight: number, guesses: number, won: boolean): void {
    this.once.add(games, guesses, won)
    if (weight > 0) this.weighed.add(weight, guesses, won)
  }

  endSample(): void {
    this.samples.push([this.once.total, this.weighed.total])
  }

  figures(): OpenerFigures {
    const { once, weighed, samples } = this
    const { winsBy, byWeight } = this.counting
    const { answers, weights = [] } = this.player.lexicon.dictionary
    const games = answers.length * (samples.length - 1)
    const ci95 = (k: number, size: number): number | null =>
      this.counting.samples
        ? halfWidth(samples.slice(1).map((after, i) => (after[k] - samples[i][k]) / size))
        : 0
    const { total, losses, worst, cutOff, wins } = once
    const figures = {
      games,
      total,
      mean: total / games,
      ci95: ci95(0, answers.length),
      losses,
      worst,
      cutOff,
      ...(winsBy && { wins }),
    }
    const weight = byWeight ? sum(weights) : 0
    if (weight === 0) return figures
    const asGames = (some: number): number => (some * answers.length) / weight
    return {
      ...figures,
      byWeight: {
        mean: levelled(asGames(weighed.total) / games),
        ci95: ci95(1, weight),
        losses: asGames(weighed.losses),
        ...(winsBy && { wins: levelled(asGames(weighed.wins)) }),
      },
    }
  }
}

function byWalking(player: Player, counting: Counting): OpenerFigures {
  const { lexicon } = player
  const sums = new Sums(player, counting)
  const ended = (target: Word, guesses: number, won: boolean): void =>
    sums.add(1, lexicon.weight(target), guesses, won)
  for (let sample = 1; sample <= (counting.samples ?? 1); sample++) {
    walk(player, player.start(sample), lexicon.answers, { ended })
    sums.endSample()
  }
  return sums.figures()
}

function byEndings(player: Player, endings: Endings, { winsBy, byWeight }: Counting): OpenerFigures {
  const sums = new Sums(player, { winsBy, byWeight })
  const row = endings.after(player)
  for (let at = 0, guesses = 1; at < row.length; guesses++)
    sums.add(row[at++], byWeight ? row[at++] : 0, Math.min(guesses, CUT_OFF), guesses <= CUT_OFF)
  sums.endSample()
  return sums.figures()
}

/** A ranking's chunks share one player, and so what it has learnt. */
const endingsOf = new WeakMap<Player, Endings>()

/** Plays every answer from each opener: once, or `samples` times. `player` has no opener of its own. */
export function playOpeners(
  player: Player,
  openers: string[][],
  memory: number,
  counting: Counting = {},
): OpenerFigures[] {
  const openings = openers.map((opener) => player.withOpener(opener))
  if (!goesByPoolAlone(player)) return openings.map((opening) => byWalking(opening, counting))
  const kept = endingsOf.get(player)
  const { byWeight = false } = counting
  const endings = kept?.byWeight === byWeight ? kept : new Endings(player, memory, byWeight)
  endingsOf.set(player, endings)
  return openings.map((opening) => byEndings(opening, endings, counting))
}
