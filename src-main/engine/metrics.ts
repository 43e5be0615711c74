import type { Metric } from './kernel/kernel'

export const entropyCost = (size: number): number => (size > 0 ? size * Math.log2(size) : 0)
export const squareCost = (size: number): number => size * size
export const MOST_PARTS: Metric = () => -1
export const LARGEST_PART: Metric = 'largest'
