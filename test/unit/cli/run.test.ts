import { describe, expect, it } from 'vitest'
import { commandLine, words } from '../command'

describe('run', () => {
  it('gives every public field, and saves the run', () => {
    const { json } = commandLine()
    const [run] = json(...words('run --opener SALET --limit 5 --name Mine')).runs
    expect(run).toMatchObject({
      ...{
        id: 1,
        name: 'Mine',
        state: 'done',
        strategy: 'entropy',
        opener: ['salet'],
        rules: 'normal',
        limit: 5,
      },
      ...{ answers: 2309, guesses: 12947, length: 5, exact: true, games: 2309, total: 7923, ci95: 0 },
      ...{ mean: 7923 / 2309, meanWon: 7911 / 2307, meanCapped: 7921 / 2309, meanWeighted: null },
      ...{ winRate: 1 - 2 / 2309, losses: 2, cutOff: 0, worst: 6, sacrifices: 0 },
      ...{ histogram: { 2: 79, 3: 1205, 4: 977, 5: 46, 6: 2 }, words: { hover: 6 } },
      ...{ seed: expect.any(Number), seconds: expect.any(Number) },
    })
    const [listed] = json('runs').runs
    expect(listed).toMatchObject({ id: 1, total: 7923 })
    expect(listed).not.toHaveProperty('words')
  })

  it('sweeps in the order of the flags, with the same drawn targets for every strategy', () => {
    const sweep =
      'run --dictionary everyday --length 4..5 --strategy hybrid --strategy sacrifice:threshold=1..2 --targets 50'
    const { runs } = commandLine().json(...words(sweep))
    expect(runs.map(({ id, strategy, length }) => `${id} ${strategy} ${length}`)).toEqual([
      ...['1 hybrid 4', '2 hybrid 5', '3 sacrifice:threshold=1 4', '4 sacrifice:threshold=1 5'],
      ...['5 sacrifice:threshold=2 4', '6 sacrifice:threshold=2 5'],
    ])
    expect(Object.keys(runs[4].words)).toEqual(Object.keys(runs[0].words))
    expect(runs[0]).toMatchObject({ games: 50, exact: false })
    expect(runs[0].ci95).toBeGreaterThan(0)
  })

  it('draws targets by weight', () => {
    const { json, file } = commandLine()
    const list = file('list.csv', 'word,count\nbat,1\ncat,1\nhat,1\nmat,97\n')
    const [all] = json('run', '--answers', list, '--strategy', 'hybrid').runs
    expect(all).toMatchObject({ mean: 2.5, meanWeighted: expect.closeTo(3.94) })
    const [drawn] = json(
      'run',
      '--answers',
      list,
      ...words('--strategy hybrid --targets 2000 --weighted-targets --seed 1'),
    ).runs
    expect(drawn.games).toBe(2000)
    expect(Math.abs(drawn.mean - 3.94)).toBeLessThan(drawn.ci95)
  })

  it('samples to a precision, the same with any number of workers', () => {
    const { json } = commandLine()
    const rate = (workers) =>
      json(...words(`run --strategy random --targets 40 --precision 0.05 --seed 3 --workers ${workers}`))
        .runs[0]
    const [one, three] = [rate(1), rate(3)]
    expect(three.words).toEqual(one.words)
    const widest = Math.max(...Object.values(one.wordsCi95))
    expect(widest).toBeLessThanOrEqual(0.05)
    expect(widest).toBeGreaterThan(0.04)
  })

  it('gives the same games in shares as one target at a time', () => {
    const { json } = commandLine()
    const setup = words('--dictionary english --length 4 --strategy most-parts --rules hard')
    const [{ words: means }] = json('run', ...setup).runs
    for (const target of ['jazz', 'wand'])
      expect(json('trace', ...setup, '--target', target).steps).toHaveLength(means[target])
  })

  it('replays a sampled game from its run', () => {
    const { json } = commandLine()
    const [run] = json(...words('run --strategy sage --samples 3 --target jazzy')).runs
    const games = ['1', '2', '3'].map(
      (sample) => json(...words('trace --run 1 --target jazzy --sample'), sample).steps.length,
    )
    expect(games[0] + games[1] + games[2]).toBe(run.total)
  })

  it('counts sacrifices and the opener, and says when games were cut off', () => {
    const { json, text } = commandLine()
    expect(
      json(...words('run --strategy hybrid --opener salet,courd --rules hard --target salsa --target whiff'))
        .runs[0].openerPlayed,
    ).toEqual([2, 1])
    const { steps } = json(...words('trace --strategy sacrifice:threshold=4 --target jazzy'))
    expect(json(...words('run --strategy sacrifice:threshold=4 --target jazzy')).runs[0].sacrifices).toBe(
      steps.length - 2,
    )
    expect(text(...words('run --strategy blind --samples 2 --target jazzy --seed 1'))).toMatch(
      /at least 100[^]*2 games had to be cut off/,
    )
  })
})

