import { likelyAnswers } from '@shared/dictionary/likely'
import type { Rules } from '@shared/game/rules'
import { GOLDEN, scramble, type Chance } from '../kernel/chance'
import type { Word, Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import type { Memory, Position } from '../position/position'
import { knowledgeOf, letterSets, type Knowledge } from './knowledge'
import { fittedModel, STAGE, type Model } from './model'
import { readinessOf, weigh, type Readiness } from './readiness'
import { addUp, Urn, wordAt } from './urn'
import { Vocabulary } from './vocabulary'

/**
 * What a person may do with a turn: play the first word that fits, the most telling of a few that fit,
 * a near miss that keeps the greens, or a word of fresh letters.
 */
export const HABITS = ['first', 'telling', 'near', 'fresh'] as const
/** How many words are thought of before one is chosen. For a telling word, that is at middling skill. */
const THOUGHTS = { opener: 8, telling: 4, near: 8, fresh: 16 }
/** An opener is as good as the patterns that it gives on so many likely answers. */
const JUDGED_ON = 600

/** What the choice of a habit goes by. */
export const CUES = [
  'always',
  'second guess',
  'third guess',
  'late',
  'greens',
  'yellows',
  'first letter',
  'few words',
  'many words',
  'trap',
  'skill',
] as const

/** How often a word from outside a person's vocabulary is played when it is its turn to come to mind. */
const STUMBLED_ON = 0.2

export interface Person {
  /** A place in the crowd, from 0 to 100. Left out, each game draws one. */
  skill?: number
  vocabulary?: number
  /** Hard rules were not their choice, so they keep the habits of normal ones as far as they may. */
  forced?: boolean
}

/** A place in the crowd as log odds, so that its two ends stand out. */
export const skillCue = (place: number): number => Math.log((place + 1) / (101 - place)) / 2

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** People at play. The fit reads `cues`, `chances` and `habit` after each choice. */
export class Crowd {
  readonly memory: Memory<Knowledge>
  readonly cues = new Float64Array(CUES.length)
  readonly chances: Float64Array
  habit = 0
  readonly vocabulary: Vocabulary
  private readonly slopes: number[][]
  private readonly letters: Int32Array
  private readonly openers: Urn
  private readonly fresh: Urn
  /** The running total of readiness, of the words that fit. */
  private readonly totals: Float64Array
  private readonly likely: Words
  private readonly patterns: Uint16Array
  private drawn?: { game: Chance; place: number; skill: number }
  private state = 0

  constructor(
    private readonly lexicon: Lexicon,
    rules: Rules,
    habits: Model['habits'],
    private readonly readiness: Readiness,
    private readonly person: Person = {},
  ) {
    const { guesses } = lexicon
    this.memory = knowledgeOf(lexicon)
    this.slopes = habits[rules === 'normal' || person.forced ? 'normal' : 'hard']
    this.chances = new Float64Array(this.slopes.length + 1)
    this.vocabulary = new Vocabulary(lexicon, readiness, person.vocabulary)
    this.letters = letterSets(lexicon)
    const known = readiness.stages[STAGE.opener].map(
      (ready, word) => ready * (this.vocabulary.knows(word) ? 1 : 1e-9),
    )
    this.openers = new Urn(guesses, known)
    this.fresh = new Urn(guesses, readiness.stages[STAGE.fresh])
    this.totals = new Float64Array(guesses.length)
    this.likely = [...new Set(likelyAnswers(lexicon.dictionary, JUDGED_ON))].map((text) => lexicon.word(text))
    this.patterns = new Uint16Array(guesses.length)
  }

  choose(position: Position<Knowledge>): Word {
    this.state = (position.chance.fraction() * 2 ** 32) | 0
    if (position.turn === 0) return this.opener(this.personIn(position.chanceOfGame).place)
    const { fits } = position.memory
    addUp(fits, this.readiness.stages[Math.min(position.turn, STAGE.later)], this.totals)
    this.readCues(position, this.totals[fits.length - 1])
    const habit = HABITS[(this.habit = this.drawHabit())]

    const other =
      habit === 'fresh' ? this.freshWord(position) : habit === 'near' ? this.nearMiss(position) : undefined
    if (other !== undefined) return other
    const word = habit === 'telling' ? this.tellingWord(position) : this.drawFrom(fits)
    // An unknown word leaves a blank, so that knowing fewer words is no way to find the answer sooner.
    return this.vocabulary.knows(word) || this.random() < STUMBLED_ON
      ? word
      : (this.nearMiss(position) ?? word)
  }

  private personIn(game: Chance): { place: number; skill: number } {
    if (this.drawn?.game !== game) {
      const place = this.person.skill ?? 100 * game.branch(-1, -1).fraction()
      this.drawn = { game, place, skill: skillCue(place) }
    }
    return this.drawn
  }

  /** A better player takes a better one of a few openers. Each is taken as often, so the crowd keeps the real mix. */
  private opener(place: number): Word {
    const { kernel } = this.lexicon
    const thought = Array.from({ length: THOUGHTS.opener }, () => this.openers.at(this.random()))
    for (const word of thought) this.patterns[word] ||= kernel.sizeParts(this.likely, word)
    thought.sort((a, b) => this.patterns[a] - this.patterns[b])
    return thought[Math.min(thought.length - 1, Math.floor((place / 100) * thought.length))]
  }

  private readCues({ turn, memory, chanceOfGame }: Position<Knowledge>, readiness: number): void {
    const { cues } = this
    const { frame, found } = memory
    const greens = countBits(frame.tiles) / this.lexicon.length
    const plenty = Math.max(-4, Math.log(readiness)) / 2
    cues[0] = 1
    cues[1] = Number(turn === 1)
    cues[2] = Number(turn === 2)
    cues[3] = Math.max(0, Math.min(turn, 5) - 3) / 2
    cues[4] = 2 * greens
    cues[5] = (2 * countBits(found & ~frame.letters)) / this.lexicon.length
    cues[6] = frame.tiles & 1
    cues[7] = Math.max(0, -plenty)
    cues[8] = Math.max(0, plenty)
    cues[9] = cues[4] * cues[8]
    cues[10] = this.personIn(chanceOfGame).skill
  }

  private drawHabit(): number {
    const { chances, slopes, cues } = this
    let total = (chances[0] = 1)
    for (let k = 0; k < slopes.length; k++) total += chances[k + 1] = Math.exp(weigh(slopes[k], cues))
    for (let k = 0; k < chances.length; k++) chances[k] /= total
    let habit = chances.length - 1
    for (let left = this.random(); habit > 0 && left >= chances[habit]; habit--) left -= chances[habit]
    return habit
  }

  /** Of some words that fit, the one that best tells them apart. Coming to mind again counts, as do new letters. */
  private tellingWord({ memory: { fits, tried }, chanceOfGame }: Position<Knowledge>): Word {
    const [thought, times]: number[][] = [[], []]
    for (let left = THOUGHTS.telling * 2 ** this.personIn(chanceOfGame).skill; left > 0; left--) {
      const word = this.drawFrom(fits)
      const k = thought.indexOf(word)
      if (k >= 0) times[k]++
      else times[thought.push(word) - 1] = 1
    }
    let best = 0
    for (let k = 0, most = 0; k < thought.length; k++) {
      const parts = thought.length > 2 ? this.lexicon.kernel.sizeParts(thought, thought[k]) : 1
      const points = parts + Math.sqrt(times[k]) + countBits(this.letters[thought[k]] & ~tried) / 5
      if (points <= most) continue
      best = k
      most = points
    }
    return thought[best]
  }

  /** Keeps the greens, and does its best to use the yellows and avoid the greys. */
  private nearMiss(position: Position<Knowledge>): Word | undefined {
    const { frame, tried, found } = position.memory
    frame.urn ??= new Urn(frame.words(), this.readiness.stages[STAGE.later])
    return this.bestOf(position, frame.urn, THOUGHTS.near, found, found, tried & ~found)
  }

  /** Tries new letters, above all those of the words that might fit. */
  private freshWord(position: Position<Knowledge>): Word | undefined {
    const { fits, tried } = position.memory
    let wanted = 0
    for (let k = 0; k < THOUGHTS.telling; k++) wanted |= this.letters[this.drawFrom(fits)]
    return this.bestOf(position, this.fresh, THOUGHTS.fresh, ~tried, wanted & ~tried, 0)
  }

  /** The best of some words that come to mind, by a point for each letter that is good, or better, less the bad. */
  private bestOf(
    position: Position,
    urn: Urn,
    thoughts: number,
    good: number,
    better: number,
    bad: number,
  ): Word | undefined {
    let best: Word | undefined
    for (let k = 0, most = -Infinity; k < thoughts; k++) {
      const word = urn.at(this.random())
      const letters = this.letters[word]
      const points = countBits(letters & good) + countBits(letters & better) - countBits(letters & bad)
      if (points <= most || !this.vocabulary.knows(word) || position.hasPlayed(word)) continue
      best = word
      most = points
    }
    return best !== undefined && position.isLegal(best) ? best : undefined
  }

  private drawFrom(fits: Words): Word {
    return wordAt(fits, this.totals, this.random())
  }

  /** A turn takes dozens of draws, so they run on from the position's one chance. */
  private random(): number {
    return (scramble((this.state = (this.state + GOLDEN) | 0)) >>> 0) / 2 ** 32
  }
}

const measured = new WeakMap<Lexicon, Readiness>()

export function fittedReadiness(lexicon: Lexicon): Readiness {
  if (!measured.has(lexicon)) measured.set(lexicon, readinessOf(lexicon, fittedModel()))
  return measured.get(lexicon)!
}

export const fittedCrowd = (lexicon: Lexicon, rules: Rules, person: Person): Crowd =>
  new Crowd(lexicon, rules, fittedModel().habits, fittedReadiness(lexicon), person)
