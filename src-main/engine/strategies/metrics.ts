import type { Metric } from '../kernel/kernel'

export const entropyCost = (size: number): number => (size > 0 ? size * Math.log2(size) : 0)

export const ENTROPY: Metric = { name: 'entropy', cost: entropyCost }
export const EXPECTED_SIZE: Metric = { name: 'squares', cost: (size) => size * size }
export const LARGEST_PART: Metric = { name: 'largest', cost: 'largest' }
export const MOST_PARTS: Metric = { name: 'parts', cost: () => -1 }
