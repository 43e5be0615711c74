export const DICTIONARY_CHANNELS = {}

export interface DictionaryEvents {}
