export const DESKTOP_CHANNELS = {}

export interface DesktopEvents {}
