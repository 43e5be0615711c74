import type { Game } from '@shared/game/games'
import type { Hardness } from '@shared/jobs/hardness'
import type { MagicCounts, MagicTerms, TargetMagic } from '@shared/jobs/magic'
import type { OpenerFigures, RankedOpeners } from '@shared/jobs/openers'
import type { Play } from '@shared/jobs/settings'
import type { SheetTerms } from '@shared/input/studies'
import type { Mistakes } from '@shared/present/runs/mistakes'
import type { SheetFigures } from '@shared/present/sheet'
import type { Exercise } from '@shared/review/coach'
import type { Word } from '../../engine/kernel/kernel'
import { lexiconOf } from '../../engine/kernel/lexicon'
import type { Likeness } from '../../engine/play/alike'
import { magicOfAll, magicOfTarget, type MagicSlice } from '../../engine/studies/magic'
import type { Bests, Piece } from '../../engine/studies/mistakes'
import { playOpeners, type Counting } from '../../engine/studies/openers'
import type { Screening } from '../../engine/studies/pairs'
import { listGames, type ListedGame, type Listing } from '../../engine/studies/word'
import { trace } from '../../engine/walk/trace'
import { playerFor } from './players'
import type { Context, Task } from './task'

async function familiarIn({ dictionary }: Context): Promise<(word: Word) => boolean> {
  const { familiarity } = await import('../../engine/play/familiar')
  const { likelihoodOf } = await import('../../engine/valuer/likelihood')
  const english = await (await import('../../words/built-in')).loadCommonness(dictionary.length)
  const lexicon = lexiconOf(dictionary)
  return familiarity(lexicon, likelihoodOf(lexicon, { english }).english ? english : undefined)
}

export const studyTasks = {
  magicOfTarget(input: MagicTerms & { target: string }, { dictionary }: Context): TargetMagic {
    const lexicon = lexiconOf(dictionary)
    return magicOfTarget(lexicon, input, lexicon.word(input.target))
  },

  magicOfAll: (slice: MagicSlice, { dictionary }: Context): Omit<MagicCounts, 'targets'> =>
    magicOfAll(lexiconOf(dictionary), slice),

  async playOpeners(
    { play, openers, ...counting }: Counting & { play: Play; openers: string[][] },
    context: Context,
  ): Promise<OpenerFigures[]> {
    return playOpeners(await playerFor(play, context), openers, context.memory, counting)
  },

  /** The seconds that one opener takes, for one sample. */
  async timeOpeners(
    { play, openers }: { play: Play; openers: string[][] },
    context: Context,
  ): Promise<number> {
    const { timeEach } = await import('../../engine/runs/timing')
    const player = await playerFor(play, context)
    const some = (done: number, count: number): string[][] =>
      Array.from({ length: count }, (_, k) => openers[(done + k) % openers.length])
    return timeEach((done, count) => playOpeners(player, some(done, count), context.memory)).seconds
  },

  async screenPairs(screening: Screening, { dictionary }: Context): Promise<RankedOpeners> {
    const { screenPairs } = await import('../../engine/studies/pairs')
    return { ranked: screenPairs(lexiconOf(dictionary), screening) }
  },

  async familiarWords({ words }: { words: readonly string[] }, context: Context): Promise<string[]> {
    const [isFamiliar, lexicon] = [await familiarIn(context), lexiconOf(context.dictionary)]
    return words.filter((word) => isFamiliar(lexicon.word(word)))
  },

  async sheet(
    { play, rows, familiar }: SheetTerms & { play: Play },
    context: Context,
  ): Promise<SheetFigures> {
    const { sheetOf } = await import('../../engine/studies/sheet')
    return sheetOf(await playerFor(play, context), rows, familiar ? await familiarIn(context) : undefined)
  },

  positionLike: async (
    likeness: Likeness,
    { dictionary }: Context,
  ): Promise<Omit<Exercise, 'id' | 'day'> | undefined> =>
    (await import('../../engine/play/alike')).positionLike(dictionary, likeness),

  async explainWords(
    { play, words, samples }: { play: Play; words: string[]; samples: number },
    context: Context,
  ): Promise<{ explained: Hardness[] }> {
    const { explainWords } = await import('../../engine/studies/hardness')
    const player = await playerFor(play, context)
    return {
      explained: explainWords(
        player,
        words.map((word) => player.lexicon.word(word)),
        samples,
      ),
    }
  },

  async firstGuessFor(
    { words }: { words: string[] },
    { dictionary }: Context,
  ): Promise<{ firstGuess: string }> {
    const { firstGuessFor } = await import('../../engine/studies/first-guess')
    const lexicon = lexiconOf(dictionary)
    return {
      firstGuess: lexicon.text(
        firstGuessFor(
          lexicon,
          words.map((word) => lexicon.word(word)),
        ),
      ),
    }
  },

  async traceEach({ plays, target }: { plays: Play[]; target: string }, context: Context): Promise<Game[]> {
    const games: Game[] = []
    for (const play of plays) {
      const player = await playerFor(play, context)
      games.push(trace(player, target, 1))
    }
    return games
  },

  async listGames(input: Listing & { play: Play; target: string }, context: Context): Promise<ListedGame[]> {
    const player = await playerFor(input.play, context)
    return listGames(player, player.lexicon.word(input.target), input)
  },

  mistakePieces: async ({ play }: { play: Play }, context: Context): Promise<Piece[]> =>
    (await import('../../engine/studies/mistakes')).piecesOf(await playerFor(play, context)),

  searchPiece: async ({ play, piece }: { play: Play; piece: Piece }, context: Context): Promise<Bests> =>
    (await import('../../engine/studies/mistakes')).searchPiece(
      await playerFor(play, context),
      piece,
      context.memory,
    ),

  findMistakes: async ({ play, bests }: { play: Play; bests: Bests }, context: Context): Promise<Mistakes> =>
    (await import('../../engine/studies/mistakes')).findMistakes(await playerFor(play, context), bests),
} satisfies Record<string, Task>
