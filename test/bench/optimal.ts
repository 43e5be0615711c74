import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadBuiltIn } from '../../src-main/words/built-in'
import { time, type Bench } from './harness'

const MUST = 2

interface Workload {
  work: string
  flags: string[]
  peerFlags: string[]
  total: number
}

function listFile(bench: Bench, name: string, words: Iterable<string>): string {
  const file = join(bench.scratch, name)
  writeFileSync(file, `${[...new Set(words)].sort().join('\n')}\n`)
  return file
}

/** Both sides must reach the known total, or their times would mean nothing. */
function race(bench: Bench, { work, flags, peerFlags, total }: Workload): void {
  const ours = bench.guesswork('optimal', ...flags)
  const result = JSON.parse(ours.output)
  if (result.total !== total || !result.proven) throw new Error(`${work} gave ${result.total}, not ${total}.`)
  const folder = bench.peer('SELBY')
  const peer = folder ? bench.process(join(folder, 'wordle'), peerFlags, { cwd: bench.scratch }) : undefined
  if (peer && !peer.output.includes(String(total)))
    throw new Error(`The peer did not reach ${total} on ${work}.`)
  bench.race(work, ours.seconds, { name: 'alex1770/wordle', seconds: peer?.seconds }, MUST)
}

export async function optimal(bench: Bench): Promise<void> {
  const { words: answers } = await loadBuiltIn('wordle', 'answers', 5)
  const { words: guesses } = await loadBuiltIn('wordle', 'guesses', 5)
  const lists = [
    '-h',
    listFile(bench, 'hidden', answers),
    '-a',
    listFile(bench, 'all', [...answers, ...guesses]),
  ]
  for (const [opener, hard, total] of [
    ['salet', false, 7897],
    ['salet', true, 8099],
    ['crane', false, 7907],
  ] as const) {
    const flags = ['--opener', opener, ...(hard ? ['--rules', 'hard'] : [])]
    const peerFlags = [...lists, ...(hard ? ['-H'] : []), '-w', opener]
    race(bench, { work: `\`optimal ${flags.join(' ')}\``, flags, peerFlags, total })
  }

  const work = '`optimal` on the 1,382 words of google-10k, proven'
  const google = bench.data('words/google-10k.txt')
  if (google) {
    const file = listFile(bench, 'google', readFileSync(google, 'utf8').match(/^[a-z]{5}$/gm)!)
    race(bench, { work, flags: ['--answers', file], peerFlags: ['-h', file, '-a', file], total: 4458 })
  } else bench.add({ work, ours: 'not timed: the list is not here', must: `${MUST}×` })

  const { seconds, output } = bench.guesswork('optimal', '--width', '10')
  bench.add({
    work: '`optimal --width 10`',
    ours: time(seconds),
    result: `total ${JSON.parse(output).total}`,
    must: '',
  })
}
