import { SWEEPABLE, sweptSettings, type Sweepable } from '../compare/swept'
import { DEFAULT_LENGTH } from '../dictionary/dictionary'
import { describeLength } from '../dictionary/generated'
import { capitals } from '../basics/letters'
import { gameTitle, isWordle } from '../game/title'
import { presetOf, usualLimit } from '../game/variants'
import type { Settings } from '../jobs/settings'
import { versionLabel, withVersion } from '../strategies/script'
import { dictionaryFlags, type Flags } from './command'
import { theList } from './dictionary'
import { formatOpener, plural } from '../basics/format'
import { gameFlags } from './game'
import { strategyTitle } from './players'
import { listTitle } from '../dictionary/titles'

interface SettingText {
  title: string
  /** What a title calls several of them, where an `s` will not do. */
  several?: string
  /** Beside its title. */
  value(settings: Settings): string
  /** By itself, as in an automatic name. */
  label(settings: Settings): string
  /** The same for a reader, as in a legend, where the label would not do. */
  caption?(settings: Settings): string
  /** Within a sentence, as `under hard rules`. Without one, it is `with` and the label. */
  phrase?(settings: Settings): string
  /** Whether a description of the game must mention it. */
  unusual?(settings: Settings): boolean
  /** The flags that set it. They are left out while it is as usual. */
  flags(settings: Settings): Flags
}

export const SETTING_TEXTS: Record<Sweepable, SettingText> = {
  strategy: {
    title: 'Strategy',
    several: 'strategies',
    value: (played) =>
      (strategyTitle(played) || '–') + (played.script ? ` (${versionLabel(played.script)})` : ''),
    label: ({ strategy }) => strategy,
    caption: strategyTitle,
    flags: ({ strategy, script }) =>
      script?.program && strategy === script.name
        ? { program: script.source, 'program-random': script.random }
        : { strategy: script && !script.program ? withVersion(strategy, script) : strategy || undefined },
  },
  variant: {
    title: 'Game',
    value: gameTitle,
    label: gameTitle,
    phrase: (settings) => `in ${gameTitle(settings)}`,
    unusual: (settings) => !isWordle(settings),
    flags: gameFlags,
  },
  dictionary: {
    title: 'Dictionary',
    several: 'word lists',
    value: ({ dictionary }) =>
      `${listTitle(dictionary)} (${plural(dictionary.answers, 'answer')}, ${plural(dictionary.guesses, 'allowed guess', 'allowed guesses')})`,
    label: ({ dictionary }) => dictionary.name,
    caption: ({ dictionary }) => listTitle(dictionary),
    phrase: ({ dictionary }) => `on ${theList(dictionary)}`,
    flags: ({ dictionary }) => dictionaryFlags(dictionary),
  },
  length: {
    title: 'Length',
    several: 'word lengths',
    value: ({ dictionary }) => describeLength(dictionary.name, dictionary.length),
    label: ({ dictionary }) => describeLength(dictionary.name, dictionary.length),
    phrase: ({ dictionary }) => `at ${describeLength(dictionary.name, dictionary.length)}`,
    unusual: ({ dictionary, variant }) => dictionary.length !== (presetOf(variant).length ?? DEFAULT_LENGTH),
    flags: ({ dictionary: { length } }) => ({ length }),
  },
  rules: {
    title: 'Rules',
    several: 'rules',
    value: ({ rules }) => rules,
    label: ({ rules }) => `${rules} rules`,
    phrase: ({ rules }) => `under ${rules} rules`,
    unusual: ({ rules }) => rules !== 'normal',
    flags: ({ rules }) => ({ rules }),
  },
  limit: {
    title: 'Limit',
    several: 'guess limits',
    value: ({ limit }) => plural(limit, 'guess', 'guesses'),
    label: ({ limit }) => `limit ${limit}`,
    phrase: ({ limit }) => `with a limit of ${limit}`,
    unusual: (settings) => settings.limit !== usualLimit(settings),
    flags: ({ limit }) => ({ limit }),
  },
  opener: {
    title: 'Opener',
    value: ({ opener, dictionary: { unlisted } }) =>
      (formatOpener(opener) || 'its own choice') +
      (opener.some((word) => unlisted?.includes(word)) ? ' (unlisted)' : ''),
    label: ({ opener }) => (opener.length > 0 ? `from ${formatOpener(opener)}` : 'no opener'),
    caption: ({ opener }) => opener.map(capitals).join(' then ') || 'no opener',
    phrase: ({ opener }) =>
      opener.length > 0 ? `starting from ${opener.map(capitals).join(' then ')}` : 'with its own opener',
    flags: ({ opener }) => ({ opener: opener.join(',') || undefined }),
  },
}
const TEXTS = Object.values(SETTING_TEXTS)

