export const HISTORY_CHANNELS = {}
