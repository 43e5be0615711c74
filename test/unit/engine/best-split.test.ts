import fc from 'fast-check'
import { expect, it } from 'vitest'
import { lowest } from '../../../src-main/engine/strategies/best'
import { ENTROPY, EXPECTED_SIZE, LARGEST_PART, MOST_PARTS } from '../../../src-main/engine/strategies/metrics'
import { advise, describeGuess } from '../../../src-main/engine/walk/advice'
import { builtIn, check, dictionaryOf, playerOf } from './dictionaries'

/** Enough guesses for ceilings to be used, from so few letters that most words repeat one. */
const crowded = fc
  .record({
    letters: fc.integer({ min: 5, max: 12 }),
    length: fc.integer({ min: 4, max: 12 }),
    answers: fc.integer({ min: 5, max: 80 }),
    seed: fc.nat(),
  })
  .map(({ letters, length, answers, seed }) => {
    const word = fc.string({
      unit: fc.constantFrom(...'abcdefghijkl'.slice(0, letters)),
      minLength: length,
      maxLength: length,
    })
    const words = [...new Set(fc.sample(word, { seed, numRuns: 400, unbiased: true }))]
    const weights = fc.sample(fc.integer({ min: 1, max: 1000 }), { seed, numRuns: answers })
    return dictionaryOf(words.slice(0, answers), words, weights)
  })

/** Holds a choice, and its ties, to scoring every guess. */
function expectBestSplits(dictionary) {
  const { kernel, answers, guesses: all } = playerOf('entropy', { dictionary }).lexicon
  for (const guesses of [all, all.filter((word) => word % 7 > 0).reverse()])
    for (const metric of [ENTROPY, EXPECTED_SIZE, LARGEST_PART, MOST_PARTS]) {
      const tiedAmong = (words) => {
        const scores = [...kernel.splitScores(answers, words, metric.cost)]
        const tied = Math.min(...scores) + 1e-7
        return words.filter((_, k) => scores[k] <= tied)
      }
      expect(kernel.bestSplits(answers, guesses, metric, { ties: true })).toEqual(tiedAmong(guesses))
      const first = answers.slice(0, 20)
      const [own, other] = [tiedAmong(first)[0], tiedAmong(guesses)[0]]
      expect(kernel.bestSplits(answers, first, metric, { others: () => guesses })[0]).toBe(
        tiedAmong([own, other])[0],
      )
    }
}

it('changes no choice, and no tie', () => check(crowded, 80, expectBestSplits))

const GLYPHS = Array.from({ length: 240 }, (_, i) => String.fromCodePoint(0x4e00 + i))

/** Short words, whose patterns fit a byte, in alphabets on both sides of every table's size. */
const short = fc
  .record({
    letters: fc.constantFrom(4, 7, 16, 17, 26, 31, 32, 33, 129, 240),
    length: fc.integer({ min: 2, max: 5 }),
    answers: fc.constantFrom(2, 3, 15, 16, 17, 30, 50, 63, 64, 65, 129, 300, 1100),
    seed: fc.nat(),
  })
  .map(({ letters, length, answers, seed }) => {
    const word = fc.string({
      unit: fc.constantFrom(...GLYPHS.slice(0, letters)),
      minLength: length,
      maxLength: length,
    })
    const words = [...new Set(fc.sample(word, { seed, numRuns: answers + 300, unbiased: true }))]
    return dictionaryOf(words.slice(0, answers), words)
  })

it('nor on short words, which are screened', () => check(short, 90, expectBestSplits))

it.each([
  ['entropy', ENTROPY],
  ['expected-size', EXPECTED_SIZE],
])('changes no weighted choice of %s', (name, { cost }) =>
  check(crowded, 45, (dictionary) => {
    const player = playerOf(`${name}:weighted=true`, { dictionary })
    const { answers, guesses, kernel } = player.lexicon
    const total = dictionary.weights.reduce((sum, weight) => sum + weight)
    const weights = dictionary.weights.map((weight) => (weight / total) * answers.length)
    const best = lowest([...answers, ...guesses], kernel.weightedScorer(answers, weights, cost))
    expect(player.move(player.start()).guess).toBe(best)
  }),
)

it('changes no advice', () =>
  check(crowded, 30, (dictionary) => {
    const start = playerOf('entropy', { dictionary }).start()
    const bits = start.legal.map((word) => describeGuess(start, word).bits).sort((a, b) => b - a)
    expect(advise([start]).suggestions.map((each) => each.bits)).toEqual(
      bits.slice(0, 10).map((each) => expect.closeTo(each, 6)),
    )
  }))

it('bounds what every guess tells, and closely enough to rule out most', async () => {
  const { kernel, answers, guesses } = playerOf('entropy', { dictionary: await builtIn('wordle') }).lexicon
  const ceilings = kernel.sumTiles(guesses, kernel.tileBits(answers))
  const costs = kernel.splitScores(answers, guesses, ENTROPY.cost)
  const bitsOf = (word) => Math.log2(answers.length) - costs[word] / answers.length
  expect(guesses.filter((word) => bitsOf(word) > ceilings[word] + 1e-4)).toEqual([])
  expect(guesses.filter((word) => ceilings[word] >= 5.7).length).toBeLessThan(guesses.length / 20)
})
