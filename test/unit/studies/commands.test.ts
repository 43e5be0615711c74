import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { commandLine, words } from '../command'

const LIST = 'bat cat hat mat pat tab cot dog cog hog chm'

describe('ask', () => {
  it('answers a ready-made question from runs that it saves', () => {
    const { json } = commandLine()
    const { answer, runs } = json('ask', 'hard-mode')
    expect(runs.map(({ rules }) => rules)).toEqual(['normal', 'hard', 'strict'])
    expect(answer).toContain(`Hard mode costs ${(runs[1].mean - runs[0].mean).toFixed(3)} guesses a game`)
    expect(json('runs').runs).toHaveLength(3)
  })

  it('lists the questions, and takes an opener only for the one that asks for it', () => {
    const { text, json, refusal } = commandLine()
    expect(json('ask').questions).toHaveLength(10)
    expect(refusal('ask', 'hardmode')).toContain('Did you mean "hard-mode"?')
    expect(refusal('ask', 'length', 'salet')).toContain('takes no opener')
    expect(refusal('ask', 'my-opener', 'stxre')).toContain('not in the dictionary')
    expect(json('runs').runs).toEqual([])
    expect(text('ask', 'my-opener', 'Soare', 'clint')).toMatch(
      /^SOARE then CLINT beats 1 of 4 .*\s3\.\d{3} guesses/s,
    )
  })
})

describe('openers', () => {
  it('ranks by total with ties in dictionary order, or by losses, and says what was tried', () => {
    const { json, text, file } = commandLine()
    const setup = ['--answers', file('list.txt', LIST), ...words('--strategy hybrid --limit 3')]
    const { id, openers, tried } = json('openers', ...setup)
    expect(tried).toBe('the 11 answers')
    expect(openers).toEqual(openers.toSorted((a, b) => a.total - b.total || a.word.localeCompare(b.word)))
    const { runs } = json('run', ...setup, ...openers.flatMap(({ word }) => ['--opener', word]))
    expect(runs).toMatchObject(
      openers.map(({ total, mean, losses, worst }) => ({ total, mean, losses, worst })),
    )

    const safest = json('openers', '--run', `${id}`, '--sort', 'losses').openers
    expect(safest).toEqual(openers.toSorted((a, b) => a.losses - b.losses))
    expect(text('runs', 'show', `${id}`)).toMatch(/among\s+the\s+11\s+answers\s+is/)
  })

  it("samples a random strategy as a run does, and places one's own opener", () => {
    const { json, file } = commandLine()
    const setup = words('--strategy random --samples 5 --seed 7 --rules hard')
    const among = file('mine.txt', 'SALET\nfuzzy\n')
    const { openers, own, tried } = json('openers', ...setup, '--among', among, '--opener', 'adieu,story')
    const { runs } = json('run', ...setup, ...words('--opener salet --opener fuzzy --opener adieu,story'))
    expect([...openers, ...own]).toMatchObject(
      runs.map(({ total, losses, ci95 }) => ({ total, losses, ci95: expect.closeTo(ci95, 9) })),
    )
    expect(own[0].betterByMean).toBe(1)
    expect(tried).toBe('the 2 words of mine.txt')
  })

  it('prints a sheet of the guesses that a game plays second', () => {
    const { json, text } = commandLine()
    const { rows } = json('sheet', 'salet')
    const [first, second] = json(...words('trace --opener salet --target jazzy')).steps
    expect(rows.find(({ clues }) => clues[0].pattern === first.pattern)).toMatchObject({
      guess: second.guess,
      remaining: first.remaining,
    })
    expect(text(...words('sheet salet --strategy random'))).toContain(
      'Entropy on the Wordle list, since Random Play leaves it to chance',
    )
  })
})

