import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Dictionary } from '@shared/dictionary/dictionary'
import { isWin, score } from '@shared/game/pattern'
import { ruleBroken, RULES, type Rules } from '@shared/game/rules'
import { figuresOfTree, gamesOf, winsWithin } from '@shared/game/tree'
import { sum } from '@shared/statistics/intervals'
import { OptimalSearch } from '../../../src-main/engine/optimal/search'
import { loadBuiltIn } from '../../../src-main/words/built-in'
import { cases } from '../../slow'
import { dictionaries, dictionaryOf, lookAlikes } from './brute-force'

const SEED = 5

/** The least cost over every legal guess at every position. `played` is what one guess adds, and `late` ends a game. */
function leastCost({ answers, guesses }: Dictionary, rules: Rules, limit: number, played, late) {
  const known = new Map()
  function costOf(pool: string[], legal: string[], left: number): number {
    if (left === 0) return late(pool)
    const key = `${pool} ${rules === 'normal' || legal} ${left}`
    if (known.has(key)) return known.get(key)
    const costs = legal.map((guess) => {
      const parts = [...Map.groupBy(pool, (word) => score(guess, word))].filter(
        ([pattern]) => !isWin(pattern),
      )
      const still = (pattern) => legal.filter((word) => !ruleBroken(rules, [{ guess, pattern }], word))
      return played(pool) + sum(parts.map(([pattern, part]) => costOf(part, still(pattern), left - 1)))
    })
    return known.set(key, Math.min(...costs)).get(key)
  }
  return costOf(answers, guesses, limit)
}

function legalGames(tree, dictionary, rules) {
  const games = gamesOf(tree, dictionary.length)
  expect(games.map((game) => game.at(-1)!.guess).sort()).toEqual([...dictionary.answers].sort())
  for (const game of games)
    game.forEach(({ guess }, turn) => expect(ruleBroken(rules, game.slice(0, turn), guess)).toBeUndefined())
  return games
}

