import type { StrategyFunctions } from './chooser'

export const searched = {} satisfies Partial<StrategyFunctions>
