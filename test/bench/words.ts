import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { time, type Bench } from './harness'

function importDwyl(bench: Bench): void {
  const work = 'Importing the 466,000 lines of dwyl, from its zip'
  const dwyl = bench.data('words/dwyl.zip')
  if (!dwyl) return bench.add({ work, ours: 'not timed: the list is not here', must: 'under 2 s' })
  bench.within(work, bench.guesswork('dictionaries', 'add', dwyl, '--name', 'bench', '--replace').seconds, 2)
}

/** Each process, the launcher too, writes down its peak memory as it ends. Its threads are counted in it. */
function nineLetters(bench: Bench): void {
  const [probe, peaks] = ['probe.cjs', 'peaks'].map((name) => join(bench.scratch, name))
  writeFileSync(
    probe,
    `if (require('node:worker_threads').isMainThread)
       process.on('exit', () => require('node:fs').appendFileSync(${JSON.stringify(peaks)}, process.resourceUsage().maxRSS + ' '))`,
  )
  const env = {
    GUESSWORK_HOME: join(bench.scratch, 'home'),
    NODE_OPTIONS: `--require ${JSON.stringify(probe)}`,
  }
  const command = ['bin/guesswork.js', 'run', '--dictionary', 'english', '--length', '9', '--json', '--yes']
  const { seconds } = bench.process(process.env.GUESSWORK_NODE ?? 'node', command, { env })
  const kilobytes = readFileSync(peaks, 'utf8').trim().split(' ').map(Number)
  const megabytes = Math.round(kilobytes.reduce((sum, peak) => sum + peak) / bench.repeats / 1024)
  bench.add({
    work: '`entropy` on the 41,139 nine-letter words of `english`',
    ours: `${time(seconds)}, ${megabytes} MB`,
    must: 'under 30 s and 600 MB',
    holds: seconds < 30 && megabytes < 600,
  })
}

export async function words(bench: Bench): Promise<void> {
  importDwyl(bench)
  nineLetters(bench)
}
