import { FEEDBACK_KINDS, FEEDBACKS, type Feedback } from '@shared/game/feedback'
import { newInstance, type Exports } from './instance'

/** A word is its index among the dictionary's guesses, so numeric order is dictionary order. */
export type Word = number
export type Words = readonly Word[]

export interface Part {
  /** The pattern, as `encodePattern` numbers it. */
  code: number
  words: Words
}

/** A part's cost by its size, to be summed over the parts; or simply the size of the largest. */
export type Cost = ((size: number) => number) | 'largest'

const METRICS = ['entropy', 'squares', 'largest', 'parts'] as const

/** What a guess's split of a pool is judged by. The lowest score is best. */
export interface Metric {
  /** Says which bounds hold for the cost. */
  name: (typeof METRICS)[number]
  cost: Cost
}

export interface Choosing {
  /** More guesses, which lose a tie to the first ones. They are not asked for after a perfect split. */
  others?: () => Words
  /** A part's size is then the sum of its words' weights, which must average 1. For entropy and squares. */
  weights?: number[]
  /** All that tie, up to the first that tells every word apart. */
  ties?: boolean
}

/** Demands on a word. Each is a set of a guess's tiles, as bits. */
export interface Sieve {
  /** The word has these letters in these places. */
  kept?: number
  /** It has other letters in these places. */
  moved?: number
  /** It has none of these letters. */
  banned?: number
  /** It has these letters, each at least as often as it is among these tiles. */
  needed?: number
}

/** The bytes that one word takes in `Kernel.letters`. */
export const WORD_BYTES = 16
/** How many of a sample of the guesses set the bar for the rest. */
const IN_SAMPLE = 12

/** The SIMD scorer for one dictionary. A typed array that it returns is only good until the next call. */
export class Kernel {
  /** Letter `i` of a word is at `word * WORD_BYTES + i`. */
  readonly letters: Uint8Array
  /** For each word, a bit for each tile that repeats an earlier letter. */
  readonly repeats: Uint16Array
  /** Every word, in order. The kernel knows this very list, and goes through it faster than any other. */
  readonly everyWord: Words
  /** No pattern tells more than Wordle's own tiles would, so their ceilings hold. */
  readonly withinTiles: boolean
  private readonly wasm: Exports
  private readonly pool: Int32Array
  private readonly guesses: Int32Array
  private readonly codes: Int32Array
  private readonly partCodes: Int32Array
  readonly partSizes: Int32Array
  private readonly costs: Float64Array
  private readonly scores: Float64Array
  private readonly marks: Int32Array
  private readonly keys: Int32Array
  private readonly tileValues: Float32Array
  private readonly sums: Float32Array
  private readonly weights: Float64Array
  private readonly chosen: Int32Array
  private loadedPool?: Words
  private loadedGuesses?: Words
  private loadedCost?: Cost
  private costsLoaded = 0

  /** `spelt` has all the words' letters in a row. `equals` has each word's next in a ring of those that win for each other. */
  constructor(
    spelt: Uint8Array,
    length: number,
    alphabet: number,
    feedback: Feedback = 'tiles',
    private readonly equals?: Words,
  ) {
    const words = spelt.length / length
    const wasm = (this.wasm = newInstance())
    const { digits, codes, withinTiles } = FEEDBACK_KINDS[feedback]
    wasm.setUp(
      words,
      length,
      alphabet,
      FEEDBACKS.indexOf(feedback),
      equals !== undefined,
      digits(length),
      codes(length),
    )
    this.everyWord = new Array<Word>(words).fill(0).map((_, word) => word)
    this.withinTiles = withinTiles && !equals
    wasm.setUpBits(words)
    wasm.setUpChoice(this.withinTiles)
    const { buffer } = wasm.memory
    this.letters = new Uint8Array(buffer, wasm.letters.value, words * WORD_BYTES)
    this.repeats = new Uint16Array(buffer, wasm.repeats.value, words)
    new Uint8Array(buffer, wasm.spelt.value).set(spelt)
    wasm.readWords()
    new Int32Array(buffer, wasm.equals.value, words).set(equals ?? [])
    this.pool = new Int32Array(buffer, wasm.pool.value, words)
    this.guesses = new Int32Array(buffer, wasm.guesses.value, words)
    this.codes = new Int32Array(buffer, wasm.codes.value, words)
    this.partCodes = new Int32Array(buffer, wasm.partCodes.value, words)
    this.chosen = new Int32Array(buffer, wasm.chosen.value, 2 * words)
    this.partSizes = new Int32Array(buffer, wasm.partSizes.value, words)
    this.costs = new Float64Array(buffer, wasm.costs.value, words + 17)
    this.scores = new Float64Array(buffer, wasm.scores.value, words)
    this.marks = new Int32Array(buffer, wasm.marks.value, 2 * words)
    this.keys = new Int32Array(buffer, wasm.keys.value, 2 * words)
    this.tileValues = new Float32Array(buffer, wasm.tileValues.value, 2 * alphabet * length)
    this.sums = new Float32Array(buffer, wasm.sums.value, words)
    this.weights = new Float64Array(buffer, wasm.weights.value, words)
  }

