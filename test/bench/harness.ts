import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export interface Timed {
  seconds: number
  output: string
}

export interface RunOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
  /** The name of a data folder. */
  home?: string
  /** What the output must hold, since the time of a wrong answer means nothing. */
  expect?: RegExp
  /** The seconds after which it is stopped. */
  most?: number
}

/** Something that a row needs is not on this machine. */
export class Missing extends Error {}

export class Stopped extends Error {
  constructor(readonly seconds: number) {
    super(`stopped after ${seconds} s`)
  }
}

/** The Node that the user types, even when the benchmark runs on Electron's. */
export const NODE = process.env.GUESSWORK_NODE ?? 'node'
const BRIEF = { onceAbove: 4, most: 90 }

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]

export async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

/** The wall time of a whole process. */
export function run(file: string, args: string[], { cwd, env, expect, most }: RunOptions = {}): Timed {
  const start = performance.now()
  const { status, error, stdout, stderr } = spawnSync(file, args, {
    cwd,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    timeout: most && Math.round(most * 1000),
    killSignal: 'SIGINT',
  })
  const seconds = (performance.now() - start) / 1000
  if (most && seconds >= most) throw new Stopped(Math.round(most))
  if (status !== 0) throw new Error(`${file} ${args.join(' ')} failed: ${error ?? stderr}`)
  if (expect && !expect.test(stdout)) throw new Error(`${file} ${args.join(' ')} did not give ${expect}.`)
  return { seconds, output: stdout }
}

/** Runs and times things, in a folder that is removed at the end. */
export class Bench {
  readonly scratch = mkdtempSync(join(tmpdir(), 'guesswork-bench-'))
  private readonly kept = new Map<string, unknown>()

  /** When `brief`, what is long is timed once, and what is far too long is stopped. */
  constructor(readonly brief: boolean) {}

  /** For what several rows share. */
  once<Value>(key: string, make: () => Value): Value {
    if (!this.kept.has(key)) this.kept.set(key, make())
    return this.kept.get(key) as Value
  }

  /** The median of three runs. */
  timed<Run extends Timed>(work: () => Run): Run {
    const first = work()
    if (this.brief && first.seconds > BRIEF.onceAbove) return first
    return [first, work(), work()].sort((a, b) => a.seconds - b.seconds)[1]
  }

  /** The median seconds of each. They take turns, so that a slow spell of the machine falls on both. */
  inTurns(turns: number, ...works: (() => Timed)[]): number[] {
    const all = Array.from({ length: turns }, () => works.map((work) => work().seconds))
    return works.map((_, k) => median(all.map((turn) => turn[k])))
  }

  /** One run of a whole command, started as a user would. The output is its JSON. */
  command(args: string | string[], { home = 'home', most = BRIEF.most, ...options }: RunOptions = {}): Timed {
    const words = typeof args === 'string' ? args.split(' ') : args
    return run(NODE, ['bin/guesswork.js', ...words, '--json', '--yes'], {
      ...options,
      most: this.brief ? Math.max(most, BRIEF.most) : undefined,
      env: { ...options.env, GUESSWORK_HOME: join(this.scratch, home) },
    })
  }

  guesswork(args: string | string[], options?: RunOptions): Timed {
    return this.timed(() => this.command(args, options))
  }

  /** The same, with the peak memory of its processes added up. Each writes its own down as it ends. */
  weigh(args: string | string[], options?: RunOptions): Timed & { megabytes: number } {
    const probe = this.file(
      'probe.cjs',
      `if (require('node:worker_threads').isMainThread)
         process.on('exit', () => require('node:fs').appendFileSync(__dirname + '/peaks', process.resourceUsage().maxRSS + ' '))`,
    )
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` }
    return this.timed(() => {
      const peaks = this.file('peaks', '')
      const timed = this.command(args, { ...options, env })
      const kilobytes = readFileSync(peaks, 'utf8').trim().split(' ').map(Number)
      return { ...timed, megabytes: Math.round(kilobytes.reduce((sum, peak) => sum + peak) / 1024) }
    })
  }

  file(name: string, text: string): string {
    writeFileSync(join(this.scratch, name), text)
    return join(this.scratch, name)
  }

  list(name: string, words: Iterable<string>): string {
    return this.file(name, `${[...new Set(words)].sort().join('\n')}\n`)
  }

  /** A public word list. */
  data(name: string): string {
    const file = resolve(process.env.GUESSWORK_DATA ?? '../shared/data', 'words', name)
    if (!existsSync(file)) throw new Missing(`no ${name}`)
    return file
  }

  close(): void {
    rmSync(this.scratch, { recursive: true, force: true })
  }
}
