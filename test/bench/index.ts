import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { alone } from './alone'
import { app } from './app'
import { estimates } from './estimates'
import { Bench, Missing, NODE, run, secondsOf, Stopped } from './harness'
import { lineOfRow, tableOf, updatePage } from './page'
import { peers } from './peers'
import { time, type Row } from './rows'
import { units } from './units'

// The longest come last.
const AREAS: Record<string, Row[]> = { peers, alone, app, estimates, units }
const ROWS = Object.values(AREAS).flat()

const { values: flags, positionals } = parseArgs({
  options: { brief: { type: 'boolean', default: false }, write: { type: 'boolean' } },
  allowPositionals: true,
})

function rowsNamed(name: string): Row[] {
  const rows = AREAS[name] ?? ROWS.filter(({ work }) => work.toLowerCase().includes(name.toLowerCase()))
  if (rows.length > 0) return rows
  console.error(`No row has "${name}" in its name. The areas are ${Object.keys(AREAS).join(', ')}.`)
  process.exit(2)
}

/** One row's failure is its own, and the run goes on. */
async function resultOf(bench: Bench, row: Row): Promise<{ figures: string[]; verdict: string }> {
  try {
    const { figures, met } = await row.measure(bench)
    return { figures, verdict: met === undefined ? row.floor && 'no peer' : met ? 'met' : '**missed**' }
  } catch (error) {
    if (error instanceof Missing) return { figures: [], verdict: error.message }
    if (error instanceof Stopped) return { figures: [`over ${time(error.seconds)}`], verdict: '**missed**' }
    console.error(error)
    return { figures: [], verdict: '**failed**' }
  }
}

const chosen = positionals.length > 0 ? new Set(positionals.flatMap(rowsNamed)) : new Set(ROWS)
const node = run(NODE, ['--version']).output.trim().slice(1)
const machine = `Measured on ${availableParallelism()} cores of ${cpus()[0].model.trim()}, with Node ${node}${flags.brief ? ' and `--brief`' : ''}.`
const lines = new Map<Row, string>()
const misses: string[] = []
const bench = new Bench(flags.brief)
try {
  // The first command fills the compile cache and makes the database, as a user's first does.
  bench.command('run')
  for (const row of chosen) {
    const seconds = await secondsOf(async () => {
      const { figures, verdict } = await resultOf(bench, row)
      lines.set(row, lineOfRow(row, figures, verdict))
      if (verdict && verdict !== 'met') misses.push(lines.get(row)!)
    })
    console.error(`${lines.size}/${chosen.size} ${lines.get(row)} (${time(seconds)})`)
    if (flags.write) updatePage(ROWS, lines, machine)
  }
} finally {
  bench.close()
}

console.log(`\n${machine}`)
for (const [table, rows] of Map.groupBy(chosen, (row) => row.table))
  console.log(
    `\n${tableOf(
      table,
      rows.map((row) => lines.get(row)!),
    )}`,
  )
console.log(
  misses.length > 0
    ? `\nMissed, or not judged:\n${misses.join('\n')}`
    : '\nEvery floor that was timed is met.',
)
