import type { Guarantee } from '@shared/assistant/assistant'
import { printClue } from '@shared/game/pattern'
import { gamesOf } from '@shared/game/tree'
import type { Word } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import type { Measure, Question as Searched } from '../optimal/question'
import { OptimalSearch } from '../optimal/search'
import { WORK_PER_SECOND } from '../optimal/work'
import type { Position } from '../position/position'
import type { ExpectedGuesses } from '../strategies/expected-guesses'
import { cluesOf } from '../strategies/searched'
import { bestFound } from './best-found'
import { playOut } from './play-out'

export interface Question {
  /** Counts the position's clues too. */
  limit?: number
  /** Must be played first. */
  guess?: Word
  /** The search need be no wider. */
  enough?: number
}

/** The best play found. Unless its guarantee is certain, it was found without the limit. */
export interface Valuation {
  guess: Word
  /** Guesses still needed, this one included. */
  mean: number
  /** Otherwise it is estimated. */
  proven: boolean
  /** Proven or not, no better play begins with this guess. */
  settled?: boolean
  guarantee: Guarantee
}

/** Enough for a memo that a few seconds can fill. */
const MEMORY = 192 * 2 ** 20
/** What the narrowest search costs for each pair of a pool word and a guess. Longer patterns need more than a byte. */
const workPerPair = (length: number): number => (length <= 5 ? 4 : 20)
/** A search by weight has weaker bounds, and past this many words the odds do about as well in less time. */
const MOST_SEARCHED_BY_WEIGHT = 40
const SECONDS_FOR_THE_START = 0.55
/** Past so many answers no proof is in sight, and a wider search seldom finds a better opener. */
const LARGE_START = { words: 2000, width: 4 }

const starts = new WeakMap<Lexicon, Map<string, Valuation>>()

/** What the positions of one game are worth. Its time is counted in work, so that figures repeat. */
export class Valuer {
  /** Seconds of work so far. */
  spent = 0
  private readonly searches = new Map<string, OptimalSearch>()

  /** With `odds`, each word counts by its weight there. Otherwise all count alike. */
  constructor(
    readonly odds?: ExpectedGuesses,
    private readonly memory = MEMORY,
  ) {}

  /** By a search where one fits in the time, and else by playing on. */
  value(position: Position, question: Question, seconds: number): Valuation {
    if (this.canSearch(position, seconds)) return this.search(position, question, seconds)
    if (!this.odds) return this.playOn(position, question, seconds)
    const { limit, guess = this.odds.best(position) } = question
    let chosen = { guess, guarantee: this.guarantee(position, { limit, guess }, seconds / 2) }
    if (question.guess === undefined && chosen.guarantee !== 'certain') {
      const safest = this.amongEquals(position, { limit }, seconds / 2)
      chosen = safest.guarantee === 'certain' ? safest : { guess, guarantee: safest.guarantee }
    }
    return { ...chosen, mean: this.odds.value(position, chosen.guess), proven: false }
  }

  /** Every game on a set-up begins here, so it is worked out once in a process. */
  valueOfStart(start: Position, limit?: number): Valuation {
    if (this.odds) return this.value(start, { limit }, SECONDS_FOR_THE_START)
    if (!starts.has(start.lexicon)) starts.set(start.lexicon, new Map())
    const [known, key] = [starts.get(start.lexicon)!, `${start.rules} ${limit}`]
    // A valuer of its own keeps a game's figures the same whether or not this one was known.
    if (!known.has(key)) known.set(key, new Valuer().searchStart(start, limit))
    return known.get(key)!
  }

  /** Of a win within the limit, to which weights make no difference. */
  guarantee(position: Position, question: Question, seconds: number): Guarantee {
    return question.limit === undefined ? 'certain' : this.amongEquals(position, question, seconds).guarantee
  }

  /** The guesses that each pool word takes under the play that `value` finds. */
  guessesByWord(
    position: Position,
    question: Question,
    seconds: number,
  ): { guesses: Map<Word, number>; proven: boolean } {
    const { lexicon } = position
    const guesses = new Map<Word, number>()
    if (!this.canSearch(position, seconds)) {
      const found = (word: Word, count: number): void => void guesses.set(word, count)
      playOut(position, { ...question, seconds, odds: this.odds, found })
      return { guesses, proven: false }
    }
    const { proven, answered } = this.search(position, question, seconds)
    for (const game of gamesOf(this.searchOf(position).tree(answered)!, lexicon.length))
      guesses.set(lexicon.word(game.at(-1)!.guess), game.length)
    return { guesses, proven }
  }

