// Runs inside the sandbox, before the script, and makes the `position` that the script sees.
// Each call of the host costs as much as dozens of steps, so it asks for many words' results at once.
// Every choice starts from the state that loading left, so nothing here outlasts one.

export type List = 'pool' | 'any'

/** Lists of words come as one text, with spaces between. */
export interface Host {
  /** Each says whether more lines are wanted. */
  logging(): boolean
  log(line: string): boolean
  dictionary(side: 'answers' | 'guesses' | 'alphabet'): string
  words(list: List): string
  /** Of the answers. */
  weights(): ArrayBuffer
  weight(word: string): number
  canPlay(word: string): boolean
  /** The different lists of sizes that some of a list's words give, as JSON. `splitIds` says which gave which. */
  splits(list: List, from: number, count: number): string
  splitIds(): ArrayBuffer
  parts(word: string): string
  /** A guess's pattern against each pool word, as numbers that `patternOf` spells. */
  codes(guess: string): ArrayBuffer | undefined
  patternOf(code: number): string
  pattern(guess: string, answer: string): string
  mostOf(values: ArrayBuffer, list: List): string
  ask(spec: string): string
  draws(from: number): ArrayBuffer
}

/** What the host tells of each position. */
export interface Facts {
  turn: number
  limit: number
  rules: string
  clues: object[]
  options: object
  from?: List
}

interface Exports {
  choose(position: object): unknown
  score(word: string, position: object): unknown
  from?: unknown
  random?: unknown
  needsWeights?: unknown
  options?: unknown
  person?: unknown
}

/** Patterns kept for one position, at four bytes each. */
const MOST_CODES = 8_000_000
/** Up to this many words are asked about one by one, which is quicker than making a table of them all. */
const FEW_ASKED = 200

let host: Host
let logging = false
let draw: (() => number) | undefined
let everyGuess: Words | undefined
let answers: string[] | undefined
let alphabet: string[] | undefined
const patterns: Record<number, string> = {}

function show(value: unknown): string {
  if (typeof value === 'function') return 'a function'
  if (value instanceof Promise) return 'a promise'
  if (typeof value !== 'string' && (typeof value !== 'object' || value instanceof Error)) return String(value)
  const listed = (_: string, each: unknown): unknown =>
    each instanceof Set || each instanceof Map ? [...each] : each
  try {
    return JSON.stringify(value, listed)
  } catch {
    return String(value)
  }
}

const brief = (value: unknown): string => show(value).slice(0, 60)

function text(value: unknown, taker: string): string {
  if (typeof value === 'string') return value
  throw new Error(`position.${taker} takes text, and was given ${brief(value)}`)
}

// The quickest copy that QuickJS has. A script gets copies, so that it may sort them.
const copy = <Item>(items: Item[]): Item[] => items.toSpliced(0, 0)

function onceWorthIt<Made>(make: () => Made): () => Made | undefined {
  let asked = 0
  let table: Made | undefined
  return () => (table ??= ++asked > FEW_ASKED ? make() : undefined)
}

/** The pool or the legal guesses, and the batch of their parts that was last fetched. */
class Words {
  readonly all: string[]
  private places?: Map<string, number>
  private start = 0
  private end = 0
  private ids = new Int32Array()
  private splits: number[][] = []

  constructor(
    private readonly list: List,
    words = host.words(list),
  ) {
    this.all = words.split(' ')
  }

  placeOf(word: string): number | undefined {
    return (this.places ??= new Map(this.all.map((each, k) => [each, k]))).get(word)
  }

  parts(k: number): number[] {
    if (k >= this.end || k < this.start) this.fetch(k)
    return this.splits[this.ids[k - this.start]].toSpliced(0, 0)
  }

  /** Batches grow while the script goes through the list in order. */
  private fetch(k: number): void {
    const size = this.end - this.start
    const onward = k >= this.end && k < this.end + size + 16
    this.splits = JSON.parse(host.splits(this.list, k, onward ? 8 * size + 8 : 1))
    this.ids = new Int32Array(host.splitIds())
    this.start = k
    this.end = k + this.ids.length
  }
}

function drawer(): () => number {
  let draws = new Float64Array()
  let drawn = 0
  return () => {
    if (draws.length === 0 || drawn % draws.length === 0) draws = new Float64Array(host.draws(drawn))
    return draws[drawn++ % draws.length]
  }
}

