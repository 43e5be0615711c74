import { capitals } from '../basics/letters'
import type { OptionValue } from '../strategies/description'
import { openingComment } from '../strategies/script'
import { descriptionOf, optionsOf, strategyOf, type Played, type Strategy } from '../strategies/strategy'
import { capitalised, formatCount, formatList, formatPercent, plural, uncapitalised } from '../basics/format'

/** An option's words in a title, and what it changes as a sentence. Either may be empty. */
type Told = [brief: string, effect: string]

const LETTERS: Record<string, Told> = {
  top: ['with the commonest letters', 'A sacrifice covers the commonest few letters that are untried.'],
  weighted: ['with weighted letters', 'A sacrifice weighs every untried letter by its frequency.'],
  positional: ['with letters by place', 'A sacrifice weighs letters by their places in the words left.'],
}

/** An option that is not here is told by its label and its help, where it was given. */
const OPTIONS: Record<string, (value: never, options: Strategy['options']) => Told> = {
  from: (from: string) =>
    from === 'pool'
      ? ['among possible answers', 'It chooses only among the words that could still be the answer.']
      : ['among all guesses', 'It may choose any legal guess, even one that cannot be the answer.'],
  first: (side: string) =>
    side === 'guesses'
      ? ['opening with any guess', 'A random first guess is drawn from every allowed word.']
      : ['opening with an answer', ''],
  weighted: (on: boolean) =>
    on ? ['with word weights', 'It counts common words for more than rare ones.'] : ['', ''],
  probe: (most: number) =>
    most < 3
      ? ['without probes', '']
      : [
          `with probes up to ${formatCount(most)}`,
          `With 3 to ${formatCount(most)} words left, it plays whichever guess tells most of them apart.`,
        ],
  above: (words: number) => [
    `switching at ${formatCount(words)}`,
    `It switches when no more than ${plural(words, 'word is', 'words are')} left.`,
  ],
  threshold: (known: number, { share }) => [
    `at threshold ${known}`,
    share !== undefined
      ? ''
      : `It sacrifices while it knows ${known > 0 ? `no more than ${plural(known, 'letter')}` : 'no letter'}.`,
  ],
  share: (share: number) => [
    `down to ${formatPercent(share)}`,
    `It sacrifices while more than ${formatPercent(share)} of the answers are left.`,
  ],
  letters: (way: string) => LETTERS[way],
  table: (table: string) =>
    table === 'live'
      ? ['with live counts', 'It counts the letters afresh in the words left.']
      : ['with fixed counts', 'It counts the letters once, in all the answers.'],
  favourites: (words: string[]) =>
    words.length > 0
      ? [`favouring ${words.map(capitals).join(' then ')}`, `It favours ${formatList(words.map(capitals))}.`]
      : ['', ''],
  width: (width: number) => [
    `at width ${formatCount(width)}`,
    `Its search tried ${plural(width, 'guess', 'guesses')} at each position, so a better tree may exist.`,
  ],
  of: () => ['', ''],
  skill: (skill: number) => [
    `at skill ${skill}`,
    `Every game is played by someone better than ${skill}% of the crowd.`,
  ],
  forced: (on: boolean) =>
    on ? ['with the usual habits', 'Under hard rules the person keeps the habits of normal ones.'] : ['', ''],
  vocabulary: (words: number) => [
    `knowing ${plural(words, 'word')}`,
    `The person knows the ${formatCount(words)} commonest words of each length, and finds any other slowly.`,
  ],
}

function tell(strategy: Strategy, key: string, value: OptionValue): Told {
  // A script's option means what its author likes, whatever it is called.
  if (strategy.script && Object.hasOwn(strategy.script.options, key))
    return [`with ${key} ${value}`, `Its option ${key} is ${value}.`]
  if (Object.hasOwn(OPTIONS, key)) return OPTIONS[key](value as never, strategy.options)
  if (value === false || !Object.hasOwn(strategy.options, key)) return ['', '']
  const { label, help } = descriptionOf(strategy).options[key]
  const setting = value === true ? label : `${label} ${[value].flat().join(' ')}`
  return [`with ${uncapitalised(setting)}`, `${setting}: ${uncapitalised(help)}`]
}

const toldOf = (
  strategy: Strategy,
  options: Record<string, OptionValue | undefined>,
  part: 0 | 1,
): string[] =>
  Object.entries(options).flatMap(
    ([key, value]) => (value !== undefined && tell(strategy, key, value)[part]) || [],
  )

/** The options that were given, as they follow a title. */
const briefs = (strategy: Strategy): string[] => toldOf(strategy, strategy.options, 0)

/** Nothing for games that no described strategy played, such as a person's. */
export function playedIn(played: Played): Strategy | undefined {
  try {
    return strategyOf(played)
  } catch {
    return undefined
  }
}

/** A script keeps the name that its author gave it. */
function plainTitle(strategy: Strategy): string {
  if (strategy.script) return strategy.name
  return descriptionOf(strategy).title ?? strategy.name.split('-').map(capitalised).join(' ')
}

/** `Max Frequency`, `Sacrifice at threshold 2`. */
export function strategyTitle(played: Played): string {
  const strategy = playedIn(played)
  return strategy ? [plainTitle(strategy), ...briefs(strategy)].join(' ') : played.strategy
}

/** The same for a strategy as it is written. The user's own, and one that is still being typed, stay as they are. */
export const titleOfName = (strategy: string): string => strategyTitle({ strategy })

function plainSentence(strategy: Strategy, subject = plainTitle(strategy)): string {
  const { sentence } = descriptionOf(strategy)
  const quoted = strategy.script && openingComment(strategy.script.source)
  return `${subject} ${quoted ? `is a script: “${quoted.replace(/(?<![.!?])$/, '.')}”` : uncapitalised(sentence)}`
}

/** `Entropy plays the word whose…`, with what each option that was given changed. `subject` stands for its title. */
export function whatItDoes(played: Played, subject?: string): string {
  const strategy = playedIn(played)
  return strategy
    ? [plainSentence(strategy, subject), ...toldOf(strategy, strategy.options, 1)].join(' ')
    : ''
}

/** The players as they played: a paragraph for each strategy, with what tells its variants apart. */
export function describePlayers(all: readonly Played[]): string[] {
  const distinct = new Map(all.map((played) => [`${played.strategy} ${played.script?.version}`, played]))
  const strategies = [...distinct.values()].flatMap((played) => playedIn(played) ?? [])
  const backgrounds = strategies.flatMap((strategy) => descriptionOf(strategy).background ?? [])
  const paragraphs = [...Map.groupBy(strategies, (each) => plainSentence(each))].map(
    ([sentence, variants]) => {
      const effects = variants.map((variant) => toldOf(variant, optionsOf(variant), 1))
      const shared = effects[0].filter((effect) => effects.every((each) => each.includes(effect)))
      const own = variants.flatMap((variant, i) => {
        const rest = effects[i].filter((effect) => !shared.includes(effect))
        const which = capitalised(briefs(variant).join(' ')) || 'With no option given'
        return rest.length > 0 ? `${which}, ${uncapitalised(rest.join(' '))}` : []
      })
      return [sentence, ...shared, ...new Set(own)].join(' ')
    },
  )
  return [...new Set(backgrounds), ...paragraphs]
}
