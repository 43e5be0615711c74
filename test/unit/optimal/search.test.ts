import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Dictionary } from '@shared/dictionary/dictionary'
import { score, type Clue } from '@shared/game/pattern'
import { ruleBroken, RULES, type Rules } from '@shared/game/rules'
import { figuresOfTree, gamesOf, type Tree } from '@shared/game/tree'
import { bestFound } from '../../../src-main/engine/valuer/best-found'
import { OUT_OF_WORK } from '../../../src-main/engine/optimal/question'
import { OptimalSearch } from '../../../src-main/engine/optimal/search'
import { loadBuiltIn } from '../../../src-main/words/built-in'
import { cases } from '../../slow'
import { bruteForce, dictionaries, dictionaryOf, poolOf } from './brute-force'

const wordle = dictionaryOf(
  (await loadBuiltIn('wordle', 'answers', 5)).words,
  (await loadBuiltIn('wordle', 'guesses', 5)).words,
)

const SEED = 7
const LITTLE_MEMORY = 0
const limits = fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined })
const pick = <T>(list: T[], index: number) => list[index % list.length]

function expectPlayable(tree: Tree, dictionary: Dictionary, rules: Rules, clues: Clue[], limit = Infinity) {
  const games = gamesOf(tree, dictionary.length)
  expect(games.map((game) => game.at(-1)!.guess).sort()).toEqual(poolOf(dictionary.answers, clues).sort())
  for (const game of games) {
    expect(clues.length + game.length).toBeLessThanOrEqual(limit)
    game.forEach(({ guess, pattern }, turn) => {
      expect(score(guess, game.at(-1)!.guess)).toBe(pattern)
      expect(ruleBroken(rules, [...clues, ...game.slice(0, turn)], guess)).toBeUndefined()
    })
  }
}

