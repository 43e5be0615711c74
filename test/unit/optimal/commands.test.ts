import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { sum } from '@shared/statistics/intervals'
import { commandLine } from '../command'
import { bruteForce, dictionaryOf } from './brute-force'

const ANSWERS =
  'eight fight light might night right sight tight mound round sound found frown storm flint'.split(' ')
const OTHERS = ['forms', 'newly']
const truth = bruteForce(dictionaryOf(ANSWERS, OTHERS), 'normal')

const LISTS = '--answers answers.txt --guesses others.txt'

let guesswork: ReturnType<typeof commandLine>
beforeEach(() => {
  guesswork = commandLine()
  guesswork.file('answers.txt', ANSWERS.join('\n'))
  guesswork.file('others.txt', OTHERS.join('\n'))
})

const json = (line: string) => guesswork.json(...line.split(' '))

describe('the optimal search on the command line', () => {
  it('proves a tree, which can be browsed, written, and played from its file or its run', () => {
    const search = json(`optimal ${LISTS} --tree best.tree`)
    expect(search).toMatchObject({ feasible: true, proven: true, total: truth([], 6) })

    const { guess, branches } = json(`tree ${search.id}`)
    expect(guess).toBe(search.opener)
    expect(json(`tree ${search.id} ${guess}:${branches[0].pattern}`).pool).toHaveLength(branches[0].games)
    json(`tree ${search.id} --out best.csv`)
    expect(readFileSync(join(guesswork.home, 'best.csv'), 'utf8').trim().split('\n')).toHaveLength(
      ANSWERS.length,
    )

    const { runs } = json(`run ${LISTS} --strategy optimal --strategy tree:of=${search.id} --tree best.tree`)
    expect(runs.map(({ total }) => total)).toEqual([search.total, search.total, search.total])
    const game = json(`trace --run ${runs[0].id} --target tight`)
    expect(game.steps).toHaveLength(runs[0].words.tight)
    expect(json(`trace ${LISTS} --strategy optimal --target tight`).steps).toEqual(game.steps)
    expect(json(`mistakes ${runs[0].id}`)).toMatchObject({ mistakes: [], proven: true })
  })

  it('labels a bound, an impossible limit, and a limit that a width could not meet', () => {
    expect(guesswork.text(...`optimal ${LISTS} --width 1`.split(' '))).toMatch(/upper\s+bound/)
    const { stdout, stderr } = guesswork.run(`optimal ${LISTS} --limit 2 --tree none.csv --json`.split(' '))
    expect(stderr).toMatch(/none.csv was not written/)
    expect(JSON.parse(stdout)).toMatchObject({
      feasible: false,
      proven: true,
      total: null,
    })
    expect(existsSync(join(guesswork.home, 'none.csv'))).toBe(false)
    expect(json(`optimal ${LISTS} --limit 2 --width 2`)).toMatchObject({
      proven: false,
      certainty: 'none found',
    })
  })

  it('finds the smallest limit, any sure win, and the most wins', () => {
    const worst = [1, 2, 3, 4, 5].find((limit) => truth([], limit) < Infinity)!
    expect(json(`optimal ${LISTS} --goal worst --limit 2`)).toMatchObject({
      worst,
      total: truth([], worst),
      proven: true,
    })
    expect(json(`optimal ${LISTS} --goal any --limit ${worst} --width 5`)).toMatchObject({
      feasible: true,
      proven: true,
    })
    expect(json(`optimal ${LISTS} --goal any --limit ${worst - 1}`)).toMatchObject({
      feasible: false,
      proven: true,
    })
    const wins = json(`optimal ${LISTS} --goal wins --limit 1`)
    expect(wins).toMatchObject({ wins: 1, losses: ANSWERS.length - 1, feasible: false, proven: true })
    expect(guesswork.text('runs', 'show', `${wins.id}`)).toMatch(/wins\s+1\s+of\s+15\s+games/)
  })

  it('gives an experiment its verdict, comparison and report when a run cannot meet the limit', () => {
    const enough = [1, 2, 3, 4, 5].find((limit) => truth([], limit) < Infinity)!
    const line = `run ${LISTS} --strategy optimal --strategy letter-sum --limit 2`
    const [optimal, other] = json(line).runs
    expect(optimal).toMatchObject({
      state: 'done',
      feasible: false,
      impossible: { proven: true, enough },
      total: truth([]),
    })
    const marked = new RegExp(`impossible for .*. The smallest limit that works is ${enough}`)
    expect(guesswork.text(...line.split(' ')).replace(/\s+/g, ' ')).toMatch(marked)
    expect(json(`compare ${optimal.id} ${other.id}`).verdict).toMatch(marked)
    json(`export ${optimal.id} --out report.md`)
    expect(readFileSync(join(guesswork.home, 'report.md'), 'utf8')).toMatch(
      /no way of playing always wins within 2/,
    )
    expect(json(`runs verify ${optimal.id}`).verified).toBe(true)
  })

  it('compares searches with runs, word by word and in a report', () => {
    const best = json(`optimal ${LISTS}`)
    const wins = json(`optimal ${LISTS} --goal wins --limit 2`)
    const [run] = json(`run ${LISTS} --strategy letter-sum`).runs
    const { runs } = json(`compare ${run.id} ${best.id} ${wins.id}`)
    expect(runs.map(({ total }) => total)).toEqual([run.total, best.total, wins.total])
    json(`export ${best.id} ${run.id} --out both.md`)
    expect(readFileSync(join(guesswork.home, 'both.md'), 'utf8')).toMatch(/^# .*The best play \(run 1\)/)
    const later = json(`optimal ${LISTS} light:bgggg`)
    expect(guesswork.refusal('compare', `${run.id}`, `${later.id}`)).toMatch(/a tree for whole games/)
  })

  it('exports a search, imports it again and verifies it', () => {
    const { id, total } = json(`optimal ${LISTS} light:bgggg`)
    for (const file of ['search.json', 'search.md']) json(`export ${id} --out ${file}`)
    expect(readFileSync(join(guesswork.home, 'search.md'), 'utf8')).toContain('guesswork optimal light:bgggg')
    const elsewhere = commandLine()
    expect(elsewhere.json('import', join(guesswork.home, 'search.json')).runs).toMatchObject([{ total }])
    expect(elsewhere.run(['runs', 'verify', '1']).status).toBe(0)
  })

  it('plays an opener of several words, and the best after it', () => {
    const { runs } = json(
      `run ${LISTS} --strategy optimal --opener newly,forms --target fight --target round`,
    )
    expect(runs[0].words).toEqual({ fight: 3, round: 3 })
    const [whole] = json(`run ${LISTS} --strategy optimal --opener light,round`).runs
    expect(json(`optimal ${LISTS} --opener light,round`)).toMatchObject({
      opener: 'light,round',
      total: whole.total,
    })
  })

  it("finds mistakes whose costs add up to the run's distance from optimal play", () => {
    const [run] = json(`run ${LISTS} --strategy letter-sum --opener sight`).runs
    const { total, bestTotal, mistakes } = json(`mistakes ${run.id}`)
    expect(json(`mistakes ${run.id} --workers 1`).mistakes).toEqual(mistakes)
    expect([total, bestTotal]).toEqual([run.total, truth([], 6)])
    expect(sum(mistakes.map(({ cost }) => cost))).toBe(total - bestTotal)
    const [{ clues, played, cost }] = mistakes
    expect(cost).toBe(truth(clues, 6, played) - truth(clues, 6))
    expect(mistakes.some(({ risksLoss }) => risksLoss)).toBe(run.losses > 0)
  })

  it.each([
    [`optimal ${LISTS} light:bbb`, /has 3 colours/],
    [`optimal ${LISTS} light:ggggb`, /No answer is left after light:ggggb/],
    [`optimal ${LISTS} light:bgggg --rules hard --opener forms`, /FORMS needs I as letter 2/],
    [`optimal ${LISTS} --goal best`, /--goal must be one of mean, worst, any, wins/],
    [`optimal ${LISTS} --weighted`, /has no weights/],
    [`optimal ${LISTS} --weighted --goal wins`, /only towards the mean/],
    [`optimal ${LISTS} --width 0`, /--width must be/],
    [`optimal ${LISTS} --tree best.txt`, /\.tree or \.csv/],
    [`run ${LISTS} --tree missing.tree`, /missing\.tree does not exist/],
    [`run ${LISTS} --strategy tree`, /which tree to play/],
    [`run ${LISTS} --strategy optimal --target forms`, /"forms" is not one/],
  ])('refuses %s', (line, message) => {
    expect(guesswork.refusal(...line.split(' '))).toMatch(message)
  })
})