function patternsIn(pool: Words): (guess: string, answer: string) => string {
  const rows = new Map<string, Int32Array | undefined>()
  return (guess, answer) => {
    const k = pool.placeOf(answer)
    let row = rows.get(guess)
    if (row === undefined && k !== undefined && rows.size * pool.all.length < MOST_CODES) {
      const codes = host.codes(text(guess, 'pattern'))
      rows.set(guess, (row = codes && new Int32Array(codes)))
    }
    if (row === undefined || k === undefined)
      return host.pattern(text(guess, 'pattern'), text(answer, 'pattern'))
    return (patterns[row[k]] ??= host.patternOf(row[k]))
  }
}

const everyAnswer = (): string[] => (answers ??= host.dictionary('answers').split(' '))

const weights = onceWorthIt(() => {
  const values = new Float64Array(host.weights())
  return new Map(everyAnswer().map((answer, k) => [answer, values[k]]))
})
const weight = (word: string): number => weights()?.get(word) ?? host.weight(text(word, 'weight'))

function mostOf(value: (letter: string) => unknown, from: unknown = 'pool'): string {
  if (typeof value !== 'function' || (from !== 'pool' && from !== 'any'))
    throw new Error("position.mostOf takes a function that values a letter, and then 'pool' or 'any'")
  alphabet ??= host.dictionary('alphabet').split(' ')
  return host.mostOf(Float64Array.from(alphabet, (letter) => Number(value(letter) ?? 0)).buffer, from)
}

export function start(given: Host): void {
  host = given
  logging = host.logging()
  const log = (...values: unknown[]): void => {
    if (logging)
      logging = host.log(values.map((each) => (typeof each === 'string' ? each : show(each))).join(' '))
  }
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } })
  Math.random = () => {
    if (draw) return draw()
    throw new Error('Math.random works only during a choice. Call it inside choose or score')
  }
}

/** What a script exports, with each value that JSON would lose put into words. */
export function exportsOf({ choose, score, from, random, needsWeights, options, person }: Exports): string {
  const kept = (_: string, value: unknown): unknown =>
    typeof value === 'function' || (typeof value === 'number' && !isFinite(value)) ? null : value
  return JSON.stringify(
    { choose: typeof choose, score: typeof score, from, random, needsWeights, options, person },
    kept,
  )
}

/** Makes the long lists that it is told to, so that every choice finds them made. */
export function prepare(_: Exports, lists: string): void {
  if (lists.includes('answers')) everyAnswer()
  if (lists.includes('guesses')) everyGuess = new Words('any', host.dictionary('guesses'))
  if (lists.includes('parts')) everyGuess?.placeOf('')
}

/** Gives the word that `choose` chose, or the scores that `score` gave. */
export function decide(script: Exports, told: string): string | ArrayBuffer {
  const { from, ...facts } = JSON.parse(told) as Facts
  const pool = new Words('pool')
  let legal = everyGuess
  const legalWords = (): Words => (legal ??= new Words('any'))
  const manyLegal = onceWorthIt(legalWords)
  const scored = from === 'any' ? legalWords() : pool
  let scoring: string | null = null
  let k = 0
  let ownGuesses: string[] | undefined
  let ownAnswers: string[] | undefined
  logging = host.logging()
  draw = drawer()

  const position = {
    ...facts,
    pool: copy(pool.all),
    get guesses(): string[] {
      return (ownGuesses ??= copy(legalWords().all))
    },
    get answers(): string[] {
      return (ownAnswers ??= copy(everyAnswer()))
    },
    weight,
    canPlay: (word: string) => host.canPlay(text(word, 'canPlay')),
    parts(word: string): number[] {
      if (word === scoring && from) return scored.parts(k)
      let place = pool.placeOf(word)
      if (place !== undefined) return pool.parts(place)
      place = manyLegal()?.placeOf(word)
      return place === undefined ? JSON.parse(host.parts(text(word, 'parts'))) : legalWords().parts(place)
    },
    pattern: patternsIn(pool),
    mostOf,
    ask: (spec: string) => host.ask(text(spec, 'ask')),
    random: draw,
  }

  if (!from) {
    const word = script.choose(position)
    if (typeof word === 'string') return word.slice(0, 200)
    throw new Error(`choose returned ${brief(word)}, which is not a word. Return one of position.guesses`)
  }
  const { score } = script
  const words = scored.all
  const scores = new Float64Array(words.length)
  for (const count = words.length; k < count; k++) {
    const value = score((scoring = words[k]), position)
    if (typeof value !== 'number' || value !== value)
      throw new Error(
        `score returned ${brief(value)} for "${scoring}", which is not a number. Return one for every word`,
      )
    scores[k] = value
  }
  return scores.buffer
}
