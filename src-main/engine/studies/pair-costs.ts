import type { Rules } from '@shared/game/rules'
import { sum } from '@shared/statistics/intervals'
import { Chance } from '../kernel/chance'
import type { Part, Word, Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import { Position } from '../position/position'
import { entropyCost } from '../strategies/metrics'
import binary from './assembly/pairs.ts?wasm'

interface Exports {
  memory: WebAssembly.Memory
  added: WebAssembly.Global
  setUp(answers: number): void
  newRow(): number
  clearParts(): void
  beginPart(): void
  addAnswer(place: number, weight: number): void
  costOf(row: number, ceiling: number): number
}

/** What one more word adds to a part of this many, in hundredths: a guess, and more as the part gets harder to split. */
const addedCost = (size: number): number => (size === 0 ? 0 : 100 + Math.round(25 * Math.log2(size)))

/** By a size: the least that a part of up to so many words costs for each word and bit. */
function ratesUpTo(largest: number): number[] {
  const rates = [Infinity, Infinity]
  for (let size = 2, cost = 0; size <= largest; size++)
    rates.push(Math.min(rates[size - 1], (cost += addedCost(size - 1)) / entropyCost(size)))
  return rates
}

/** In a smaller part, the tiles of most words could tell all. */
const WORTH_BOUNDING = 16
/** Bits: far more than rounding can account for. */
const MARGIN = 1e-3

export const NO_CEILING = 2 ** 29
/** What all the answers weigh, so that no cost reaches that ceiling. */
const WHOLE_WEIGHT = 2 ** 19
/** The rarest answers that hold this share of the weight have no say. */
const IGNORED = 0.005

/** The answers that count, likeliest first, and each word's weight as a whole number. */
function weighed(lexicon: Lexicon, byWeight: boolean): { answers: Words; weightOf(word: Word): number } {
  const total = byWeight ? sum(lexicon.answers.map((word) => lexicon.weight(word))) : 0
  if (total === 0) return { answers: lexicon.answers, weightOf: () => 1 }
  const sorted = lexicon.answers.toSorted((a, b) => lexicon.weight(b) - lexicon.weight(a))
  let ignored = 0
  const least = lexicon.weight(
    sorted.findLast((word) => (ignored += lexicon.weight(word)) > IGNORED * total)!,
  )
  return {
    answers: sorted.filter((word) => lexicon.weight(word) >= least),
    weightOf: (word) => Math.round((lexicon.weight(word) / total) * WHOLE_WEIGHT),
  }
}

/**
 * Roughly the guesses that are still needed after some words. It keeps which part each answer falls in
 * under each word, so that a pair's parts can be counted without scoring.
 */
export class PairCosts {
  /** The words, the best opener first, so that the first pairs set a low ceiling for the rest. */
  readonly words: Words
  private readonly wasm = new WebAssembly.Instance(new WebAssembly.Module(binary))
    .exports as unknown as Exports
  private readonly answers: Words
  private readonly weightOf: (word: Word) => number
  private readonly rates: number[]
  private readonly places: Int32Array
  private readonly rows: Uint32Array

  constructor(
    private readonly lexicon: Lexicon,
    words: Words,
    byWeight = false,
  ) {
    const { wasm } = this
    const { answers, weightOf } = weighed(lexicon, byWeight)
    this.answers = answers
    this.weightOf = weightOf
    this.rates = ratesUpTo(answers.length)
    this.places = new Int32Array(lexicon.guesses.length)
    this.rows = new Uint32Array(lexicon.guesses.length)
    answers.forEach((answer, place) => (this.places[answer] = place))
    wasm.setUp(answers.length)
    new Int32Array(wasm.memory.buffer, wasm.added.value).set(answers.map((_, size) => addedCost(size)))
    this.load([{ code: 0, words: answers }])
    const alone = new Map(words.map((word) => [word, this.costOf(word)]))
    this.words = words.toSorted((a, b) => alone.get(a)! - alone.get(b)!)
  }

  /** The cost of each next word, or anything over the ceiling. It is only good until the next stem. */
  after(stem: Words): (next: Word, ceiling: number) => number {
    const parts = this.partsOf(stem)
    const floorOf = this.floors(parts)
    this.load(parts)
    return (next, ceiling) => (floorOf(next) > ceiling ? Infinity : this.costOf(next, ceiling))
  }

  /** The cost of each second word. Where the rules forbid it, the best of the words that they allow is played instead. */
  underRules(first: Word, rules: Rules): (second: Word) => number {
    const start = Position.start({ lexicon: this.lexicon, rules }, Chance.of(0))
    const beyondBest = new Int32Array(this.lexicon.guesses.length)
    let least = 0
    for (const part of this.partsOf([first])) {
      this.load([part])
      const allowed = start.after({ guess: first, by: 'opener' }, part.code).stillLegal(this.words)
      const costs = allowed.map((second) => this.costOf(second))
      const best = costs.reduce((lowest, cost) => Math.min(lowest, cost), this.costOf(part.words[0]))
      least += best
      allowed.forEach((second, k) => (beyondBest[second] += costs[k] - best))
    }
    return (second) => least + beyondBest[second]
  }

  /**
   * The least that each next word can cost, which rules out most of them unscored. Where answers count alike, a part
   * costs at least its `rate` for each bit that it still lacks, and a word tells no more than its tiles do.
   */
  private floors(parts: Part[]): (next: Word) => number {
    const { kernel, guesses, answers, alphabet, length } = this.lexicon
    const large = parts.filter(({ words }) => words.length >= WORTH_BOUNDING)
    if (this.answers !== answers || !kernel.withinTiles || large.length === 0) return () => 0
    const saved = new Float64Array(2 * alphabet.length * length)
    let whole = 0
    for (const { words } of large) {
      const perBit = this.rates[words.length] * words.length
      const bits = kernel.tileBits(words)
      whole += perBit * (Math.log2(words.length) - MARGIN)
      for (let k = 0; k < saved.length; k++) saved[k] += perBit * bits[k]
    }
    const savings = kernel.sumTiles(guesses, Float32Array.from(saved))
    return (next) => whole - savings[next]
  }

  /** The parts that have several answers, the largest first. */
  private partsOf(stem: Words): Part[] {
    const { kernel } = this.lexicon
    return stem
      .reduce(
        (parts, word) => parts.flatMap(({ words }) => kernel.partition(words, word)),
        [{ code: 0, words: this.answers }],
      )
      .filter(({ words }) => words.length > 1)
      .sort((a, b) => b.words.length - a.words.length)
  }

  private load(parts: Part[]): void {
    const { wasm, places, weightOf } = this
    wasm.clearParts()
    for (const { words } of parts) {
      wasm.beginPart()
      for (const answer of words) wasm.addAnswer(places[answer], weightOf(answer))
    }
  }

  private costOf(word: Word, ceiling = NO_CEILING): number {
    return this.wasm.costOf(this.rows[word] || this.label(word), ceiling)
  }

  private label(word: Word): number {
    const { wasm, answers, places, rows } = this
    rows[word] = wasm.newRow()
    const labels = new Uint16Array(wasm.memory.buffer, rows[word], answers.length)
    this.lexicon.kernel.partition(answers, word).forEach(({ words }, label) => {
      for (const answer of words) labels[places[answer]] = label
    })
    return rows[word]
  }
}
