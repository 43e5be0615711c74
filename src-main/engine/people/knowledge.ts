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

export function letterSets(lexicon: Lexicon): Int32Array {
  const sets = new Int32Array(lexicon.guesses.length)
  for (let word = 0; word < sets.length; word++)
    for (let i = 0; i < lexicon.length; i++) sets[word] |= 1 << lexicon.letter(word, i)
  return sets
}

/** A walk asks for several parts of some words in turn, so a kernel of its own keeps their patterns. */
class Parts {
  private readonly kernel: Kernel
  private words?: Words
  private guess = -1
  private pick?: (code: number) => Words
  /** After a fixed opener, every sample asks for the same. */
  private readonly known = new Map<number, Words>()

  constructor(readonly lexicon: Lexicon) {
    this.kernel = lexicon.newKernel()
  }

  of(words: Words, { guess, code, turn }: Position): Words {
    if (words !== this.words || guess !== this.guess) {
      this.words = words
      this.guess = guess
      this.pick = this.kernel.picker(words, guess)
      if (turn === 1) this.known.clear()
    }
    if (turn > 1) return this.pick!(code)
    if (!this.known.has(code)) this.known.set(code, this.pick!(code))
    return this.known.get(code)!
  }
}

/** After these turns, few words are left. Only the last dictionary's are kept. */
const EARLY_TURNS = 2
const partsByTurn: Parts[] = []

function stillFitting(words: Words, position: Position): Words {
  const { lexicon, turn, guess, code } = position
  if (turn > EARLY_TURNS) return lexicon.kernel.narrow(words, guess, code)
  if (partsByTurn[turn - 1]?.lexicon !== lexicon) partsByTurn[turn - 1] = new Parts(lexicon)
  return partsByTurn[turn - 1].of(words, position)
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
      return { fits: stillFitting(known.fits, position), frame, tried, found }
    },
  }
}
