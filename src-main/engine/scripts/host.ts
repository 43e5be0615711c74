import { indexOfWord } from '@shared/dictionary/dictionary'
import { lengthOf } from '@shared/basics/letters'
import { score } from '@shared/game/pattern'
import { whyNotStrategy } from '@shared/game/variants'
import type { Play } from '@shared/jobs/settings'
import { formatCount } from '@shared/basics/format'
import { descriptionOf, needsWeights, parseStrategy, traitsOf } from '@shared/strategies/strategy'
import type { Word, Words } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import { highest } from '../strategies/best'
import { Player } from '../walk/player'
import type { Position } from '../position/position'
import { cluesOf } from '../strategies/searched'
import { findWord, ScriptFault } from './faults'
import type { Facts, Host } from './guest'
import type { HostFunction, Sandbox } from './sandbox'
import { splitsOf } from './splits'

/** What a call of the host counts for, in steps, and how many pairs of words the kernel scores for one more. */
const STEPS_PER_CALL = 500
const PAIRS_PER_STEP = 8
const DRAWS_AT_ONCE = 32
const PLAYERS_KEPT = 50
/** A search cannot be stopped from inside, so it gets only pools that keep it short. */
const MOST_SEARCHED = 300
const LARGEST_SCORE = 1e300

const UNDECLARED = 'It uses chance without saying so. Add the line "export const random = true"'

/** The guest always sends bytes, but it shares its built-ins with the script. A number would be taken for a size. */
export function numbersIn(sent: unknown): Float64Array {
  if (sent instanceof ArrayBuffer && sent.byteLength % 8 === 0) return new Float64Array(sent)
  throw new ScriptFault('It has replaced a built-in that its position needs. Leave those as they are')
}

export const wordsOf = (position: Position, list: unknown): Words =>
  list === 'any' ? position.legal : position.pool

/** The word with the highest score. A pool word wins a tie, and then the first. */
export function topWord({ pool }: Position, words: Words, scores: ArrayLike<number>): Word {
  const places = words === pool ? [] : pool.map((word) => placeIn(words, word))
  for (let k = 0; k < words.length; k++) places.push(k)
  // An infinite score is a fair way to say "never" or "always", but nothing would tie with it.
  return words[highest(places, (k) => Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, scores[k] || 0)))]
}

/** Words are in order, so the place of one is never above its number. */
const placeIn = (words: Words, word: Word): number => words.lastIndexOf(word, word)

export function factsOf(position: Position, { limit, rules, script }: Play, options = {}): string {
  const facts: Facts = {
    turn: position.turn + 1,
    limit,
    rules,
    clues: cluesOf(position),
    options,
    from: script?.from,
  }
  return JSON.stringify(facts)
}

