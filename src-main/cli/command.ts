import { Command } from 'commander'
import { BOUNDS, parseNumber } from '@shared/basics/numbers'
import type { Need } from '@shared/game/needs'
import { limitedLog } from '@shared/strategies/log'
import type { Lab } from '../lab/lab'
import { dataFolder } from '../store/data-folder'
import { OWN_FLAGS, SHARED } from './groups'
import { watchUnsaved } from './long-work'
import { EXIT, exit, tell } from './output'
import { spawnThread } from './threads'

export interface CommonFlags {
  json?: boolean
  yes?: boolean
  workers?: string
}

/** What a command needs of a game; and whether a person plays it, with today's words and the real game's rules. */
export interface Games {
  needs?: Need
  own?: true
  /** It takes no machine for a player. */
  people?: true
}

export type Explained = Command & { examples: string[] }

/** A command with the flags that every command takes, and examples for its help. */
export function defineCommand(name: string, description: string, ...examples: string[]): Command {
  return Object.assign(new Command(name), { examples })
    .description(description)
    .optionsGroup(SHARED.general)
    .option('--json', 'print one JSON document')
    .option('--yes', 'answer yes to any question')
    .option('--workers <n>', 'threads (default: one per core)')
    .optionsGroup(OWN_FLAGS)
}

export const parseId = (text: string): number =>
  parseNumber("A run's id", text, { min: 1, max: Number.MAX_SAFE_INTEGER })

/** Opens the lab for the length of some work. An interrupt keeps what is finished and says how to go on. */
export async function withLab(flags: CommonFlags, work: (lab: Lab) => Promise<void> | void): Promise<void> {
  const workers =
    flags.workers === undefined ? undefined : parseNumber('--workers', flags.workers, BOUNDS.workers)
  // A command that needs no lab should not wait for SQLite and the schemas.
  const { openLab } = await import('../lab/open/open-lab')
  const { noticesAtStart } = await import('../lab/dictionaries/restore')
  const lab = openLab({ home: dataFolder(), spawn: spawnThread, workers, log: limitedLog(tell) })

  watchUnsaved(lab, flags)

  let interrupted = false
  function interrupt(): void {
    if (interrupted) return
    interrupted = true
    const ids = lab.queue.active().map(({ job }) => job.id)
    lab.close()
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
    tell(
      ids.length > 0
        ? `Interrupted. Finished work is saved; to go on: guesswork runs resume ${ids.join(' ')}`
        : 'Interrupted.',
    )
    exit(EXIT.interrupted)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)

  const failure = await noticesAtStart(lab)
    .then((notices) => notices.forEach(tell))
    .then(() => work(lab))
    .then(
      () => undefined,
      (error: unknown) => ({ error }),
    )
  // The process is already on its way out, and whatever the work made of that is not news.
  if (interrupted) return new Promise(() => {})
  lab.close()
  if (failure) throw lab.store.explain(failure.error)
}

/** A subcommand's action. Its own flags are joined by those that commander gave to its parent. */
export function inLab<Operand, Flags extends CommonFlags>(
  work: (lab: Lab, operand: Operand, flags: Flags) => Promise<void> | void,
) {
  return function (this: Command): Promise<void> {
    const flags = this.optsWithGlobals<Flags>()
    return withLab(flags, (lab) => work(lab, this.processedArgs[0], flags))
  }
}