export function settingLabel(settings: Settings, setting: Sweepable): string {
  const { label, caption = label } = SETTING_TEXTS[setting]
  return caption(settings)
}

export function settingPhrase(settings: Settings, setting: Sweepable): string {
  const { label, phrase } = SETTING_TEXTS[setting]
  return phrase?.(settings) ?? `with ${label(settings)}`
}

/** The settings by their titles, but for those that mean nothing to this kind of job. */
export function settingsFacts(settings: Settings, without: Sweepable[] = []): Record<string, string> {
  const shown = SWEEPABLE.filter(
    (name) => !without.includes(name) && !(name === 'variant' && isWordle(settings)),
  ).map((name) => SETTING_TEXTS[name])
  return Object.fromEntries(shown.map(({ title, value }) => [title, value(settings)]))
}

/** The flags that repeat a job, but for its seed. */
export const settingsFlags = (settings: Settings): Flags =>
  Object.assign({}, ...TEXTS.map(({ unusual, flags }) => (unusual?.(settings) ?? true) && flags(settings)))

/** For each run, just the settings that tell it from the others, as its automatic name has them. */
export function typedLabels(runs: readonly Settings[]): string[] {
  const swept = sweptSettings(runs)
  return runs.map(
    (run) => swept.map((setting) => SETTING_TEXTS[setting].label(run)).join(', ') || run.strategy,
  )
}

/** `on the Wordle list under hard rules`: the list and all that is unusual, but for the settings left out. */
export function gamePhrase(settings: Settings, without: readonly string[] = []): string {
  // A game that is named brings its own list.
  const listed =
    !settings.variant ||
    settings.dictionary.name !== presetOf(settings.variant).dictionary ||
    without.includes('variant')
  return SWEEPABLE.filter(
    (name) => (name === 'dictionary' && listed) || SETTING_TEXTS[name].unusual?.(settings),
  )
    .filter((name) => !without.includes(name))
    .map((name) => settingPhrase(settings, name))
    .join(' ')
}

/** `Wordle, hard rules`: the same as a caption. */
export const gameLabel = (settings: Settings, without: readonly string[] = []): string =>
  SWEEPABLE.filter((name) => name === 'dictionary' || SETTING_TEXTS[name].unusual?.(settings))
    .filter((name) => !without.includes(name))
    .map((name) => settingLabel(settings, name))
    .join(', ')

/** `Entropy starting from SALET`. */
export function playerPhrase(settings: Settings, without: readonly string[] = []): string {
  const opens = settings.opener.length > 0 && !without.includes('opener')
  return strategyTitle(settings) + (opens ? ` ${settingPhrase(settings, 'opener')}` : '')
}

/** `on wordle`, with the length, rules and limit where they are not the usual ones. */
export function describeGame(settings: Settings): string {
  const unusual = TEXTS.flatMap(({ unusual, label }) => (unusual?.(settings) ? [label(settings)] : []))
  return [`on ${settings.dictionary.name}`, ...unusual].join(', ')
}

/** `entropy from SALET on wordle, hard rules`: a run's automatic name, by which `givenName` knows that it is one. */
export function describeSettings(settings: Settings): string {
  const opener = settings.opener.length > 0 ? SETTING_TEXTS.opener.label(settings) : ''
  return [settings.strategy, opener, describeGame(settings)].filter(Boolean).join(' ')
}
