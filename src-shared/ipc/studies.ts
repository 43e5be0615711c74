export const STUDY_CHANNELS = {}
