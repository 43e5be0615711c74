import type { Spelling } from '../basics/letters'
import type { StrategyDescription } from './description'

export const PEOPLE_STRATEGY = 'people'

/** The mean absolute error of a day's mean, in guesses, on the days of 2025. docs/internals/models.md has the method. */
export const MEASURED_ERROR = { normal: 0.09, hard: 0.11 }

export const people = {
  family: 'people',
  title: 'Human Play',
  origin: 'Fitted to players of the New York Times’s game',
  sentence:
    'Plays as one person from a crowd: thinks of familiar words first, and sometimes slips or spends a guess on new letters.',
  background:
    'The model of people is fitted to the counts that the New York Times’s WordleBot made of its players in 2023 and 2024, as kept by crtez on GitHub. It was checked only on English words of five letters.',
  random: 'all',
  blindToPool: true,
  needsTiles: true,
  modelsPeople: true,
  microseconds: 4,
  options: {
    skill: {
      kind: 'number',
      label: 'Skill',
      help: 'A person’s place in the crowd, from 0 to 100. Left out, each game is played by someone else.',
      min: 0,
      max: 100,
    },
    vocabulary: {
      kind: 'number',
      label: 'Vocabulary',
      help: 'Know only this many of the commonest words of the length. Any other is found slowly.',
      min: 1,
      max: 1_000_000,
    },
    forced: {
      kind: 'flag',
      label: 'Keep the usual habits',
      help: 'Under hard rules, play as the same person, and not as the better players who choose those rules.',
      default: false,
    },
  },
} as const satisfies StrategyDescription

/** Five letters, and in no other language than English: the words that people were measured on. */
export const isLikeTheDailyGame = ({ length, spelling }: { length: number; spelling: Spelling }): boolean =>
  length === 5 && (spelling.language ?? 'en').startsWith('en')

/** Openers that many people play, and some that solvers advise. */
export const FAMOUS_OPENERS = [
  'adieu',
  'audio',
  'stare',
  'raise',
  'arise',
  'train',
  'slate',
  'crane',
  'trace',
  'salet',
]
