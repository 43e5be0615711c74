import { byCodePoint } from '@shared/basics/letters'
import type { Rules } from '@shared/game/rules'
import type { RankedGuess } from '@shared/jobs/optimal'
import type { Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import { NO_CEILING, PairCosts } from './pair-costs'

export interface Screening {
  /** The words that pairs are made of, or the side of the dictionary that they are. */
  among: string[] | 'answers' | 'guesses'
  rules: Rules
  byWeight?: boolean
  /** Each of the pairs has this word first, and its second from the stretch. Otherwise its first is from the stretch. */
  first?: string
  /** Pairs, as `parse,clint`. The stretch is then of these, and each is given every third word. */
  stems?: string[]
  start: number
  end: number
  /** How many to keep. */
  most: number
  /** No pair that costs more is of interest. */
  ceiling?: number
}

/** Each once, the cheapest first, and equals in dictionary order. */
export const cheapest = (openers: RankedGuess[], most: number): RankedGuess[] =>
  openers
    .sort((a, b) => a.bound - b.bound || byCodePoint(a.guess, b.guess))
    .filter(({ guess }, k) => guess !== openers[k - 1]?.guess)
    .slice(0, most)

const orders = (words: string[]): string[][] =>
  words.length < 2
    ? [words]
    : words.flatMap((word, k) => orders(words.toSpliced(k, 1)).map((rest) => [word, ...rest]))

/** A ranking's chunks come one after another, so the last table is kept. */
let last: { lexicon: Lexicon; key: string; costs: PairCosts } | undefined

function costsFor(lexicon: Lexicon, { among, byWeight }: Screening): PairCosts {
  const key = `${byWeight} ${among}`
  if (last?.lexicon !== lexicon || last.key !== key) {
    const words = typeof among === 'string' ? lexicon[among] : among.map((text) => lexicon.word(text))
    last = { lexicon, key, costs: new PairCosts(lexicon, words, byWeight) }
  }
  return last.costs
}

/** Under normal rules the order of two words makes no difference to their parts, so each pair is looked at once. */
export const isSymmetric = ({ rules, first }: Pick<Screening, 'rules' | 'first'>): boolean =>
  rules === 'normal' && !first

/** The pairs or triples that leave the answers in the smallest parts. */
export function screenPairs(lexicon: Lexicon, screening: Screening): RankedGuess[] {
  const { rules, first, stems, start, end, most } = screening
  const costs = costsFor(lexicon, screening)
  const { words } = costs
  const symmetric = isSymmetric(screening)
  let { ceiling = NO_CEILING } = screening
  let kept: RankedGuess[] = []

  function tryPairs(stem: Words, seconds: Words): void {
    // The rules seldom allow a third fixed word, so it is screened without them.
    const costOf = rules !== 'normal' && !stems ? costs.underRules(stem[0], rules) : costs.after(stem)
    for (const second of seconds) {
      const cost = stem.includes(second) ? undefined : costOf(second, ceiling)
      if (cost === undefined || cost > ceiling) continue
      const opener = [...stem, second].map((word) => lexicon.text(word))
      for (const order of symmetric ? orders(opener) : [opener])
        kept.push({ guess: order.join(), bound: cost })
    }
    if (kept.length < most) return
    kept = cheapest(kept, most)
    ceiling = kept[most - 1]?.bound ?? ceiling
  }

  if (stems)
    for (const stem of stems.slice(start, end))
      tryPairs(
        stem.split(',').map((text) => lexicon.word(text)),
        words,
      )
  else if (first) tryPairs([lexicon.word(first)], words.slice(start, end))
  else
    for (let place = start; place < end; place++)
      tryPairs([words[place]], symmetric ? words.slice(0, place) : words)
  return kept
}
