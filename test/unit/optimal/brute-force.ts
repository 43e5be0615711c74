import fc from 'fast-check'
import type { Dictionary } from '@shared/dictionary/dictionary'
import { byCodePoint } from '@shared/basics/letters'
import { isWin, score, type Clue } from '@shared/game/pattern'
import { ruleBroken, type Rules } from '@shared/game/rules'

export function dictionaryOf(answers: string[], others: string[] = []): Dictionary {
  const sorted = (words: string[]) => [...new Set(words)].sort(byCodePoint)
  const guesses = sorted([...answers, ...others])
  return { hash: '', length: [...answers[0]].length, answers: sorted(answers), guesses, spelling: {} }
}

/** Few letters, so that words repeat them and look alike. Long words vary in a few places only. */
export const dictionaries = (
  answers: [number, number],
  others: [number, number],
  lengths = [2, 3, 4, 5, 7, 12],
) =>
  fc
    .record({ length: fc.constantFrom(...lengths), letters: fc.integer({ min: 3, max: 9 }) })
    .chain(({ length, letters }) => {
      const any = fc.constantFrom(...[...'abcdéf𐌰hi'].slice(0, letters))
      const tiles = Array.from({ length }, (_, i) => (length > 5 && i % 3 === 1 ? fc.constant('a') : any))
      const word = fc.tuple(...tiles).map((each) => each.join(''))
      const list = ([minLength, maxLength]: number[]) => fc.array(word, { minLength, maxLength, size: 'max' })
      return fc.tuple(list(answers), list(others))
    })
    .map(([answers, others]) => dictionaryOf(answers, others))

/** One or two families of words that differ in one place, and a few other guesses that try their letters. */
export const lookAlikes = (most: number) => {
  const letters = [...'abcdefghijklm']
  const word = fc.array(fc.constantFrom(...letters), { minLength: 4, maxLength: 4 })
  const family = fc
    .tuple(word, fc.nat(3), fc.shuffledSubarray(letters, { minLength: most - 3, maxLength: most }))
    .map(([stem, place, odd]) => odd.map((letter) => stem.with(place, letter).join('')))
  const others = fc.array(
    word.map((each) => each.join('')),
    { maxLength: 6, size: 'max' },
  )
  return fc
    .tuple(family, family, fc.constantFrom(0, 0, 1, 3), others)
    .map(([first, second, mixed, probes]) => dictionaryOf([...first, ...second.slice(0, mixed)], probes))
}

export const poolOf = (words: string[], clues: readonly Clue[]) =>
  words.filter((word) => clues.every(({ guess, pattern }) => score(guess, word) === pattern))

/** Tries every legal guess at every position. `pruned` skips those whose parts, at 2k − 1 each, are already too dear. */
export function bruteForce({ answers, guesses }: Dictionary, rules: Rules, { pruned = false } = {}) {
  const known = new Map<string, number>()
  const scores = new Map(guesses.map((guess) => [guess, new Map(answers.map((a) => [a, score(guess, a)]))]))

  function partsOf(guess: string, pool: string[]) {
    const parts = new Map<string, string[]>()
    for (const word of pool) {
      const pattern = scores.get(guess)!.get(word)!
      if (!parts.get(pattern)?.push(word)) parts.set(pattern, [word])
    }
    return parts
  }

  function totalWith(guess: string, pool: string[], legal: string[], left: number): number {
    let total = left > 0 ? pool.length : Infinity
    for (const [pattern, part] of [...partsOf(guess, pool)].sort(([, a], [, b]) => b.length - a.length)) {
      if (isWin(pattern) || total === Infinity) continue
      if (left <= 2 && part.length >= left) return Infinity
      const still = () => legal.filter((word) => !ruleBroken(rules, [{ guess, pattern }], word))
      total += part.length === 1 ? 1 : totalOf(part, rules === 'normal' ? legal : still(), left - 1)
    }
    return total
  }

  function totalOf(pool: string[], legal: string[], left: number): number {
    if (left <= 0) return Infinity
    const key = `${pool} ${rules === 'normal' || legal} ${left}`
    if (!known.has(key)) {
      const useful = legal.filter((guess) => pool.includes(guess) || partsOf(guess, pool).size > 1)
      const floorOf = (guess: string) => 3 * pool.length - partsOf(guess, pool).size - +pool.includes(guess)
      const ranked = useful.map((guess) => ({ guess, floor: pruned ? floorOf(guess) : 0 }))
      let best = Infinity
      for (const { guess, floor } of ranked.sort((a, b) => a.floor - b.floor))
        if (floor < best) best = Math.min(best, totalWith(guess, pool, legal, left))
      known.set(key, best)
    }
    return known.get(key)!
  }

  return (clues: Clue[], limit = Infinity, guess?: string) => {
    const legal = guesses.filter((word) => !ruleBroken(rules, clues, word))
    const position = [poolOf(answers, clues), legal, limit - clues.length] as const
    return guess === undefined ? totalOf(...position) : totalWith(guess, ...position)
  }
}
