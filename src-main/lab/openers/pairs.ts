import { byCodePoint } from '@shared/basics/letters'
import type { ChunkOf } from '@shared/jobs/kinds'
import { countWords, wordsOfOpener, type OpenersSetup } from '@shared/jobs/openers'
import type { RankedGuess } from '@shared/jobs/optimal'
import { sum } from '@shared/statistics/intervals'
import { cheapest, isSymmetric } from '../../engine/studies/pairs'
import { fixedWork } from '../jobs/fixed-plan'
import type { Step } from '../jobs/in-turn'
import { strayChunk } from '../jobs/plan'

/** The answers looked up in one chunk of screening, at most. */
const CHUNK_LOOK_UPS = 1e8

/** The pairs that are given a third word in each round, at least. */
const STEMS = 400
/** After the first round, the best triples have each of their words changed in turn. */
const ROUNDS = 4

/** Every ordered pair or triple of different words, in dictionary order. */
export function allPairs({ first, triples }: OpenersSetup, words: readonly string[]): string[] {
  const longer = (stems: string[][]): string[][] =>
    stems.flatMap((stem) => words.filter((word) => !stem.includes(word)).map((word) => [...stem, word]))
  const pairs = longer((first ? [first] : words).map((word) => [word]))
  return (triples ? longer(pairs) : pairs).map(String)
}

/** Enough pairs to fill the shortlist with triples. */
const countStems = (setup: OpenersSetup): number =>
  Math.max(STEMS, Math.ceil(setup.shortlist! / Math.max(1, countWords(setup) - 2)))

/** About how many openers a screening looks at. */
export function countScreened(setup: OpenersSetup): number {
  const count = countWords(setup)
  return setup.triples ? count * ((setup.first ? 1 : count) + ROUNDS * countStems(setup)) : setup.pairCount!
}

type Screened<Result> = Generator<Step<ChunkOf<'openers'>>, Result>

/** Goes through all pairs with a cheap measure, and keeps the shortlist. Triples are grown from the best pairs. */
export function* screening(setup: OpenersSetup, words: readonly string[]): Screened<string[]> {
  const { first, rules, dictionary, triples } = setup
  const among = setup.words ?? (setup.among === 'guesses' ? 'guesses' : 'answers')
  const symmetric = isSymmetric(setup)

  function* round(
    prefix: string,
    most: number,
    kept: RankedGuess[],
    stems?: string[],
  ): Screened<RankedGuess[]> {
    const openersAt = (place: number): number =>
      stems ? words.length : symmetric ? 2 * place : first ? 1 : words.length - 1
    const { length } = stems ?? words
    const total = sum(Array.from({ length }, (_, place) => openersAt(place)))
    let done = 0
    const plan = fixedWork<ChunkOf<'openers'>>({
      unit: stems ? 'pairs' : 'words',
      total: length,
      size: Math.ceil(CHUNK_LOOK_UPS / dictionary.answers / (first && !stems ? 1 : words.length)),
      chunk: (key, slice) => ({
        key,
        task: 'screenPairs',
        input: {
          among,
          rules,
          byWeight: dictionary.byWeight,
          first,
          stems,
          ...slice,
          most,
          ceiling: kept[most - 1]?.bound,
        },
      }),
      absorb(result, { start, end }): void {
        if (!('ranked' in result)) throw strayChunk(`words ${start + 1} to ${end}`)
        kept = cheapest([...kept, ...result.ranked], most)
        for (let place = start; place < end; place++) done += openersAt(place)
      },
    })
    const work = { ...plan, advance: () => ({ done, total, unit: stems ? 'triples' : 'pairs' }) }
    yield { prefix, work, about: { note: 'drawing up a shortlist', atLeast: true } }
    return kept
  }

  const pairs = yield* round('screening: ', triples ? countStems(setup) : setup.shortlist!, [])
  let kept = triples ? [] : pairs
  const tried = new Set<string>()
  for (let count = 1; triples && count <= ROUNDS; count++) {
    const stems = (count === 1 ? pairs.map(({ guess }) => wordsOfOpener(guess)) : kept.flatMap(pairsIn))
      .filter(([word]) => !first || word === first)
      .map((stem) => String(symmetric ? stem.toSorted(byCodePoint) : stem))
    const fresh = [...new Set(stems)].filter((stem) => !tried.has(stem)).slice(0, countStems(setup))
    if (fresh.length === 0) break
    for (const stem of fresh) tried.add(stem)
    kept = yield* round(`third words ${count}: `, setup.shortlist!, kept, fresh)
  }
  return kept.map(({ guess }) => guess).sort(byCodePoint)
}

const pairsIn = ({ guess }: RankedGuess): string[][] =>
  wordsOfOpener(guess).map((_, left, triple) => triple.toSpliced(left, 1))