/** The engine's side of a script's `position`. `current` gives the one being decided. */
export function positionFunctions(
  sandbox: Pick<Sandbox, 'charge'>,
  lexicon: Lexicon,
  play: Play,
  current: () => Position,
): Record<Exclude<keyof Host, 'log' | 'logging'>, HostFunction> {
  const { kernel, dictionary, alphabet } = lexicon
  const players = new Map<string, Player>()
  let ids: Int32Array | undefined

  const charge = (pairs = 0): void => sandbox.charge(STEPS_PER_CALL + pairs / PAIRS_PER_STEP)
  const weightOf = (word: Word): number => (dictionary.weights ? lexicon.weight(word) : 1)

  function wordOf(text: unknown, taker: string): Word {
    const word = findWord(lexicon, String(text))
    if (word >= 0) return word
    throw new Error(`position.${taker} was given "${text}", which is not in the dictionary`)
  }

  function playerOf(spec: string): Player {
    const strategy = parseStrategy(spec)
    const { blindToPool, tree } = descriptionOf(strategy)
    if (blindToPool || tree === 'given')
      throw new Error(`position.ask takes a strategy that sees the pool, and ${strategy.name} does not`)
    const why = whyNotStrategy(descriptionOf(strategy), play)
    if (why) throw new Error(`${strategy.name} ${why}. Ask another strategy`)
    if (needsWeights(strategy) && !dictionary.weights)
      throw new Error(
        `${spec} needs to know how common each word is. Use a weighted dictionary, such as everyday`,
      )
    // Each search has a large memory of its own, so only the latest is kept.
    if (tree || players.size === PLAYERS_KEPT) players.clear()
    const player = new Player(lexicon, { ...play, strategy: spec, script: undefined, opener: [] })
    players.set(spec, player)
    return player
  }

  return {
    dictionary: (side) => (side === 'answers' || side === 'guesses' ? dictionary[side] : alphabet).join(' '),
    words: (list) =>
      wordsOf(current(), list)
        .map((word) => lexicon.text(word))
        .join(' '),
    weights: () => Float64Array.from(lexicon.answers, weightOf),
    weight(text) {
      charge()
      return weightOf(wordOf(text, 'weight'))
    },
    canPlay(text) {
      charge()
      const word = wordOf(text, 'canPlay')
      return !current().hasPlayed(word) && current().isLegal(word)
    },

    splits(list, from, count) {
      const { pool } = current()
      const batch = splitsOf(
        kernel,
        pool,
        wordsOf(current(), list).slice(Number(from), Number(from) + Number(count)),
      )
      ids = batch.ids
      charge(ids.length * pool.length)
      return JSON.stringify(batch.splits)
    },
    splitIds: () => ids,
    parts(text) {
      const { pool } = current()
      charge(pool.length)
      return JSON.stringify(splitsOf(kernel, pool, [wordOf(text, 'parts')]).splits[0])
    },

    codes(text) {
      const { pool } = current()
      const guess = indexOfWord(dictionary.guesses, String(text))
      charge(pool.length)
      return guess < 0 ? undefined : kernel.patterns(pool, guess).slice(0, pool.length)
    },
    patternOf: (code) => lexicon.pattern(Number(code)),
    pattern(...words) {
      const [guess, answer] = words.map(String)
      const misfit = [guess, answer].find((word) => lengthOf(word) !== lexicon.length)
      if (misfit !== undefined)
        throw new Error(
          `position.pattern takes words of ${lexicon.length} letters, and was given "${misfit}"`,
        )
      sandbox.charge(STEPS_PER_CALL / 10)
      return score(guess, answer, lexicon.feedback)
    },

    mostOf(bytes, list) {
      const values = numbersIn(bytes)
      const words = wordsOf(current(), list)
      charge(words.length * PAIRS_PER_STEP * lexicon.length)
      const valueOf = (letter: number): number => values[letter]
      const sums = words.map((word) => lexicon.sumOverLetters(word, valueOf))
      return lexicon.text(topWord(current(), words, sums))
    },

    ask(text) {
      const position = current()
      const player = players.get(String(text)) ?? playerOf(String(text))
      const { random, tries, tree } = traitsOf(player.play)
      if (!play.script?.random && (random === 'all' || (random === 'first' && position.turn === 0)))
        throw new Error(`${text} plays at random here. Add the line "export const random = true"`)
      const [left, legal] = [position.pool.length, position.legal.length]
      if (tree && left > MOST_SEARCHED)
        throw new Error(
          `${text} can be asked with up to ${MOST_SEARCHED} words left, and there are ${formatCount(left)}. Ask another strategy until then`,
        )
      const tried = tree ? left * legal : tries === 'guesses' ? legal : tries ? left : PAIRS_PER_STEP
      charge(Math.min(1e8, left * tried))
      const { memory } = player.chooser
      return lexicon.text(player.move(memory ? position.withMemory(memory) : position).guess)
    },

    draws(from) {
      if (!play.script?.random) throw new Error(UNDECLARED)
      const { chance } = current()
      // The first is the one that a built-in strategy would draw here.
      return Float64Array.from({ length: DRAWS_AT_ONCE }, (_, k) => {
        const draw = Number(from) + k
        return (draw === 0 ? chance : chance.branch(-1, draw)).fraction()
      })
    },
  }
}