describe('difficulty', () => {
  it('rates every word to the precision, and gives one word its page', () => {
    const { json, file } = commandLine()
    const list = ['--answers', file('list.txt', LIST)]
    const sampled = json('difficulty', ...list, '--seed', '3')
    const exact = json('difficulty', ...list, '--exact')
    for (const { word, mean, ci95 } of sampled.words) {
      expect(ci95).toBeLessThanOrEqual(0.02)
      expect(Math.abs(exact.words.find((each) => each.word === word).mean - mean)).toBeLessThan(2 * ci95)
    }

    const page = json('difficulty', 'PAT', '--run', `${sampled.id}`, ...words('--took 4 --order 4'))
    expect(page.difficulty).toEqual(sampled.words.find(({ word }) => word === 'pat'))
    expect(page.lookAlikes).toEqual([{ shape: '_at', words: words('bat cat hat mat') }])
    expect(page.games.map(({ steps }) => steps.length)).toEqual([4, 4, 4, 4, 4])
    expect(page.magic.words).toContainEqual({ word: 'chm', pattern: 'bbb', leaves: words('bat dog pat tab') })
    expect(page.strategies.games.map(({ strategy }) => strategy)).toEqual(
      expect.arrayContaining(['entropy', 'blind']),
    )
  })
})

it("a word's page leaves out the strategies that are too slow for its dictionary, and names them @slow", () => {
  const { strategies } = commandLine().json(
    ...words('difficulty wonderful --dictionary english --length 9 --samples 2'),
  )
  expect(strategies.tooSlow).toContain('entropy')
  expect(strategies.games.map(({ strategy }) => strategy)).toContain('hybrid')
})

describe('magic', () => {
  it('warns of a word that cannot be the answer', () => {
    const { text } = commandLine()
    expect(text(...words('magic --target salet'))).toContain('Warning: SALET cannot be the answer')
    for (const line of ['magic --target slate', 'magic --target salet --pool guesses'])
      expect(text(...words(line))).not.toContain('Warning')
  })

  it('counts for every answer what it lists for one', () => {
    const { json } = commandLine()
    const { counts } = json(...words('magic --order 2 --from guesses'))
    const { words: found, leaves } = json(...words('magic --order 2 --from guesses --target GEESE'))
    expect(found).toHaveLength(counts.geese)
    expect(leaves.goose).toEqual(['geese', 'guise'])
  })
})

it.each([
  ['magic --order 0', /--order must be a whole number from 1.*nearest is 1/],
  ['magic --target feist1', /"feist1" has 6 letters/],
  ['magic --target feasx', /not in the dictionary\. Did you mean "feast"/],
  ['magic --from everything', /--from must be one of answers, guesses/],
  ['openers --among english --strategy hybrid', /openers not in the dictionary, such as/],
  ['openers --opener sallt', /"sallt" is not in the dictionary/],
  ['openers --strategy tree', /one opener of its own/],
  ['openers --strategy blind --among guesses', /estimated to take.*--yes/],
  ['openers --run 1 --rules hard', /Leave out --rules/],
  ['difficulty --took 3', /Name a word/],
  ['difficulty --dictionary english --length 4 --exact', /MB of memory.*Sample instead/],
])('%s is refused, and saves nothing', (line, message) => {
  const { refusal, json } = commandLine()
  expect(refusal(...words(line))).toMatch(message)
  expect(json('runs').runs).toEqual([])
})

it.each([
  ['openers --strategy sage --samples 3', /the best opener among/],
  ['magic --order 2', /have a magic word of order 2/],
  ['magic --target cat --order 4', /CAT has 5 magic words/],
])('%s is verified, exported and imported', (line, verdict) => {
  const { json, run, file, home } = commandLine()
  const { id, seed: _, own: __, ...result } = json(...words(line), '--answers', file('list.txt', LIST))
  expect(run(['runs', 'verify', `${id}`]).status).toBe(0)
  for (const format of ['json', 'md', 'html', 'csv'])
    expect(run(['export', `${id}`, '--out', `out.${format}`]).status).toBe(0)
  for (const format of ['md', 'html'])
    expect(readFileSync(join(home, `out.${format}`), 'utf8')).toMatch(verdict)
  expect(readFileSync(join(home, 'out.csv'), 'utf8')).toMatch(/,hat,/)

  const other = commandLine()
  other.json('import', join(home, 'out.json'))
  expect(other.json('runs', 'show', '1').runs[0]).toMatchObject(result)
})