  /** The pattern of each pool word, at the front of the array. */
  patterns(pool: Words, guess: Word): Int32Array {
    this.loadPool(pool)
    this.wasm.scorePool(guess)
    return this.codes
  }

  /** The one part of the pool that gives this pattern. */
  narrow(pool: Words, guess: Word, code: number): Words {
    return this.picker(pool, guess)(code)
  }

  /** Gives any number of a pool's parts by their patterns, but only until the next call. */
  picker(pool: Words, guess: Word): (code: number) => Words {
    this.loadPool(pool)
    this.wasm.fillBytes(guess)
    return (code) => listOf(this.codes, this.wasm.pick(code))
  }

  sieve(words: Words, guess: Word, { kept = 0, moved = 0, banned = 0, needed = 0 }: Sieve): Words {
    this.loadGuesses(words)
    return listOf(this.codes, this.wasm.sieve(words.length, guess, kept, moved, banned, needed))
  }

  /** The pool's parts, in the order of their first words. */
  partition(pool: Words, guess: Word): Part[] {
    if (pool.length === 1) return [{ code: this.patterns(pool, guess)[0], words: pool }]
    this.loadPool(pool)
    const { codes, partCodes, partSizes } = this
    const parts = new Array<{ code: number; words: Word[] }>(this.wasm.partition(guess))
    for (let part = 0; part < parts.length; part++)
      parts[part] = { code: partCodes[part], words: new Array<Word>(partSizes[part]) }
    for (let k = pool.length - 1; k >= 0; k--) parts[codes[k]].words[--partSizes[codes[k]]] = pool[k]
    return parts
  }

  /** Just the sizes of those parts, largest first, at the front of `partSizes`. Gives how many there are. */
  sizeParts(pool: Words, guess: Word): number {
    this.loadPool(pool)
    const count = this.wasm.partition(guess)
    const sizes = this.partSizes
    for (let k = 1; k < count; k++) {
      const size = sizes[k]
      let to = k
      for (; to > 0 && sizes[to - 1] < size; to--) sizes[to] = sizes[to - 1]
      sizes[to] = size
    }
    return count
  }

  /**
   * For each pool word as the guess, the key of the target's part: the sum of its words' marks.
   * Marks and keys are pairs of numbers, side by side.
   */
  keysOfParts(pool: Words, target: Word, marks: Int32Array): Int32Array {
    this.loadPool(pool)
    for (let k = 0; k < pool.length; k++) {
      this.marks[2 * k] = marks[2 * pool[k]]
      this.marks[2 * k + 1] = marks[2 * pool[k] + 1]
    }
    this.wasm.keyParts(pool.indexOf(target))
    return this.keys
  }

  /**
   * For each guess, the sum of its tiles' values: by letter, then position, then first copy or later.
   * Calls of other methods leave the result alone.
   */
  sumTiles(guesses: Words, values: Float32Array): Float32Array {
    this.tileValues.set(values)
    this.loadGuesses(guesses)
    this.wasm.sumTiles(guesses.length)
    return this.sums
  }

  /** Scores guesses in order, lowest best: `all`, or up to the first that tells the pool's words apart. */
  splitScores(pool: Words, guesses: Words, cost: Cost, all = false): Float64Array {
    this.loadPool(this.withoutEquals(pool))
    if (cost !== 'largest') this.loadCosts(cost, pool.length)
    this.loadGuesses(guesses)
    return this.scores.subarray(0, this.wasm.scoreSplits(guesses.length, cost === 'largest', all))
  }

