import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'

const LAUNCHER = resolve('bin/guesswork.js')
let home: string

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'guesswork-'))
  mkdirSync(join(home, 'other'))
  writeFileSync(join(home, 'a.csv'), 'term,n\ncigar,5\nrebut,9\nsissy,2\ncat,1\n')
  writeFileSync(join(home, 'other/a.csv'), 'cigar\nhumph\n')
})
afterEach(() => rmSync(home, { recursive: true }))

/** The command's JSON, or its exit status and message. */
function guesswork(line: string, env = {}) {
  const options = { cwd: home, env: { ...process.env, GUESSWORK_HOME: home, ...env }, maxBuffer: 1 << 26 }
  return new Promise((done) =>
    execFile(process.execPath, [LAUNCHER, ...line.split(' '), '--json'], options, (error, stdout, message) =>
      done(error ? { status: error.code, message } : JSON.parse(stdout)),
    ),
  )
}
const refusal = (message: RegExp) => ({ status: 2, message: expect.stringMatching(message) })

test('a saved dictionary is replaced only on request, and only by a list that reads', async () => {
  const { dictionaries } = await guesswork(
    'dictionaries add a.csv --name mine --column term --guesses other/a.csv',
  )
  expect(dictionaries.at(-1)).toMatchObject({
    id: 'mine',
    weighted: true,
    lengths: [
      { length: 3, answers: 1, guesses: 1 },
      { length: 5, answers: 3, guesses: 4 },
    ],
  })
  writeFileSync(join(home, 'empty.txt'), '')
  expect(await guesswork('dictionaries add other/a.csv --name mine')).toEqual(refusal(/already/))
  expect(await guesswork('dictionaries add empty.txt --name mine --replace')).toEqual(refusal(/empty/))
  expect(await guesswork('words mine --top 2')).toMatchObject({ words: ['cigar', 'rebut'], weights: [5, 9] })
  await guesswork('dictionaries add other/a.csv --name mine --replace')
  expect((await guesswork('words mine:guesses')).words).toEqual(['cigar', 'humph'])
})

test('filters apply to a dictionary’s answers, and leave its guesses whole', async () => {
  const { runs } = await guesswork(
    'run --dictionary wordle --within a.csv --no-repeats --weights-from everyday',
  )
  expect(runs[0]).toMatchObject({ answers: 2, guesses: 12947, meanWeighted: expect.any(Number) })
})

test('different lists in one sweep have different names', async () => {
  const { runs } = await guesswork(
    'run --answers a.csv --answers other/a.csv --answers wordle --strategy letter-sum',
  )
  expect(runs.map(({ name }) => /(other\/)?a\.csv|wordle \(answers only\)/.exec(name)?.[0])).toEqual([
    'a.csv',
    'other/a.csv',
    'wordle (answers only)',
  ])
})

test('an overlap counts what is common and what each list has alone', async () => {
  const overlap = await guesswork('dictionaries overlap a.csv other/a.csv')
  expect(overlap).toMatchObject({ common: 1, only: [2, 1] })
  expect(overlap.regions.map(({ words }) => words)).toEqual([['rebut', 'sissy'], ['humph'], ['cigar']])
})

test.each([
  ['words wordel', /no file or dictionary "wordel".*"wordle"/],
  ['words other', /folder/],
  ['words scrabble', /dictionaries fetch scrabble/],
  ['words a.csv --length 9', /no words of 9 letters.*3 and 5/],
  ['words a.csv --weights-from wordle', /has no weights/],
  ['dictionaries add a.csv --name run:1', /colon/],
  ['dictionaries remove wordle', /cannot be removed/],
  ['dictionaries remov mine', /"remove"/],
])('%s is bad input', async (line, message) => {
  expect(await guesswork(line)).toEqual(refusal(message))
})

test('a failed download gives the address and the command that imports it by hand', async () => {
  const server = createServer((_, response) => response.writeHead(404).end())
  await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready))
  const mirror = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const result = await guesswork('dictionaries fetch google-20k', { GUESSWORK_MIRROR: mirror })
  server.close()
  expect(result).toEqual(refusal(/20k\.txt.*404.*dictionaries add FILE --name google-20k --ordered/))
  expect((await guesswork('dictionaries')).dictionaries).toHaveLength(3)
})
