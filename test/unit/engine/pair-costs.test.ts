import { expect, it } from 'vitest'
import { score } from '@shared/game/pattern'
import { lexiconOf } from '../../../src-main/engine/kernel/lexicon'
import { NO_CEILING, PairCosts } from '../../../src-main/engine/studies/pair-costs'
import { screenPairs } from '../../../src-main/engine/studies/pairs'
import { builtIn, check, dictionaries, dictionaryOf } from './dictionaries'

it('costs a pair by the answers that share both its patterns', () =>
  check(dictionaries({ longest: 12 }), 45, (dictionary) => {
    const lexicon = lexiconOf(dictionary)
    const { answers, guesses } = dictionary
    const costOf = new PairCosts(lexicon, lexicon.guesses).after([0])
    guesses.forEach((second, word) => {
      const patterns = answers.map((answer) => score(guesses[0], answer) + score(second, answer))
      const earlier = patterns.map((own, k) => patterns.slice(0, k).filter((other) => other === own).length)
      const cost = earlier.reduce((sum, size) => sum + (size && 100 + Math.round(25 * Math.log2(size))), 0)
      expect(costOf(word, NO_CEILING)).toBe(cost)
    })
  }))

it('never rules out a word that reaches the ceiling', async () => {
  const lexicon = lexiconOf(await builtIn('wordle'))
  const words = lexicon.guesses.filter((word) => word % 40 === 0)
  const costs = new PairCosts(lexicon, words)
  for (const first of ['salet', 'qajaq', 'mummy']) {
    const costOf = costs.after([lexicon.word(first)])
    const exact = words.map((word) => costOf(word, NO_CEILING))
    expect(words.map((word, k) => costOf(word, exact[k]))).toEqual(exact)
    expect(words.map((word) => costOf(word, Math.min(...exact)))).toContain(Infinity)
  }
})

it('by weight, shortlists the pair that tells the likely answers apart', () => {
  const answers = ['ay', 'by', 'cy', 'dy', 'ey', 'fy', 'gy', 'hy']
  const among = ['az', 'cd', 'ef', 'yg']
  const lexicon = lexiconOf(dictionaryOf(answers, among, [100, 100, 1, 1, 1, 1, 1, 1]))
  const best = (byWeight) =>
    screenPairs(lexicon, { among, rules: 'normal', byWeight, start: 0, end: 4, most: 1 })[0].guess
  expect(best(false)).not.toContain('az')
  expect(best(true)).toContain('az')
})
