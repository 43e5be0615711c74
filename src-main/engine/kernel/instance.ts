import binary from './assembly/index.ts?wasm'

type Buffer =
  | 'letters'
  | 'spelt'
  | 'repeats'
  | 'pool'
  | 'guesses'
  | 'codes'
  | 'partCodes'
  | 'partSizes'
  | 'costs'
  | 'scores'
  | 'marks'
  | 'keys'
  | 'tileValues'
  | 'sums'
  | 'weights'
  | 'equals'
  | 'chosen'

/** See assembly/index.ts. */
export interface Exports extends Record<Buffer, WebAssembly.Global> {
  memory: WebAssembly.Memory
  setUp(
    words: number,
    length: number,
    alphabet: number,
    feedback: number,
    hasEquals: boolean,
    digits: number,
    patterns: number,
  ): void
  readWords(): void
  loadPool(size: number): void
  fillBytes(guess: number): void
  pick(code: number): number
  scorePool(guess: number): void
  partition(guess: number): number
  sieve(count: number, guess: number, kept: number, moved: number, banned: number, needed: number): number
  sumTiles(count: number): void
  keyParts(place: number): void
  scoreSplits(count: number, byLargest: boolean, all: boolean): number
  scoreOdds(count: number): void
  setUpBits(words: number): void
  findTileBits(byWeight: boolean): void
  setUpChoice(withinTiles: boolean): void
  beginChoice(metric: number, byWeight: boolean, ties: boolean): void
  consider(count: number, everyWord: boolean): number
  promising(count: number, everyWord: boolean, step: number, rank: number): number
  bestGuesses(): number
}

let module: WebAssembly.Module | undefined

export function newInstance(): Exports {
  module ??= new WebAssembly.Module(binary)
  // Each instance's own exports have a shape of their own, which would make V8 compile their callers again.
  return { ...new WebAssembly.Instance(module).exports } as unknown as Exports
}
