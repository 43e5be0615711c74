import { expect, test } from 'vitest'
import { BUILT_IN, loadBuiltIn } from '../../../src-main/words/built-in'

test('wordle has its published sizes, and no trace of calendar order', async () => {
  expect(BUILT_IN[0].lengths).toEqual([{ length: 5, answers: 2309, guesses: 12947 }])
  const { words } = await loadBuiltIn('wordle', 'answers', 5)
  expect(words.slice(0, 3)).toEqual(['aback', 'abase', 'abate'])
  expect(await loadBuiltIn('wordle', 'answers', 6)).toEqual({ words: [], spelling: {} })
})

test.each(BUILT_IN)('$id is sorted, distinct and as large as it says', async ({ id, lengths, weighted }) => {
  for (const { length, ...sizes } of lengths) {
    const [answers, guesses] = [
      await loadBuiltIn(id, 'answers', length),
      await loadBuiltIn(id, 'guesses', length),
    ]
    expect({ answers: answers.words.length, guesses: guesses.words.length }).toEqual(sizes)
    for (const { words } of [answers, guesses])
      expect(words.every((word, i) => word.length === length && (i === 0 || words[i - 1] < word))).toBe(true)
    expect(new Set([...answers.words, ...guesses.words]).size).toBe(sizes.guesses)
    expect(answers.weights?.length).toBe(weighted ? sizes.answers : undefined)
  }
})

test('everyday carries the subtitle counts', async () => {
  const { words, weights } = await loadBuiltIn('everyday', 'answers', 7)
  expect(weights![words.indexOf('chicken')]).toBe(3148)
})
