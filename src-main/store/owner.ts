import { readFileSync } from 'node:fs'
import { hostname } from 'node:os'

/** The process that holds a job's lease. */
export interface Owner {
  token: string
  host: string
  pid: number
}

export const HEARTBEAT_MS = 5000
/** Catches what a process id cannot: an id used again, a frozen process, another machine. */
const LEASE_MS = 60_000

export const newOwner = (): Owner => ({
  token: `${process.pid}-${Date.now()}-${Math.random()}`,
  host: hostname(),
  pid: process.pid,
})

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0)
    // A killed process still answers until its parent has collected it.
    return process.platform !== 'linux' || !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

export function isAlive({ host, pid }: Owner, heartbeat: number): boolean {
  return Date.now() - heartbeat < LEASE_MS && (host !== hostname() || isRunning(pid))
}
