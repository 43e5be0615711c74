import type { OptionDescription, StrategyDescription } from './description'
import { people } from './people'
import { SEARCHED } from './searched'

export const probe = {
  kind: 'number',
  label: 'Probe up to',
  help: 'When 3 to this many words are left, play whichever guess tells most of them apart.',
  min: 0,
  max: 100_000,
} as const satisfies OptionDescription

const from = {
  kind: 'choice',
  label: 'Choose from',
  help: 'Any legal guess, or only words that could be the answer.',
  choices: ['any', 'pool'],
  titles: ['All guesses', 'Words left'],
  default: 'any',
} as const satisfies OptionDescription

const weighted = {
  kind: 'flag',
  label: 'Use word weights',
  help: 'Count common words for more than rare ones. Needs a weighted dictionary.',
  default: false,
} as const satisfies OptionDescription

const first = {
  kind: 'choice',
  label: 'Open from',
  help: 'Draw the first guess from the answers, or from every allowed guess.',
  choices: ['answers', 'guesses'],
  titles: ['The answers', 'All guesses'],
  default: 'answers',
} as const satisfies OptionDescription

const above = {
  kind: 'number',
  label: 'Switch at',
  help: 'Go by word probability while more than this many words are left.',
  min: 0,
  max: 100_000,
  default: 128,
} as const satisfies OptionDescription

const splitting = { family: 'splitting', byPoolAlone: true, random: 'none', tries: 'guesses' } as const
const monkey = { family: 'monkey', origin: 'akseidel/pywordletool', options: { first, probe } } as const
const ranked = { ...monkey, random: 'first', expectation: 'openings' } as const
const frequency = {
  family: 'frequency',
  byPoolAlone: true,
  origin: 'skannan4/wordlesolver',
  random: 'none',
  options: { probe },
} as const
const probability = {
  family: 'probability',
  byPoolAlone: true,
  origin: 'fkodom/wordle',
  random: 'none',
  options: { probe },
} as const
const ladder = {
  family: 'ladder',
  origin: 'The WordPlay simulator',
  random: 'all',
  background: 'In the ladder of players, each remembers more of the clues than the last.',
  blindToPool: true,
  needsTiles: true,
  microseconds: 2,
  spread: 1.8,
  options: {},
} as const

