// node scripts/make-fixtures.js
// Adds a small database and a JSON export of the present formats to test/fixtures. Run it after a change of
// format, and add the new file to test/unit/history/archive.test.ts. A fixture that exists is never replaced.
import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { inRoot } from './setup/run.js'

const WORDS = 'bake cake cafe café dare fare gate hate lake late made make name rate sake take'
const SHARE = 'Wordle 900 2/6\n\n⬛⬛🟨🟩\n🟩🟩🟩🟩\n'
const LIST = ['--answers', 'words.txt']

const home = mkdtempSync(join(tmpdir(), 'guesswork-'))
const env = { ...process.env, GUESSWORK_HOME: home }
const guesswork = (...args) =>
  execFileSync(process.execPath, [inRoot('bin/guesswork.js'), ...args], { cwd: home, env })

function keep(file, name) {
  const fixture = inRoot(`test/fixtures/${name}`)
  if (existsSync(fixture)) return console.log(`${name} is there already.`)
  copyFileSync(join(home, file), fixture)
  console.log(`Added ${name}.`)
}

try {
  writeFileSync(join(home, 'words.txt'), WORDS.replaceAll(' ', '\n'))
  writeFileSync(join(home, 'shares.txt'), SHARE)
  guesswork('run', ...LIST, '--name', 'Café')
  guesswork('runs', 'notes', '1', 'A note')
  guesswork('run', ...LIST, '--strategy', 'random', '--strategy', 'optimal', '--samples', '5', '--seed', '1')
  guesswork('openers', ...LIST)
  guesswork('magic', ...LIST)
  guesswork('optimal', ...LIST)
  guesswork('shares', 'shares.txt', '--save', ...LIST)
  guesswork('dictionaries', 'add', 'words.txt', '--name', 'mine')
  guesswork('export', '1..7', '--out', 'export.json')

  keep('export.json', `export-${JSON.parse(readFileSync(join(home, 'export.json'), 'utf8')).version}.json`)
  // SQLite keeps the schema's version at this place in the file.
  keep('guesswork.db', `database-${readFileSync(join(home, 'guesswork.db')).readUInt32BE(60)}.db`)
} finally {
  rmSync(home, { recursive: true, force: true })
}