describe('bad input', () => {
  it.each([
    ['run --strategy entropi', /Did you mean "entropy"/],
    ['run --opener salte,crane', /opener "salte" is not in the dictionary. Did you mean/],
    ['run --target cat', /"cat" has 3 letters/],
    ['run --length 16', /nearest is 15/],
    ['run --length 6', /no words of 6 letters/],
    ['run --limit 0', /nearest is 1/],
    ['run --opener salett', /has 6 letters.*Did you mean "salet"/],
    ['run --rules hrad', /Did you mean "hard"/],
    ['run --workers 0', /nearest is 1/],
    ['run --seed 1.5', /whole number/],
    ['run --targets 5000', /nearest is 2309/],
    ['run --targets 5 --weighted-targets', /no weights/],
    ['run --strategy most-common', /no weights/],
    ['run --top 100', /weighted list/],
    ['run --strategy picky:favourites=qqqqq', /"qqqqq" is not in the dictionary/],
    ['run --strategy random --samples 5 --precision 0.1', /not both/],
    ['run --strategy sage --exact', /Sample it instead/],
    ['run --strategy random --exact', /memory.*Sample instead/],
    ['run --strategy blind --samples 1000000', /estimated.*--yes/],
    ['run --opner salet', /Did you mean --opener/],
    ['rnu', /Did you mean run/],
    ['trace', /--target/],
    ['trace --run 9 --target jazzy', /no run 9/],
    ['score cat dogs', /3 letters.*4/],
    ['score cat dog --language turkish!', /not a language code/],
  ])('%s', (line, message) => {
    const { refusal, json } = commandLine()
    expect(refusal(...words(line))).toMatch(message)
    if (line.includes('exact')) expect(json('runs').runs).toEqual([])
  })
})

it('names the best strategy on each list of a sweep', () => {
  const sweep = 'run --dictionary everyday --length 5..6 --strategy hybrid --strategy sacrifice:threshold=4'
  expect(commandLine().text(...words(sweep))).toMatch(
    /^The best on each of the 2 word lists: Hybrid on all of them/,
  )
})

it('takes a strategy and a seed where they do nothing, and says so', () => {
  const { status, stdout, stderr } = commandLine().run(
    words('optimal salet:bbybb --seed 1 --strategy hybrid --json'),
  )
  expect({ status, proven: JSON.parse(stdout).proven }).toEqual({ status: 0, proven: true })
  expect(stderr).toBe('--seed has no effect on optimal.\n--strategy has no effect on optimal.\n')
})

it('takes the values 1, 2, 3 of a JSON object as weights', () => {
  const { json, file } = commandLine()
  const list = file('weights.json', '{"bat":1,"cat":2,"hat":3}')
  expect(json('run', '--answers', list, '--strategy', 'most-common').runs[0].words).toEqual({
    hat: 1,
    cat: 2,
    bat: 3,
  })
})