  /**
   * The most bits that a letter can tell in each place, as `sumTiles` takes them. A pattern tells no more than
   * its tiles do one by one. Any `weights` must average 1.
   */
  tileBits(pool: Words, weights?: number[]): Float32Array {
    this.loadPool(pool)
    if (weights) this.weights.set(weights)
    this.wasm.findTileBits(weights !== undefined)
    return this.tileValues
  }

  /** About `count` of the guesses, in their order: those with the highest sums of `tileBits`. */
  promising(pool: Words, weights: number[], guesses: Words, count: number): Words {
    this.tileBits(pool, weights)
    const step = Math.ceil(count / IN_SAMPLE)
    return listOf(this.codes, this.wasm.promising(guesses.length, this.offer(guesses), step, IN_SAMPLE))
  }

  /** Guesses that tie for the lowest of their `splitScores`, in their order. The first of them is never left out. */
  bestSplits(pool: Words, guesses: Words, { name, cost }: Metric, choosing: Choosing = {}): Words {
    const { others, weights, ties = false } = choosing
    const distinct = weights ? pool : this.withoutEquals(pool)
    const isPerfectAmong = (words: Words): number => {
      this.loadPool(distinct)
      return this.wasm.consider(words.length, this.offer(words))
    }
    if (weights) this.weights.set(weights)
    else if (cost !== 'largest') this.loadCosts(cost, Math.max(16, pool.length))
    this.wasm.beginChoice(METRICS.indexOf(name), weights !== undefined, ties)
    if (!isPerfectAmong(guesses) && others) isPerfectAmong(others())
    return listOf(this.chosen, this.wasm.bestGuesses())
  }

  /** Scores a guess by the summed cost of its parts, where a part's size is the sum of its words' weights. */
  weightedScorer(pool: Words, weights: number[], cost: (size: number) => number): (guess: Word) => number {
    const sizes = new Float64Array(pool.length)
    return (guess) => {
      this.loadPool(pool)
      const parts = this.wasm.partition(guess)
      for (let k = 0; k < pool.length; k++) sizes[this.codes[k]] += weights[k]
      let total = 0
      for (let part = 0; part < parts; part++) {
        total += cost(sizes[part])
        sizes[part] = 0
      }
      return total
    }
  }

  /**
   * For each guess, the guesses needed after it, summed over the pool by weight. `cost` is what a part needs
   * beyond playing its likeliest word and then the right one, by its effective size; it must be 0 up to 2.
   * A guess that neither wins nor tells anything scores infinity.
   */
  oddsScores(pool: Words, weights: number[], guesses: Words, cost: (size: number) => number): Float64Array {
    this.loadPool(pool)
    this.weights.set(weights)
    this.loadCosts(cost, pool.length + 1)
    this.loadGuesses(guesses)
    this.wasm.scoreOdds(guesses.length)
    return this.scores.subarray(0, guesses.length)
  }

  /** Words that win for each other need no telling apart, so the first stands for them all. */
  private withoutEquals(pool: Words): Words {
    const { equals } = this
    if (!equals) return pool
    const seen = new Set<Word>()
    return pool.filter((word) => {
      if (seen.has(word)) return false
      for (let other = word; !seen.has(other); other = equals[other]) seen.add(other)
      return true
    })
  }

  private loadPool(pool: Words): void {
    if (pool === this.loadedPool) return
    copy((this.loadedPool = pool), this.pool)
    this.wasm.loadPool(pool.length)
  }

  private loadGuesses(guesses: Words): void {
    if (guesses !== this.loadedGuesses) copy((this.loadedGuesses = guesses), this.guesses)
  }

  /** Loads some guesses, or says that they are every word. */
  private offer(guesses: Words): boolean {
    if (guesses !== this.everyWord) this.loadGuesses(guesses)
    return guesses === this.everyWord
  }

  private loadCosts(cost: (size: number) => number, upTo: number): void {
    if (cost !== this.loadedCost) [this.loadedCost, this.costsLoaded] = [cost, 0]
    while (this.costsLoaded < upTo) this.costs[++this.costsLoaded] = cost(this.costsLoaded)
  }
}

function listOf(from: Int32Array, count: number): Words {
  const words = new Array<Word>(count)
  for (let k = 0; k < count; k++) words[k] = from[k]
  return words
}

/** Most pools are tiny, and for those a loop is several times quicker than `set`. */
function copy(words: Words, into: Int32Array): void {
  for (let k = 0; k < words.length; k++) into[k] = words[k]
}
