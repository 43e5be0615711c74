import type { Handlers } from '@shared/ipc/channel'
import type { HISTORY_CHANNELS } from '@shared/ipc/history'
import type { Desk } from '../desk'

export const historyHandlers = (_desk: Desk): Handlers<typeof HISTORY_CHANNELS> => ({})
