import type { Kernel, Word, Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import type { Memory, Position } from '../position/position'
import type { Urn } from './urn'

/** What the clues have shown. Letters are sets of bits, which a long alphabet shares: no rule rests on them. */
export interface Knowledge {
  /** The guesses that fit every clue. */
  fits: Words
  frame: Frame
  tried: number
  found: number
}

/** The green letters. Many games come to the same frame. */
export interface Frame {
  tiles: number
  letters: number
  /** The words that keep them in place. */
  words(): Words
  /** The same, once one has been drawn. */
  urn?: Urn
  next?: Map<number, Frame>
}

const CHAINS = 256

export const letterSets = (lexicon: Lexicon): Int32Array =>
  Int32Array.from(lexicon.guesses, (word) => {
    let letters = 0
    for (let i = 0; i < lexicon.length; i++) letters |= 1 << lexicon.letter(word, i)
    return letters
  })

/** Some words, chained by the pattern that a guess gives. A walk asks for several parts of them in turn. */
class Chains {
  private words?: Words
  private guess = -1
  private codes = new Int32Array(0)
  private next = new Int32Array(0)
  private readonly first = new Int32Array(CHAINS)

  part(words: Words, { lexicon, guess, code }: Position): Words {
    if (words !== this.words || guess !== this.guess) this.chain(lexicon, words, guess)
    const { codes, next } = this
    const part: Word[] = []
    for (let k = this.first[code % CHAINS]; k >= 0; k = next[k]) if (codes[k] === code) part.push(words[k])
    return part
  }

  private chain({ kernel }: Lexicon, words: Words, guess: Word): void {
    this.words = words
    this.guess = guess
    if (this.next.length < words.length) {
      this.codes = new Int32Array(words.length)
      this.next = new Int32Array(words.length)
    }
    const { codes, next, first } = this
    const patterns = kernel.patterns(words, guess)
    first.fill(-1)
    for (let k = words.length - 1; k >= 0; k--) {
      const chain = (codes[k] = patterns[k]) % CHAINS
      next[k] = first[chain]
      first[chain] = k
    }
  }
}

/** The guesses that fit a first clue. Every sample asks, so a kernel of its own keeps them all loaded. */
class Opening {
  private kernel?: Kernel
  private guess = -1
  private pick?: (code: number) => Words
  /** With a fixed opener, they are asked for again and again. */
  private readonly parts = new Map<number, Words>()

  part({ lexicon, guess, code }: Position): Words {
    if (guess !== this.guess) {
      this.guess = guess
      this.pick = (this.kernel ??= lexicon.newKernel()).picker(lexicon.guesses, guess)
      this.parts.clear()
    }
    let part = this.parts.get(code)
    if (!part) this.parts.set(code, (part = this.pick!(code)))
    return part
  }
}

function narrower(frame: Frame, lexicon: Lexicon, guess: Word, i: number): Frame {
  let kept: Words | undefined
  return {
    tiles: frame.tiles | (1 << i),
    letters: frame.letters | (1 << lexicon.letter(guess, i)),
    words: () => (kept ??= lexicon.kernel.sieve(frame.words(), guess, { kept: 1 << i })),
  }
}

function withGreen(frame: Frame, lexicon: Lexicon, guess: Word, i: number): Frame {
  const key = lexicon.letter(guess, i) * lexicon.length + i
  let next = (frame.next ??= new Map()).get(key)
  if (!next) frame.next.set(key, (next = narrower(frame, lexicon, guess, i)))
  return next
}

export function knowledgeOf(lexicon: Lexicon): Memory<Knowledge> {
  const blank: Frame = { tiles: 0, letters: 0, words: () => lexicon.guesses }
  const opening = new Opening()
  const byTurn: Chains[] = []
  return {
    start: { fits: lexicon.guesses, frame: blank, tried: 0, found: 0 },
    learn(known, position) {
      let { frame, tried, found } = known
      for (let i = 0, rest = position.code; i < lexicon.length; i++, rest = (rest / 3) | 0) {
        const letter = 1 << lexicon.letter(position.guess, i)
        tried |= letter
        if (rest % 3 > 0) found |= letter
        if (rest % 3 === 2 && !(frame.tiles & (1 << i))) frame = withGreen(frame, lexicon, position.guess, i)
      }
      const fits =
        position.turn === 1
          ? opening.part(position)
          : (byTurn[position.turn] ??= new Chains()).part(known.fits, position)
      return { fits, frame, tried, found }
    },
  }
}