/** Every strategy. The form, `--help`, validation and the contract test all come from here. */
export const STRATEGIES = {
  entropy: {
    ...splitting,
    origin: 'Information theory',
    sentence: 'Plays the word whose colours are expected to tell the most.',
    options: { from, weighted, probe },
  },
  'expected-size': {
    ...splitting,
    origin: 'Mastermind solvers',
    sentence: 'Plays the word that leaves the fewest answers on average.',
    options: { from, weighted, probe },
  },
  'worst-case': {
    ...splitting,
    origin: 'Mastermind solvers',
    sentence: 'Plays the word that leaves the fewest answers if luck is at its worst.',
    options: { from, probe },
  },
  'most-parts': {
    ...splitting,
    origin: 'Mastermind solvers',
    sentence: 'Plays the word that can come back in the most different patterns.',
    options: { from, probe },
  },
  'expected-guesses': {
    ...splitting,
    origin: 'Playing the odds',
    playsOdds: true,
    microseconds: 100,
    sentence: 'Plays the word that should finish soonest, counting likely answers for more than rare ones.',
    options: { probe },
  },

  random: {
    ...monkey,
    title: 'Random Play',
    random: 'all',
    expectation: 'pools',
    sentence: 'Picks any word that could be the answer, by chance.',
  },
  'rank-occurrence': {
    title: 'Rank by Occurrence',
    ...ranked,
    sentence: 'Opens at random, then plays the possible answer whose letters are in the most words.',
  },
  'rank-position': {
    title: 'Rank by Position',
    ...ranked,
    sentence: 'Opens at random, then plays the possible answer with common letters in their usual places.',
  },
  'rank-both': {
    title: 'Rank by Both',
    ...ranked,
    sentence: 'Opens at random, then plays the possible answer that does best by both ranks added up.',
  },

  'max-frequency': {
    ...frequency,
    sentence: 'Plays the possible answer with most of the commonest letters left.',
  },
  'half-frequency': {
    ...frequency,
    sentence: 'Plays the possible answer with most of the letters that about half the words left have.',
  },
  sacrifice: {
    ...frequency,
    byPoolAlone: false,
    needsTiles: true,
    microseconds: 15,
    sentence:
      'Spends guesses on fresh letters until it knows enough, then plays the possible answer with the commonest letters.',
    options: {
      threshold: {
        kind: 'number',
        label: 'Threshold',
        help: 'Keep sacrificing while no more than this many letters are known.',
        min: 0,
        max: 15,
        default: 2,
      },
      share: {
        kind: 'number',
        label: 'Share left',
        help: 'In place of the threshold, sacrifice while more than this share of the answers is left.',
        min: 0,
        max: 1,
        fractions: true,
      },
      letters: {
        kind: 'choice',
        label: 'Pick letters by',
        help: 'The commonest few, all of them by their frequency, or by their places in the words left.',
        choices: ['top', 'weighted', 'positional'],
        titles: ['Commonest', 'Weighted', 'By place'],
        default: 'top',
      },
      probe,
    },
  },
  'letter-sum': {
    ...frequency,
    origin: 'The WordleBot exercise that opens AESIR',
    sentence: 'Plays the possible answer whose different letters are, added up, in the most words.',
    options: {
      table: {
        kind: 'choice',
        label: 'Letter table',
        help: 'Count letters once in all the answers, or afresh in the words left.',
        choices: ['fixed', 'live'],
        default: 'fixed',
      },
      probe,
    },
  },
  'most-common': {
    ...frequency,
    origin: 'How many people play',
    needsWeights: true,
    sentence: 'Plays the most familiar word that could be the answer.',
  },

  'word-probability': {
    ...probability,
    sentence: 'Plays the possible answer whose letters are likeliest in their places.',
  },
  'maximum-split': {
    ...probability,
    tries: 'pool',
    sentence: 'Plays the possible answer that leaves the fewest others on average.',
  },
  hybrid: {
    ...probability,
    sentence:
      'Plays likely letters in likely places while many words are left, then the possible answer that leaves the fewest others.',
    options: { above, probe },
  },
  'hybrid-safe': {
    ...probability,
    sentence: 'Plays as Hybrid, but searches the last 16 words for the safest way home.',
    options: { above, probe },
  },

  blind: {
    ...ladder,
    needsTiles: false,
    microseconds: 15,
    spread: 12,
    sentence: 'Plays random answers and remembers nothing.',
  },
  dopey: {
    ...ladder,
    needsTiles: false,
    microseconds: 25,
    spread: 12,
    sentence: 'Plays random answers, but never the same one twice.',
  },
  dreamy: {
    ...ladder,
    microseconds: 6,
    spread: 4,
    sentence: 'Plays random answers, but avoids letters that came back grey.',
  },
  thoughtful: {
    ...ladder,
    sentence: 'Plays random answers that avoid the greys and keep greens in their places.',
  },
  sage: {
    ...ladder,
    sentence: 'Avoids the greys, keeps the greens, and never puts a letter back where it was yellow.',
  },
  picky: {
    ...ladder,
    sentence: 'Plays as Sage, but tries its favourite words first while they fit.',
    options: {
      favourites: {
        kind: 'words',
        label: 'Favourites',
        help: 'Words to try first, in order.',
        default: [],
      },
    },
  },
  freaky: {
    ...ladder,
    sentence: 'Plays as Sage, but picks a word with the commonest letter it has not yet tried.',
  },
  'double-freak': {
    ...ladder,
    random: 'none',
    sentence: 'Plays as Sage, but picks the word whose letters are commonest of all.',
  },

  people,

  ...SEARCHED,
} as const satisfies Record<string, StrategyDescription>

export type StrategyName = keyof typeof STRATEGIES
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as StrategyName[]
export const DEFAULT_STRATEGY: StrategyName = 'entropy'
/** The assistant's default where words have chances. */
export const ODDS_STRATEGY: StrategyName = 'expected-guesses'

export const describeStrategy = (name: StrategyName): StrategyDescription => STRATEGIES[name]

export const strategiesThat = (have: (traits: StrategyDescription) => unknown): StrategyName[] =>
  STRATEGY_NAMES.filter((name) => have(STRATEGIES[name]))

/** Those that a recipe or the editor offers for `position.ask`: they see the pool, and answer at once. */
export const ASKABLE = strategiesThat(({ blindToPool, tree }) => !blindToPool && !tree)
