import { optionalChoice } from '@shared/basics/input-error'
import { optionalNumber } from '@shared/basics/numbers'
import type { Clue } from '@shared/game/pattern'
import { GOALS } from '@shared/input/goals'
import type { SearchInput } from '@shared/input/search'
import { WIDTH_BOUNDS } from '@shared/strategies/searched'
import type { Games } from '../command'
import { readSettings, type Reading, type SetupFlags } from './setup'

export interface SearchFlags extends SetupFlags {
  goal?: string
  weighted?: boolean
  width?: string
  count?: boolean
}

export const SEARCHED_GAME: Games = { needs: 'search' }

export const readSearch = async (lab: Reading, clues: Clue[], flags: SearchFlags): Promise<SearchInput> => ({
  clues,
  goal: optionalChoice('--goal', flags.goal, GOALS),
  weighted: flags.weighted,
  count: flags.count,
  width: optionalNumber('--width', flags.width, WIDTH_BOUNDS),
  ...(await readSettings(lab, flags, SEARCHED_GAME)),
})
