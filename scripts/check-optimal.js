// Holds `guesswork optimal --opener` against Alex Selby's published totals for the `wordle` dictionary.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ensureBuild } from './setup/index.js'
import { inRoot } from './setup/run.js'

const USAGE =
  'node scripts/check-optimal.js --normal FILE --hard FILE [--openers 30] [--among 2000] [--seed 1]'

const text = (fallback) => ({ type: 'string', ...(fallback && { default: fallback }) })
const { values } = parseArgs({
  options: { normal: text(), hard: text(), openers: text('30'), among: text('2000'), seed: text('1') },
})
const files = ['normal', 'hard'].filter((rules) => values[rules])
if (files.length === 0) {
  console.error(`Give a file of lines such as "salet 3.4201 7897", best first.\n  ${USAGE}`)
  process.exit(2)
}

function draw(file) {
  const lot = (word) => createHash('sha256').update(`${values.seed} ${word}`).digest('hex')
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .slice(0, Number(values.among))
    .map((line) => line.trim().split(/\s+/))
    .map(([word, mean, total]) => ({
      word,
      total: mean === 'Infinity' ? null : Number(total),
      lot: lot(word),
    }))
    .sort((a, b) => a.lot.localeCompare(b.lot))
    .slice(0, Number(values.openers))
}

function search(home, rules, word) {
  const args = [inRoot('bin/guesswork.js'), 'optimal', '--opener', word, '--rules', rules, '--json', '--yes']
  const env = { ...process.env, GUESSWORK_HOME: home }
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' })
  if (status !== 0) throw new Error(`The search from ${word} failed: ${stderr}`)
  return JSON.parse(stdout)
}

ensureBuild()
const home = mkdtempSync(join(tmpdir(), 'guesswork-check-'))
const agreed = []
try {
  for (const rules of files)
    for (const { word, total } of draw(values[rules])) {
      const found = search(home, rules, word)
      agreed.push(found.proven && found.total === total)
      const verdict = agreed.at(-1) ? 'agrees' : `DIFFERS from ${total ?? 'impossible'}`
      console.log(
        `${rules} ${word} ${found.total ?? 'impossible'} ${verdict} (${found.seconds.toFixed(1)} s)`,
      )
    }
} finally {
  rmSync(home, { recursive: true, force: true })
}
console.log(`${agreed.filter(Boolean).length} of ${agreed.length} agree.`)
process.exitCode = agreed.length > 0 && agreed.every(Boolean) ? 0 : 1