describe.each(RULES)('under %s rules', (rules) => {
  it('finds the total that brute force finds, and a legal tree that reaches it', () => {
    const property = fc.property(dictionaries([1, 18], [0, 12]), (dictionary) => {
      const search = new OptimalSearch(dictionary, rules)
      const truth = bruteForce(dictionary, rules)
      for (const limit of [1, 2, 3, 4, 5, undefined]) {
        const tree = search.tree({ clues: [], limit })
        expect(tree ? figuresOfTree(tree).total : Infinity).toBe(truth([], limit))
        if (tree) expectPlayable(tree, dictionary, rules, [], limit)
      }
    })
    fc.assert(property, { seed: SEED, numRuns: cases(40) })
  })

  it('agrees with brute force after any clues, from any legal guess and at any cut-off', () => {
    const picks = fc.array(fc.nat(), { minLength: 2, maxLength: 4 })
    const property = fc.property(
      dictionaries([4, 24], [0, 12]),
      limits,
      picks,
      (dictionary, limit, [a, b, ...rest]) => {
        const { answers, guesses } = dictionary
        const clues = rest
          .map((i) => pick(guesses, i))
          .map((guess) => ({ guess, pattern: score(guess, pick(answers, a)) }))
        const guess = pick(
          guesses.filter((word) => !ruleBroken(rules, clues, word)),
          b,
        )
        const search = new OptimalSearch(dictionary, rules, LITTLE_MEMORY)
        for (const question of [
          { clues, limit, guess },
          { clues, limit, guess: undefined },
        ]) {
          const total = bruteForce(dictionary, rules)(clues, limit, question.guess)
          expect(search.solve({ ...question, below: total })).toBeUndefined()
          expect(search.solve({ ...question, below: total + 1 })?.total ?? Infinity).toBe(total)
          if (total < Infinity) expectPlayable(search.tree(question)!, dictionary, rules, clues, limit)
        }
      },
    )
    fc.assert(property, { seed: SEED, numRuns: cases(120) })
  })

  it('agrees with a plain search where there are enough guesses to be narrowed', () => {
    const property = fc.property(
      fc.nat(2000),
      fc.nat(24),
      fc.integer({ min: 3, max: 4 }),
      (first, skip, limit) => {
        const answers = wordle.answers.slice(first, first + 50)
        const dictionary = dictionaryOf(
          answers,
          wordle.guesses.filter((_, i) => i % 50 === skip),
        )
        const found = new OptimalSearch(dictionary, rules).solve({ clues: [], limit })
        expect(found?.total ?? Infinity).toBe(bruteForce(dictionary, rules, { pruned: true })([], limit))
      },
    )
    fc.assert(property, { seed: SEED, numRuns: cases(3) })
  })

  // A width turns off the shortcuts of a full search, and this one leaves no guess out.
  it('gives the same costs on pools large enough for guesses to be left unscored', () => {
    const [quick, plain] = [0, 1].map(() => new OptimalSearch(wordle, rules))
    const property = fc.property(fc.nat(), fc.nat(), (a, b) => {
      const guess = pick(['mound', 'eerie', 'salet', 'chirp'], a)
      const clues = [{ guess, pattern: score(guess, pick(wordle.answers, b)) }]
      fc.pre(poolOf(wordle.answers, clues).length < 200)
      const total = plain.solve({ clues, limit: 6, width: 1e5 })?.total
      expect(quick.solve({ clues, limit: 6, below: total })).toBeUndefined()
      expect(quick.solve({ clues, limit: 6 })?.total).toBe(total)
      // Only the scan that names its guess is made when the tree is written.
      const wins = { clues, limit: 3, measure: 'losses' } as const
      const { games, histogram } = figuresOfTree(quick.tree(wins)!)
      expect(quick.solve(wins)!.total).toBe(games - (histogram[1] ?? 0) - (histogram[2] ?? 0))
    })
    fc.assert(property, { seed: SEED, numRuns: cases(18) })
  })

  it('finds the most parts of pools that lie in one wider pool, whose ceilings it keeps', () => {
    const search = new OptimalSearch(wordle, rules)
    const openers = wordle.answers.filter((word) => [...'aer'].every((letter) => word.includes(letter)))
    for (const guess of openers.slice(0, cases(45))) {
      const wins = { clues: [{ guess, pattern: 'bbbbb' }], limit: 3, measure: 'losses' } as const
      const { total } = search.solve(wins)!
      const { games, histogram } = figuresOfTree(
        new OptimalSearch(wordle, rules).tree({ ...wins, width: 1e5 })!,
      )
      expect(total).toBe(games - (histogram[1] ?? 0) - (histogram[2] ?? 0))
    }
  })

  it('gives the same total when the words are padded to two and three bytes of pattern', () => {
    const totalWith = (between: string, after: string) => {
      const padded = wordle.answers.slice(1500, 1850).map((word) => [...word].join(between) + after)
      return new OptimalSearch(dictionaryOf(padded), rules).solve({ clues: [], limit: 6 })!.total
    }
    const total = totalWith('', '')
    expect([totalWith('ø', ''), totalWith('øø', 'øø')]).toEqual([total, total])
  })

  it('gives one tree, whatever the memo holds, and under a width never beats the proven total', () => {
    const widths = fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined })
    const property = fc.property(
      dictionaries([60, 160], [200, 400], [4, 5, 7]),
      widths,
      (dictionary, width) => {
        const question = { clues: [], limit: 7, width }
        const used = new OptimalSearch(dictionary, rules)
        const proven = used.solve({ ...question, width: undefined })
        for (const { guess } of used.rank(question).slice(0, 5).reverse()) used.solve({ ...question, guess })
        const tree = new OptimalSearch(dictionary, rules, LITTLE_MEMORY).tree(question)
        expect(used.tree(question)).toEqual(tree)
        if (!tree) return
        expect(figuresOfTree(tree).total).toBeGreaterThanOrEqual(proven!.total)
        expect(used.solve(question)).toMatchObject({ total: figuresOfTree(tree).total })
        expectPlayable(tree, dictionary, rules, [], 7)
      },
    )
    fc.assert(property, { seed: SEED, numRuns: cases(8) })
  })
})

