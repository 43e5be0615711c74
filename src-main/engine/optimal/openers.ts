import { indexOfWord, type Dictionary } from '@shared/dictionary/dictionary'
import { isWin, score } from '@shared/game/pattern'
import { figuresOfTree, gamesByAnswer, type Tree } from '@shared/game/tree'
import type { OpenerResult } from '@shared/jobs/openers'
import type { RankedGuess } from '@shared/jobs/optimal'
import { meanOf } from '@shared/statistics/intervals'
import { levelled } from '@shared/statistics/levelled'
import type { Lexicon } from '../kernel/lexicon'
import type { Measure, Question, Search } from './question'
import { wholeWeights } from './weights'

/** Each word with a bound on its cost as the opener, the lowest first: in each part, all words but one need two more guesses. */
export function boundOpeners(lexicon: Lexicon, words: readonly string[], measure?: Measure): RankedGuess[] {
  const { answers, kernel, dictionary, win } = lexicon
  const isAnswer = new Set(answers)
  const weights = new Float64Array(lexicon.guesses.length)
  wholeWeights(dictionary.weights ?? []).forEach((weight, k) => (weights[answers[k]] = weight))

  function boundOf(opener: number): number {
    if (measure !== 'weight')
      return 3 * answers.length - kernel.sizeParts(answers, opener) - Number(isAnswer.has(opener))
    let bound = 0
    for (const { code, words: part } of kernel.partition(answers, opener)) {
      let heaviest = 0
      for (const word of part) {
        bound += 3 * weights[word]
        heaviest = Math.max(heaviest, weights[word])
      }
      bound -= code === win ? 2 * heaviest : heaviest
    }
    return bound
  }
  return words
    .map((guess) => ({ guess, bound: boundOf(lexicon.word(guess)) }))
    .sort((a, b) => a.bound - b.bound)
}

/** An opener's figures under the best play, if it never loses and its cost is under `below`. */
export function solveOpener(
  search: Search,
  { answers, weights, length }: Dictionary,
  { guess, limit, measure, below }: Omit<Question, 'clues'> & { guess: string },
): OpenerResult | undefined {
  if (!search.solve({ clues: [], limit, measure, guess, below })) return undefined
  // Part by part, as a run from this opener would search, so that the games are that run's.
  const tree: Tree = { guess, wins: answers.includes(guess), next: {} }
  for (const pattern of new Set(answers.map((answer) => score(guess, answer))))
    if (!isWin(pattern)) tree.next[pattern] = search.tree({ clues: [{ guess, pattern }], limit, measure })!
  const { games, total, mean, worst } = figuresOfTree(tree)
  const result = { word: guess, games, total, mean, ci95: 0, losses: 0, worst, cutOff: 0 }
  if (measure !== 'weight') return result
  const played = gamesByAnswer(tree, length)
  const weighed = meanOf(
    played.map(([, game]) => game.length),
    played.map(([answer]) => weights![indexOfWord(answers, answer)]),
  )
  return { ...result, byWeight: { mean: levelled(weighed), ci95: 0, losses: 0 } }
}