  /** Within the limit, and failing that, without it. The narrowest search is finished however long it takes. */
  search(
    position: Position,
    { limit, guess, enough }: Question,
    seconds: number,
    measure: Measure = this.odds ? 'weight' : 'total',
  ): Valuation & { answered: Searched } {
    const { lexicon, turn } = position
    const search = this.searchOf(position)
    const start = search.work
    const allowed = seconds * WORK_PER_SECOND * Math.min(1, 5 / lexicon.length)
    const asked = {
      clues: cluesOf(position),
      measure,
      ...(guess !== undefined && { guess: lexicon.text(guess) }),
    }
    const inTime = limit === undefined || limit > turn
    const limited = inTime ? bestFound(search, { ...asked, limit }, allowed, enough) : { proven: true }
    const { solution, proven, width } = limited.solution ? limited : bestFound(search, asked, allowed / 2)
    this.spent += (seconds * (search.work - start)) / allowed
    return {
      guess: lexicon.word(solution!.guess),
      mean: solution!.mean,
      proven: limited.proven && proven,
      guarantee: limited.solution ? 'certain' : limited.proven ? 'impossible' : 'unknown',
      answered: { ...asked, width, limit: limited.solution && limit },
    }
  }

  private canSearch(position: Position, seconds: number): boolean {
    return (!this.odds || position.pool.length <= MOST_SEARCHED_BY_WEIGHT) && fitsIn(position, seconds)
  }

  private amongEquals(position: Position, question: Question, seconds: number): Valuation {
    return fitsIn(position, seconds)
      ? this.search(position, question, seconds, 'total')
      : this.playOn(position, question, seconds)
  }

  private playOn(position: Position, question: Question, seconds: number): Valuation {
    const { lexicon, pool, turn } = position
    const { guess, total, wins, spent } = playOut(position, { ...question, seconds })
    this.spent += spent
    const hopeless = (question.limit ?? Infinity) - turn < Math.min(lexicon.commutative ? 1 : 2, pool.length)
    const guarantee = wins === pool.length ? 'certain' : hopeless ? 'impossible' : 'unknown'
    return { guess, mean: total / pool.length, proven: pool.length === 1, guarantee }
  }

  /** The start is too large to search widely, so the work goes into the opener that looks best. */
  private searchStart(start: Position, limit?: number): Valuation {
    const enough = start.pool.length > LARGE_START.words ? LARGE_START.width : undefined
    const found = this.value(start, { limit, enough }, SECONDS_FOR_THE_START)
    if (found.proven || found.guarantee !== 'certain') return found
    const { guarantee, mean, proven } = this.value(
      start,
      { limit, guess: found.guess },
      SECONDS_FOR_THE_START,
    )
    return guarantee === 'certain' && mean <= found.mean ? { ...found, mean, settled: proven } : found
  }

  /** A pool that has widened is searched as the answers of a dictionary of its own, with weights of its own. */
  private searchOf({ lexicon, rules, clues }: Position): OptimalSearch {
    const { odds, searches } = this
    const widened = clues.find((each) => each.widened)
    const key = widened ? cluesOf(widened).map(printClue).join() : ''
    if (!searches.has(key)) {
      const words = widened?.pool ?? lexicon.answers
      const answers = words.map((word) => lexicon.text(word))
      const dictionary = { ...lexicon.dictionary, answers, weights: odds?.weigh(words).weights }
      searches.set(key, new OptimalSearch(dictionary, rules, this.memory, lexicon.feedback))
    }
    return searches.get(key)!
  }
}

/** The search counts on one word alone winning. */
const fitsIn = ({ lexicon, pool, legal }: Position, seconds: number): boolean =>
  !lexicon.commutative &&
  pool.length * legal.length * workPerPair(lexicon.length) <= seconds * WORK_PER_SECOND