describe.each(RULES)('under %s rules', (rules) => {
  const small = dictionaries([1, 17], [0, 6], [2, 3, 4, 7])

  it('loses as few games as brute force does', () => {
    const property = fc.property(small, fc.integer({ min: 1, max: 4 }), (dictionary, limit) => {
      const losses = leastCost(
        dictionary,
        rules,
        limit,
        () => 0,
        (pool) => pool.length,
      )
      const search = new OptimalSearch(dictionary, rules)
      const question = { clues: [], limit, measure: 'losses' } as const
      expect(search.solve({ ...question, below: 1 })?.total).toBe(losses === 0 ? 0 : undefined)
      const tree = search.tree(question)!
      expect(legalGames(tree, dictionary, rules).length - winsWithin(figuresOfTree(tree), limit)).toBe(losses)
      expect(new OptimalSearch(dictionary, rules, 0).tree(question)).toEqual(tree)
      const { bound, guess } = search.rank(question).at(-1)!
      expect(bound).toBeLessThanOrEqual(search.solve({ ...question, guess })!.total)
    })
    fc.assert(property, { seed: SEED, numRuns: cases(60) })
  })

  it('finds the same sure wins whether or not one lost guess closes others', () => {
    const verdicts = new Set<boolean>()
    const property = fc.property(dictionaries([25, 90], [0, 60], [2, 3, 4]), (dictionary) => {
      const search = new OptimalSearch(dictionary, rules)
      for (const limit of [3, 4, 5, 6]) {
        const question = { clues: [], limit, measure: 'losses', below: 1 } as const
        // Nothing is closed under a width, and this one leaves no guess out.
        const expected = search.tree({ ...question, width: 10_000 }) !== undefined
        expect(search.tree(question) !== undefined).toBe(expected)
        expect(search.solve({ clues: [], limit }) !== undefined).toBe(expected)
        verdicts.add(expected)
      }
    })
    fc.assert(property, { seed: SEED, numRuns: cases(120) })
    expect(verdicts.size).toBe(2)
  })

  it('reaches the mean by weight that brute force reaches', () => {
    const weights = fc.array(fc.oneof(fc.nat(3), fc.nat(1e6)), { minLength: 17, maxLength: 17 })
    const property = fc.property(small, weights, fc.integer({ min: 2, max: 5 }), (words, all, limit) => {
      const dictionary = { ...words, weights: all.slice(0, words.answers.length) }
      const weightOf = (word) => all[words.answers.indexOf(word)]
      const cost = leastCost(
        dictionary,
        rules,
        limit,
        (pool) => sum(pool.map(weightOf)),
        () => Infinity,
      )
      const tree = new OptimalSearch(dictionary, rules).tree({ clues: [], limit, measure: 'weight' })
      const games = tree && legalGames(tree, dictionary, rules)
      expect(games ? sum(games.map((game) => game.length * weightOf(game.at(-1)!.guess))) : Infinity).toBe(
        cost,
      )
      if (tree) expect(figuresOfTree(tree).worst).toBeLessThanOrEqual(limit)
    })
    fc.assert(property, { seed: SEED, numRuns: cases(45) })
  })

  it('meets every goal as brute force does on look-alikes', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 12, maxLength: 12 })
    const property = fc.property(
      lookAlikes(9),
      weights,
      fc.integer({ min: 3, max: 9 }),
      (words, all, limit) => {
        const search = new OptimalSearch({ ...words, weights: all.slice(0, words.answers.length) }, rules)
        const weightOf = (word) => all[words.answers.indexOf(word)]
        const costs = {
          total: [(pool) => pool.length, () => Infinity, (game) => game.length],
          weight: [
            (pool) => sum(pool.map(weightOf)),
            () => Infinity,
            (game) => game.length * weightOf(game.at(-1).guess),
          ],
          losses: [() => 0, (pool) => pool.length, (game) => Number(game.length > limit)],
        }
        for (const [measure, [played, late, ofGame]] of Object.entries(costs)) {
          const cost = leastCost(words, rules, limit, played, late)
          const tree = search.tree({ clues: [], limit, measure })
          expect(tree ? sum(legalGames(tree, words, rules).map(ofGame)) : Infinity).toBe(cost)
          // The goals `any` and `worst` ask this of one limit after another.
          const sure = search.solve({ clues: [], limit, measure: 'losses', below: 1 })
          expect(sure !== undefined).toBe(measure === 'losses' ? cost === 0 : cost < Infinity)
        }
      },
    )
    fc.assert(property, { seed: SEED, numRuns: cases(24) })
  })

  it('needs little work for 25 words that differ in one letter, with or without other guesses', () => {
    const family = [...'bcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}aaa`)
    const least = (others, question) =>
      new OptimalSearch(dictionaryOf(family, others), rules).solveWithin(1e7, { clues: [], ...question })
    expect(least([], { limit: 30 })).toMatchObject({ total: 325 })
    expect(least([], { limit: 24, measure: 'losses' })).toMatchObject({ total: 1 })
    expect(least(['bcde', 'fghi'], { limit: 30 })).toMatchObject({ total: 207 })
  })

  it('finds the same least weight whether or not light words and poor guesses are sifted', async () => {
    const { words, weights } = await loadBuiltIn('daily', 'answers', 5)
    const property = fc.property(fc.nat(29), (first) => {
      const answers = words.filter((word, k) => /^[^ae]*$/.test(word) && k % 30 === first)
      const others = words.filter((_, k) => k % 2 === first % 2)
      // Nothing is sifted among words of over five letters.
      const [sifted, plain] = ['', 'øøøøøø'].map((padding) => {
        const padded = dictionaryOf(...[answers, others].map((list) => list.map((word) => word + padding)))
        const dictionary = { ...padded, weights: answers.map((word) => weights[words.indexOf(word)] ** 0.5) }
        return new OptimalSearch(dictionary, rules).solve({ clues: [], limit: 5, measure: 'weight' })?.total
      })
      expect(sifted).toBe(plain)
    })
    fc.assert(property, { seed: SEED, numRuns: cases(6) })
  })

  it('finds the least total by even weights too, on pools too large for brute force', () => {
    const property = fc.property(dictionaries([60, 120], [0, 300], [4, 5, 7]), (words) => {
      const search = new OptimalSearch({ ...words, weights: words.answers.map(() => 3) }, rules)
      const tree = search.tree({ clues: [], limit: 6, measure: 'weight' })
      expect(tree && figuresOfTree(tree).total).toBe(search.solve({ clues: [], limit: 6 })?.total)
    })
    fc.assert(property, { seed: SEED, numRuns: cases(6) })
  })
})

it('says that a pool can be won in three just when no game need be lost, whatever traps it knows', async () => {
  const { words } = await loadBuiltIn('wordle', 'answers', 5)
  const dictionary = dictionaryOf(words, [])
  const [sure, counting] = [0, 1].map(() => new OptimalSearch(dictionary, 'normal'))
  const verdicts = ['raced', 'salet', 'pound'].flatMap((guess) =>
    ['bbbyb', 'ybbbb', 'bgbbb', 'bybbb'].map((pattern) => {
      const question = { clues: [{ guess, pattern }], limit: 4, measure: 'losses' } as const
      const found = sure.solve({ ...question, below: 1 }) !== undefined
      // No trap is used under a width, and this one leaves no guess out.
      expect(counting.solve({ ...question, below: 1, width: 10_000 }) !== undefined).toBe(found)
      return found
    }),
  )
  expect(new Set(verdicts).size).toBe(2)
})
