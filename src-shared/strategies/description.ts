import type { Bounds } from '../basics/numbers'

export const FAMILIES = {
  own: 'Your own',
  splitting: 'Splitting the pool',
  monkey: 'The Finite Monkey Wordle Machine',
  frequency: 'Letter frequency',
  probability: 'Probability and split',
  ladder: 'The ladder of players',
  people: 'Real people',
  searched: 'Searched',
} as const
export type Family = keyof typeof FAMILIES

export type OptionDescription = { label: string; help: string } & (
  | ({ kind: 'number'; default?: number } & Bounds)
  | { kind: 'choice'; choices: readonly string[]; titles?: readonly string[]; default: string }
  | { kind: 'flag'; default: boolean }
  | { kind: 'text'; default: string }
  | { kind: 'words'; default: readonly string[] }
)

export type OptionValue = number | string | boolean | readonly string[]

export interface StrategyDescription {
  family: Family
  /** What a sentence calls it, where its name with capitals will not do. */
  title?: string
  /** What it does. It starts with a verb, so that it can follow the title. */
  sentence: string
  /** Who devised it. */
  origin: string
  /** Which of its guesses are random. An opener replaces a random first one, so that run is exact. */
  random: 'none' | 'first' | 'all'
  /** It keeps a list of its own, and may not notice that one word is left. */
  blindToPool?: true
  /** The same pool always gets the same guess, whatever clues led to it, so rankings can reuse its endings. */
  byPoolAlone?: boolean
  /** It reads the colours of single tiles, so it cannot play by counts. */
  needsTiles?: boolean
  /** Where this is left out, it needs them while its option `weighted` is on. */
  needsWeights?: boolean
  /** It takes any weights as each word's chance of being the answer, so the assistant shows those chances. */
  playsOdds?: true
  /** It stands for real players, so its results say how far that has been checked. */
  modelsPeople?: true
  /** It plays a tree of the answers: one that it searches for, or one that it is given. */
  tree?: 'searched' | 'given'
  /** How exact figures are found though it is random: by recursion over pools, or over its first guesses. */
  expectation?: 'pools' | 'openings'
  /** Goes before its sentence, where that builds on another strategy's. */
  background?: string
  /** The words that it tries against the whole pool at each position, which decides its cost. */
  tries?: 'pool' | 'guesses'
  /** Roughly what one game of five letters takes, where that is far above the usual fraction of one. */
  microseconds?: number
  /** What each guess of the dictionary adds to that, where it scores them one by one. */
  microsecondsPerGuess?: number
  /** Roughly the widest standard deviation of a word's games, where that is well above one guess. */
  spread?: number
  options: Record<string, OptionDescription>
}

type ValueOf<Option> = Option extends { kind: 'choice'; choices: readonly (infer Choice)[] }
  ? Choice
  : Option extends { kind: 'flag' }
    ? boolean
    : Option extends { kind: 'words' }
      ? readonly string[]
      : Option extends { default: number }
        ? number
        : number | undefined

/** The values that a description's options take, with defaults filled in. */
export type OptionsOf<Description extends StrategyDescription> = {
  [Name in keyof Description['options']]: ValueOf<Description['options'][Name]>
}

export const OPTION_NAME = /^\p{L}[\p{L}\p{N}_-]{0,39}$/u
