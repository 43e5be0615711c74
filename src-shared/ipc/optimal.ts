export const OPTIMAL_CHANNELS = {}