describe('named cases', () => {
  const ight = [...'eflmnrstw'].map((letter) => `${letter}ight`)

  it.each([
    ['salet', 'normal', 6, 7897],
    ['crane', 'normal', 6, 7907],
    ['salet', 'hard', 6, 8099],
    ['slate', 'hard', 6, undefined],
    ['salet', 'normal', 4, undefined],
  ] as const)('reaches the known result for %s under %s rules within %i', (guess, rules, limit, total) => {
    expect(new OptimalSearch(wordle, rules).solve({ clues: [], limit, guess })?.total).toBe(total)
  })

  it('plays a probe when two guesses are left and no pool word separates the rest', () => {
    const search = new OptimalSearch(dictionaryOf(['bumpy', 'dumpy', 'jumpy'], ['badge']), 'normal')
    expect(search.solve({ clues: [], limit: 2 })).toMatchObject({ guess: 'badge', total: 6 })
  })

  it('finds that a family defeats hard rules, though not normal ones', () => {
    const dictionary = dictionaryOf(ight, ['forms', 'newly'])
    const question = { clues: [], limit: 6, guess: 'light' }
    expect(new OptimalSearch(dictionary, 'hard').solve(question)).toBeUndefined()
    expect(new OptimalSearch(dictionary, 'normal').solve(question)).toBeDefined()
  })

  it('refuses clues that no answer fits, colours that no word can give among them', () => {
    const search = new OptimalSearch(dictionaryOf(['cat', 'dog']), 'normal')
    for (const clue of [
      { guess: 'cat', pattern: 'ggb' },
      { guess: 'tta', pattern: 'byy' },
    ])
      expect(() => search.solve({ clues: [clue] })).toThrow(/No answer fits/)
  })

  it('takes a clue with letters that the dictionary lacks', () => {
    const search = new OptimalSearch(dictionaryOf(['cat', 'dog']), 'strict')
    expect(search.solve({ clues: [{ guess: 'xoz', pattern: 'bgb' }] })).toMatchObject({
      guess: 'dog',
      total: 1,
    })
  })

  it('scores long words afresh when their pool is too large for a table', () => {
    const [dictionary] = fc.sample(dictionaries([700, 700], [0, 0], [12]), { seed: SEED, numRuns: 1 })
    const search = new OptimalSearch(dictionary, 'normal')
    const size = dictionary.answers.length
    expect(size).toBeGreaterThan(256)
    for (const { guess, bound } of search.rank({ clues: [] }).slice(0, 20))
      expect(bound).toBe(3 * size - 1 - new Set(dictionary.answers.map((word) => score(guess, word))).size)
    expectPlayable(search.tree({ clues: [], width: 2 })!, dictionary, 'normal', [])
  })
})

describe('a budget of work', () => {
  const [dictionary] = fc.sample(dictionaries([400, 400], [200, 200], [4]), { seed: SEED, numRuns: 1 })
  const proven = new OptimalSearch(dictionary, 'normal').solve({ clues: [] })!

  it('runs out without spoiling the memo', () => {
    const search = new OptimalSearch(dictionary, 'normal')
    for (const work of [1e5, 1e6, 3e6]) expect(search.solveWithin(work, { clues: [] })).toBe(OUT_OF_WORK)
    expect(search.solve({ clues: [] })).toEqual(proven)
  })

  it('gives a labelled bound when it is small, and the proven total when it is large', () => {
    const within = (work: number) => bestFound(new OptimalSearch(dictionary, 'normal'), { clues: [] }, work)
    expect(within(0).proven).toBe(false)
    expect(within(0).solution!.total).toBeGreaterThanOrEqual(proven.total)
    expect(within(1e12)).toMatchObject({ proven: true, solution: { total: proven.total } })
  })
})
