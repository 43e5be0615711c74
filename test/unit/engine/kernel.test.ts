import { describe, expect, it } from 'vitest'
import { lettersOf } from '@shared/basics/letters'
import { scoreLetters } from '@shared/game/colours'
import { lexiconOf } from '../../../src-main/engine/kernel/lexicon'
import { entropyCost } from '../../../src-main/engine/strategies/metrics'
import { SLOW } from '../../slow'
import { builtIn, check, dictionaries, dictionaryOf } from './dictionaries'

function plainCodes(lexicon, pool, guess) {
  const letters = (word) => lettersOf(lexicon.text(word))
  return pool.map((word) => scoreLetters(letters(guess), letters(word)))
}

function plainParts(lexicon, pool, guess) {
  const codes = plainCodes(lexicon, pool, guess)
  return [...Map.groupBy(pool, (_, k) => codes[k])].map(([code, words]) => ({ code, words }))
}

describe('the kernel agrees with the plain scorer', () => {
  it('on patterns and parts, at every length', () => {
    const lengths = new Set()
    check(dictionaries(), 200, (dictionary) => {
      const lexicon = lexiconOf(dictionary)
      lengths.add(dictionary.length)
      for (const guess of lexicon.guesses) {
        // Pools alternate, so that nothing left over from one can pass for the other's.
        const pool = guess % 2 ? lexicon.answers : lexicon.guesses
        const parts = plainParts(lexicon, pool, guess)
        expect(lexicon.kernel.partition(pool, guess)).toEqual(parts)
        const { code, words } = parts[guess % parts.length]
        expect(lexicon.kernel.narrow(pool, guess, code)).toEqual(words)
      }
    })
    expect(lengths.size).toBeGreaterThanOrEqual(SLOW ? 14 : 10)
  })

  it('on scores, which end at the first perfect split', () =>
    check(dictionaries(), 100, (dictionary) => {
      const lexicon = lexiconOf(dictionary)
      const { answers, guesses, kernel } = lexicon
      const sizes = guesses.map((guess) =>
        plainParts(lexicon, answers, guess).map(({ words }) => words.length),
      )
      const perfect = sizes.findIndex((parts) => parts.length === answers.length)
      const scored = perfect < 0 ? sizes : sizes.slice(0, perfect + 1)
      expect([...kernel.splitScores(answers, guesses, 'largest')]).toEqual(
        scored.map((parts) => Math.max(...parts)),
      )
      expect([...kernel.splitScores(answers, guesses, entropyCost)]).toEqual(
        scored.map((parts) =>
          expect.closeTo(
            parts.reduce((sum, size) => sum + entropyCost(size), 0),
            9,
          ),
        ),
      )
    }))

  it.each([3, 5, 6])('on a pool of %i letters with more words than there are patterns', async (length) => {
    const lexicon = lexiconOf(await builtIn('english', length))
    const guesses = lexicon.guesses.filter((word) => word % (SLOW ? 499 : 1999) === 0)
    const squares = (guess) =>
      plainParts(lexicon, lexicon.answers, guess).reduce((sum, { words }) => sum + words.length ** 2, 0)
    expect([...lexicon.kernel.splitScores(lexicon.answers, guesses, (size) => size ** 2)]).toEqual(
      guesses.map(squares),
    )
  })

  it('on an alphabet of 250 letters, and refuses one more', () => {
    const letter = (k) => String.fromCodePoint(0x4e00 + k)
    const words = (letters) =>
      Array.from({ length: letters }, (_, k) => letter(k) + letter((k * 7) % 250) + letter(249 - (k % 3)))
    const lexicon = lexiconOf(dictionaryOf(words(250)))
    for (const guess of lexicon.guesses.slice(120, 250).filter((word) => word % 8 === 0))
      expect(lexicon.kernel.partition(lexicon.answers, guess)).toEqual(
        plainParts(lexicon, lexicon.answers, guess),
      )
    expect(() => lexiconOf(dictionaryOf(words(251)))).toThrow(/251 different letters/)
  })
})
