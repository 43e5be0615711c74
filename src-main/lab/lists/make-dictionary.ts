import { createHash } from 'node:crypto'
import type { Dictionary, WordList } from '@shared/dictionary/dictionary'
import { inDictionaryOrder } from '@shared/basics/letters'

/** The union of two lists in dictionary order. */
function merge(answers: readonly string[], guesses: readonly string[]): string[] {
  let found = 0
  for (let k = 0; k < guesses.length; k++) if (guesses[k] === answers[found]) found++
  return found === answers.length ? [...guesses] : inDictionaryOrder([...new Set([...answers, ...guesses])])
}

/** The `count` heaviest words of a weighted list, ties in dictionary order. */
export function mostFrequent({ words, spelling }: WordList, weights: number[], count: number): WordList {
  const heaviest = [...words.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, count)
  heaviest.sort((a, b) => a - b)
  return { words: heaviest.map((k) => words[k]), weights: heaviest.map((k) => weights[k]), spelling }
}

export function hashDictionary({
  length,
  answers,
  guesses,
  weights,
  spelling,
}: Omit<Dictionary, 'hash'>): string {
  const { language, foldAccents, keep, spellUmlauts, splitSyllables, symbols, equations } = spelling
  const content = [
    length,
    answers.join(' '),
    guesses.join(' '),
    weights,
    language,
    foldAccents || undefined,
    keep,
    ...(splitSyllables ? [true] : []),
    ...(symbols ? [equations ? 'equations' : 'symbols'] : []),
    ...(spellUmlauts ? ['umlauts'] : []),
  ]
  return createHash('sha256').update(JSON.stringify(content)).digest('hex')
}

export function makeDictionary(length: number, answers: WordList, guesses: readonly string[]): Dictionary {
  const { words, weights, spelling } = answers
  const content = { length, answers: words, guesses: merge(words, guesses), weights, spelling }
  return { hash: hashDictionary(content), ...content }
}
