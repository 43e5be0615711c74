export const PLAY_CHANNELS = {}
