import type { Handlers } from '@shared/ipc/channel'
import type { STUDY_CHANNELS } from '@shared/ipc/studies'
import type { Desk } from '../desk'

export const studyHandlers = (_desk: Desk): Handlers<typeof STUDY_CHANNELS> => ({})
