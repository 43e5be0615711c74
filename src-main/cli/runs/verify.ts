import { formatDuration } from '@shared/format'
import type { Verification } from '@shared/history'
import { InputError } from '@shared/input-error'
import { ASK_ABOVE_SECONDS, type Job, type Progress } from '@shared/job'
import { sum } from '@shared/statistics'
import { verify } from '../../lab/history/verify'
import type { Lab } from '../../lab/lab'
import type { CommonFlags } from '../command'
import { EXIT, plain, print, tell } from '../output'
import { ask, onTerminal } from '../terminal/ask'
import { bar } from '../terminal/style'
import { fullDocument } from './print'

async function agreeToWait(seconds: number, { yes }: CommonFlags): Promise<void> {
  if (seconds <= ASK_ABOVE_SECONDS || yes) return
  const warning = `Verifying does the work again, which took ${formatDuration(seconds)}.`
  if (!onTerminal()) throw new InputError(`${warning} Add --yes to start it.`)
  if (!/^y/i.test((await ask(`${warning} Start? [y/N] `)) ?? '')) throw new InputError('Nothing was started.')
}

const draw = (line: string): unknown => process.stderr.isTTY && process.stderr.write(`\r${line}\x1b[K`)

function progress({ done, total, secondsLeft }: Progress): void {
  const left = secondsLeft === null ? '' : ` ${formatDuration(Math.max(1, secondsLeft))} left`
  draw(bar(done / Math.max(1, total), 20).padEnd(20, '·') + left)
}

export async function verifyJobs(lab: Lab, jobs: readonly Job[], flags: CommonFlags): Promise<void> {
  await agreeToWait(sum(jobs.map(({ seconds }) => seconds)), flags)
  const results: Verification[] = []
  for (const { id } of jobs) {
    const result = await verify(lab, id, { progress }).finally(() => draw(''))
    results.push(result)
    if (!result.verified) tell(result.finding)
    else if (!flags.json) print(plain(result.finding))
  }
  const verified = results.every((result) => result.verified)
  if (!verified) process.exitCode = EXIT.failed
  if (!flags.json) return
  const runs = await Promise.all(
    jobs.map(async (job, i) => ({ ...(await fullDocument(lab, job)), ...results[i] })),
  )
  print(JSON.stringify({ runs, verified }))
}
