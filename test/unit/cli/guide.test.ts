// Types the commands of the README and the guide, and holds what those pages say against what is printed.
import { execFile } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { split } from 'shlex'
import { describe, expect, onTestFinished, test } from 'vitest'
import { labelsIn, quotesIn, readPage } from '../../manual'
import { commandLine } from '../command'

const PAST_ANSWERS = resolve('../shared/data/words/past-answers.json')
const SAMPLES = 'docs/guide/samples'

const GUIDE = readdirSync('docs/guide')
  .filter((name) => name.endsWith('.md'))
  .map((name) => [name, readPage(`docs/guide/${name}`)])
const README = readPage('README.md')
const FINDINGS = Array.from(README.matchAll(/^### (.*?)\n(.*?)(?=^##)/gms), ([, title, text]) => [
  title,
  text,
])

const CODE = /^```(\w+)\n(.*?)^```/gms
const commandsIn = (text) =>
  Array.from(text.matchAll(CODE)).flatMap(([, kind, code]) => (kind === 'sh' ? code.trim().split('\n') : []))

/** A page's words in capitals, and its numbers but for steps, years and days of the month. */
const figuresIn = (text) =>
  text
    .replace(CODE, '')
    .replace(/^\d\. |\b20\d\d\b|\d+ August|\]\(.*?\)|\b(PDF|JSON)\b/gm, '')
    .match(/\b[A-Z]{3,}\b|\d[\d,]*\b(\.\d+)?( ± [\d.]*\d|%)?/g) ?? []

async function mirror() {
  const server = createServer((_, response) => response.end(readFileSync(PAST_ANSWERS)))
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** A proof over every opener takes minutes. A search from the first word named checks its figure, but not that it wins. */
const shortened = (line, text) =>
  line.startsWith('guesswork optimal') ? `${line} --opener ${text.match(/\b[A-Z]{5}\b/)[0]}` : line

async function typeIn(lines) {
  const { home, env } = commandLine()
  cpSync(SAMPLES, join(home, SAMPLES), { recursive: true })
  const options = { cwd: home, env: { ...env, GUESSWORK_MIRROR: await mirror() } }
  let printed = ''
  for (const [program, ...args] of lines.map(split)) {
    expect(program).toBe('guesswork')
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [resolve('bin/guesswork.js'), ...args],
      options,
    )
    printed += stdout
    if (args.includes('--out')) expect(existsSync(join(home, args[args.indexOf('--out') + 1]))).toBe(true)
  }
  return printed.replace(/\s+/g, ' ')
}

describe('its commands print what it says @slow', () => {
  for (const [title, text] of [...FINDINGS, ...GUIDE])
    test.skipIf(text.includes('calendar fetch') && !existsSync(PAST_ANSWERS))(title, async () => {
      const printed = await typeIn(commandsIn(text).map((line) => shortened(line, text)))
      const whole = (figure) => new RegExp(`(?<![\\w.,])${figure.replaceAll('.', '\\.')}(?![.,]?\\w)`)
      expect(figuresIn(text)).not.toEqual([])
      expect(figuresIn(text).filter((figure) => !whole(figure).test(printed))).toEqual([])
      expect(quotesIn(text).filter((quote) => !printed.includes(quote))).toEqual([])
    })
})

test('the README has no other commands than its findings’ and the two that set it up', () => {
  expect(commandsIn(README)).toEqual([
    expect.stringMatching(/^npm start +#/),
    expect.stringMatching(/^npm test +#/),
    ...FINDINGS.flatMap(([, text]) => commandsIn(text)),
  ])
})

test('each label that the guide names is one that the window has', () => {
  const source = ['src-renderer', 'src-shared']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.(vue|ts)$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join()
    .toLowerCase()
  // A word in capitals comes from the user's list.
  const labels = GUIDE.flatMap(([, text]) => labelsIn(text)).map((label) => label.replace(/ [A-Z]+$/, ''))
  expect(labels.filter((label) => !source.includes(label.toLowerCase()))).toEqual([])
})
