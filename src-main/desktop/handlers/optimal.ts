import type { Handlers } from '@shared/ipc/channel'
import type { OPTIMAL_CHANNELS } from '@shared/ipc/optimal'
import type { Desk } from '../desk'

export const optimalHandlers = (_desk: Desk): Handlers<typeof OPTIMAL_CHANNELS> => ({})
