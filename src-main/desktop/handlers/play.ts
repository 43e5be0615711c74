import type { Handlers } from '@shared/ipc/channel'
import type { PLAY_CHANNELS } from '@shared/ipc/play'
import type { Desk } from '../desk'

export const playHandlers = (_desk: Desk): Handlers<typeof PLAY_CHANNELS> => ({})
