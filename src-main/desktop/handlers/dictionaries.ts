import type { Handlers } from '@shared/ipc/channel'
import type { DICTIONARY_CHANNELS } from '@shared/ipc/dictionaries'
import type { Desk } from '../desk'

export const dictionaryHandlers = (_desk: Desk): Handlers<typeof DICTIONARY_CHANNELS> => ({})
