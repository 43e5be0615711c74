import type { Bench } from './harness'

/** The heads of the performance page's tables. */
export const TABLES = {
  peers: ['Work', 'Time', "Peer's", 'Faster', 'Must/aim', 'Floor'],
  units: ['Work', 'Time', 'Units', 'Must/aim', 'Floor'],
  alone: ['Work', 'Measured', 'Must/aim', 'Floor'],
}

export interface Measured {
  /** The cells between the work and its floor. */
  figures: string[]
  /** Left out where there is no floor, or no peer to measure against. */
  met?: boolean
}

export interface Row {
  table: keyof typeof TABLES
  work: string
  /** What it must reach, and what it aims for. */
  floor: string
  measure(bench: Bench): Measured | Promise<Measured>
}

export const rounded = (value: number, digits = 3): string =>
  Number(value.toPrecision(digits)).toLocaleString('en', { maximumFractionDigits: 6 })

export const time = (seconds: number): string =>
  Math.abs(seconds) < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`

export const times = (ratio: number): string => `${rounded(ratio)}×`

/** A row that must take under `must` seconds. */
export const within = (
  work: string,
  [must, aim]: number[],
  seconds: (bench: Bench) => number | Promise<number>,
): Row => ({
  table: 'alone',
  work,
  floor: aim ? `${must}/${aim} s` : time(must),
  async measure(bench) {
    const taken = await seconds(bench)
    return { figures: [time(taken)], met: taken < must }
  },
})

/** A row that must be `must` times faster than something of our own. */
export const faster = (
  work: string,
  [must, aim]: number[],
  ratio: (bench: Bench) => number | Promise<number>,
): Row => ({
  table: 'alone',
  work,
  floor: aim ? `${must}/${aim}×` : `${must}×`,
  async measure(bench) {
    const found = await ratio(bench)
    return { figures: [times(found)], met: found >= must }
  },
})
