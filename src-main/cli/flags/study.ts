import { Option } from 'commander'
import { InputError } from '@shared/basics/input-error'
import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import { parseId } from '../command'
import { SHARED } from '../groups'
import { ROWS_SHOWN } from '../terminal/presentation'
import { givenSetupFlags, type SetupFlags } from './setup'

export const showOption = (): Option =>
  new Option('--show <n>', `rows to print, or "all" (default: ${ROWS_SHOWN})`).helpGroup(SHARED.general)

export function readShown({ show = String(ROWS_SHOWN) }: { show?: string }): number {
  return show === 'all' ? Infinity : parseNumber('--show', show, BOUNDS.targets)
}

/** The saved run that `--run` names. It brings its own set-up, and the values of the `fixed` flags. */
export function readSavedRun<Flags extends SetupFlags & { run?: string }>(
  flags: Flags,
  fixed: (keyof Flags & string)[] = [],
): number | undefined {
  if (flags.run === undefined) return undefined
  const [clash] = [...givenSetupFlags(flags), ...fixed.filter((flag) => flags[flag] !== undefined)]
  if (clash)
    throw new InputError(
      `--run brings its own set-up. Leave out --${clash.replace(/[A-Z]/g, '-$&').toLowerCase()}, or --run.`,
    )
  return parseId(flags.run)
}
