import type { StrategyDescription } from './description'

export const SEARCHED = {} as const satisfies Record<string, StrategyDescription>
