import { indexOfWord, type Dictionary } from '@shared/dictionary/dictionary'
import {
  decodePattern,
  encodePattern,
  winningPattern,
  type Feedback,
  type Pattern,
} from '@shared/game/pattern'
import { termsInOrder } from '@shared/game/commutative'
import { numberLetters } from './alphabet'
import { Kernel, WORD_BYTES, type Word, type Words } from './kernel'

/** A letter is its index in the alphabet, so numeric order is code point order. */
export type Letter = number

/** For each equation, the next of those that have its terms. */
function ringsOf(equations: readonly string[]): Words {
  const next = new Array<Word>(equations.length)
  for (const ring of Map.groupBy(equations.keys(), (word) => termsInOrder(equations[word])).values())
    ring.forEach((word, k) => (next[word] = ring[(k + 1) % ring.length]))
  return next
}

/** A dictionary as the engine plays it: words and letters as numbers, and the kernel that scores them. */
export class Lexicon {
  readonly length: number
  readonly alphabet: readonly string[]
  readonly answers: Words
  readonly guesses: Words
  /** The all-green pattern. */
  readonly win: number
  readonly kernel: Kernel
  /** Another, for a caller that keeps a large pool loaded. */
  readonly newKernel: () => Kernel
  private readonly letters: Uint8Array
  private readonly weights: Float64Array
  private readonly repeats: Uint16Array

  constructor(
    readonly dictionary: Dictionary,
    readonly feedback: Feedback = 'tiles',
    readonly commutative = false,
  ) {
    const { length, guesses, answers, weights } = dictionary
    const { alphabet, numbers } = numberLetters(guesses, length)
    this.length = length
    this.alphabet = alphabet
    this.win = encodePattern(winningPattern(length, feedback))
    const equals = commutative ? ringsOf(guesses) : undefined
    this.newKernel = () => new Kernel(numbers, length, alphabet.length, feedback, equals)
    this.kernel = this.newKernel()
    this.letters = this.kernel.letters
    this.repeats = this.kernel.repeats
    this.guesses = this.kernel.everyWord
    this.weights = new Float64Array(guesses.length)
    let word = -1
    this.answers = answers.map((text) => (word = guesses.indexOf(text, word + 1)))
    weights?.forEach((weight, k) => (this.weights[this.answers[k]] = weight))
  }

  /** The word for a text that is known to be among the guesses. */
  word(text: string): Word {
    const word = indexOfWord(this.dictionary.guesses, text)
    if (word < 0) throw new Error(`"${text}" is not in the dictionary.`)
    return word
  }

  text(word: Word): string {
    return this.dictionary.guesses[word]
  }

  pattern(code: number): Pattern {
    return decodePattern(code, this.length, this.feedback)
  }

  letter(word: Word, i: number): Letter {
    return this.letters[word * WORD_BYTES + i]
  }

  /** Zero for a word that is not an answer. */
  weight(word: Word): number {
    return this.weights[word]
  }

  copies(word: Word, letter: Letter): number {
    let copies = 0
    for (let i = 0; i < this.length; i++) if (this.letter(word, i) === letter) copies++
    return copies
  }

  isFirstCopy(word: Word, i: number): boolean {
    return (this.repeats[word] & (1 << i)) === 0
  }

  repeatsLetter(word: Word): boolean {
    return this.repeats[word] !== 0
  }

  /** The sum of a value over a word's tiles. */
  sumOverTiles(word: Word, value: (letter: Letter, i: number) => number): number {
    let sum = 0
    for (let i = 0; i < this.length; i++) sum += value(this.letter(word, i), i)
    return sum
  }

  /** The sum of a value over a word's distinct letters, each at its first tile. */
  sumOverLetters(word: Word, value: (letter: Letter, i: number) => number): number {
    let sum = 0
    for (let i = 0; i < this.length; i++) if (this.isFirstCopy(word, i)) sum += value(this.letter(word, i), i)
    return sum
  }
}

const lexicons = new WeakMap<Dictionary, Record<string, Lexicon>>()

export function lexiconOf(
  dictionary: Dictionary,
  feedback: Feedback = 'tiles',
  commutative = false,
): Lexicon {
  if (!lexicons.has(dictionary)) lexicons.set(dictionary, {})
  return (lexicons.get(dictionary)![`${feedback} ${commutative}`] ??= new Lexicon(
    dictionary,
    feedback,
    commutative,
  ))
}
