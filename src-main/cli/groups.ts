/** The headings of the flags that commands share, in the order of a command's help. */
export const SHARED = {
  setup: 'Set-up',
  player: 'Player',
  game: 'Variants',
  days: 'Days',
  list: 'Lists',
  general: 'General',
} as const

export const OWN_FLAGS = 'Options'
