import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { sum } from '@shared/statistics'
import { bruteForce, dictionaryOf } from './brute-force'

const ANSWERS =
  'eight fight light might night right sight tight mound round sound found frown storm flint'.split(' ')
const OTHERS = ['forms', 'newly']
const truth = bruteForce(dictionaryOf(ANSWERS, OTHERS), 'normal')

const home = mkdtempSync(join(tmpdir(), 'guesswork-optimal-'))
afterAll(() => rmSync(home, { recursive: true }))
writeFileSync(join(home, 'answers.txt'), ANSWERS.join('\n'))
writeFileSync(join(home, 'others.txt'), OTHERS.join('\n'))
const LISTS = '--answers answers.txt --guesses others.txt'

function guesswork(line: string) {
  const env = { ...process.env, GUESSWORK_HOME: home, NO_COLOR: '1' }
  return spawnSync(process.execPath, [resolve('bin/guesswork.js'), ...line.split(' ')], {
    cwd: home,
    env,
    encoding: 'utf8',
  })
}

function json(line: string) {
  const { stdout, stderr, status } = guesswork(`${line} --json`)
  expect(status, stderr).toBe(0)
  return JSON.parse(stdout)
}

describe('the optimal search on the command line', () => {
  it('proves a tree, which can be browsed, written, and played from its file or its run', () => {
    const search = json(`optimal ${LISTS} --tree best.tree`)
    expect(search).toMatchObject({ feasible: true, proven: true, total: truth([], 6) })

    const { guess, branches } = json(`tree ${search.id}`)
    expect(guess).toBe(search.opener)
    expect(json(`tree ${search.id} ${guess}:${branches[0].pattern}`).pool).toHaveLength(branches[0].games)
    json(`tree ${search.id} --out best.csv`)
    expect(readFileSync(join(home, 'best.csv'), 'utf8').trim().split('\n')).toHaveLength(ANSWERS.length)

    const { runs } = json(`run ${LISTS} --strategy optimal --strategy tree:of=${search.id} --tree best.tree`)
    expect(runs.map(({ total }) => total)).toEqual([search.total, search.total, search.total])
    const game = json(`trace --run ${runs[0].id} --target tight`)
    expect(game.steps).toHaveLength(runs[0].words.tight)
    expect(json(`trace ${LISTS} --strategy optimal --target tight`).steps).toEqual(game.steps)
    expect(json(`mistakes ${runs[0].id}`)).toMatchObject({ mistakes: [], proven: true })
  })

  it('labels a bound, an impossible limit, and a limit that a width could not meet', () => {
    expect(guesswork(`optimal ${LISTS} --width 1`).stdout).toMatch(/upper\s+bound/)
    expect(json(`optimal ${LISTS} --limit 2 --tree none.csv`)).toMatchObject({
      feasible: false,
      proven: true,
      total: null,
    })
    expect(existsSync(join(home, 'none.csv'))).toBe(false)
    expect(json(`optimal ${LISTS} --limit 2 --width 2`)).toMatchObject({
      proven: false,
      certainty: 'none found',
    })
  })

  it('plays an opener of several words, and the best after it', () => {
    const { runs } = json(
      `run ${LISTS} --strategy optimal --opener newly,forms --target fight --target round`,
    )
    expect(runs[0].words).toEqual({ fight: 3, round: 3 })
  })

  it("finds mistakes whose costs add up to the run's distance from optimal play", () => {
    const [run] = json(`run ${LISTS} --strategy letter-sum --opener sight`).runs
    const { total, bestTotal, mistakes } = json(`mistakes ${run.id}`)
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
    [`optimal ${LISTS} --opener light,round`, /opener of one word/],
    [`optimal ${LISTS} --width 0`, /--width must be/],
    [`optimal ${LISTS} --tree best.txt`, /\.tree or \.csv/],
    [`run ${LISTS} --tree missing.tree`, /no such file/],
    [`run ${LISTS} --strategy tree`, /which tree to play/],
    [`run ${LISTS} --strategy optimal --target forms`, /"forms" is not one/],
    [`run ${LISTS} --strategy optimal --limit 2`, /No way of playing always wins within 2/],
  ])('refuses %s', (line, message) => {
    expect(guesswork(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
  })
})
