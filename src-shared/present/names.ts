import { SWEEPABLE, sweptSettings, type Sweepable } from '../compare/swept'
import { KIND_NAMES, type Job } from '../jobs/job'
import { descriptionOf } from '../strategies/strategy'
import { capitalised, formatList, plural } from '../basics/format'
import { playedIn, strategyTitle } from './players'
import {
  describeGame,
  describeSettings,
  gamePhrase,
  playerPhrase,
  SETTING_TEXTS,
  settingLabel,
} from './settings'

const MOST_IN_TITLE = 3

/** What automatic names have before and after the settings. */
const TRIMMINGS = /^(Difficulty|FMWM): |, against .+$/g

/** A tree is known by its file or its first word, which its run's automatic name has in place of the strategy. */
function treeName(job: Job): string | undefined {
  const game = ` ${describeSettings({ ...job, strategy: '' })}`
  const name = job.name.replace(TRIMMINGS, '')
  const played = playedIn(job)
  const given = played && descriptionOf(played).tree === 'given' && name.endsWith(game)
  return given && name !== describeSettings(job) ? name.slice(0, -game.length) : undefined
}

/** The runs of a named experiment start as `Its name: hybrid, hard rules`. These are the settings in such a name. */
function settingsInName(job: Job): Sweepable[] | undefined {
  const { name, title } = job
  if (!title || !name.startsWith(`${title}: `)) return undefined
  const rest = name.slice(title.length + 2)
  const labelOf = (setting: Sweepable): string => SETTING_TEXTS[setting].label(job)
  const settings = SWEEPABLE.filter((setting) => `, ${rest}, `.includes(`, ${labelOf(setting)}, `))
  return settings.map(labelOf).join(', ') === rest ? settings : undefined
}

/** The name that the user gave a run. Beside others of its experiment, it goes without the experiment's. */
export function givenName(job: Job, beside: readonly Job[] = []): string | undefined {
  if (job.name.replace(TRIMMINGS, '') === describeSettings(job)) return undefined
  const settings = settingsInName(job)
  if (!settings) return treeName(job) ?? job.name
  const atHome = beside.length > 0 && beside.every(({ experiment }) => experiment === job.experiment)
  return atHome ? undefined : `${job.title}: ${labelBy(job, settings)}`
}

/** ` against NIGHT`. A summary does not hold its targets, but an automatic name tells those that stand out. */
export const targetPhrase = (job: Job): string =>
  (!givenName(job) && /,( against .+)$/.exec(job.name)?.[1]) || ''

/** `Entropy starting from SALET`, after the user's name for the run if it has one. */
export function playerOf(job: Job): string {
  const name = givenName(job, [job])
  return treeName(job) ?? (name ? `“${name}” (${playerPhrase(job)})` : playerPhrase(job))
}

/** `Entropy starting from SALET on the Wordle list`, unless the user named it. */
export const runTitle = (job: Job): string =>
  (!treeName(job) && givenName(job)) || `${playerOf(job)} ${gamePhrase(job)}${targetPhrase(job)}`

/** How the automatic names of the other kinds begin, where they end in their settings. */
const AUTOMATIC = /^(Search|Openers|The ([\d,]+ )?best opener|Magic words of order|(My|.+'s) [\d,]+ game)/

/** What a job is, apart from its game, where its name is an automatic one that tells both. */
function subjectOf(job: Job): string | undefined {
  const { kind, name } = job
  if (kind === 'run')
    return givenName(job) && !treeName(job)
      ? undefined
      : (/^(Difficulty|FMWM): /.exec(name)?.[0] ?? '') + playerOf(job) + targetPhrase(job)
  const game = ` ${describeGame(job)}`
  if (!AUTOMATIC.test(name) || !name.includes(game)) return undefined
  return name
    .replace(`under ${describeSettings(job)}`, () => `under ${playerPhrase(job)}`)
    .replace(game, '')
    .replace(/, (?=width \d+$)/, ' at ')
}

/** A job's name for a reader. A stored automatic name has the ids that a command takes, and this has titles. */
export function jobTitle(job: Job): string {
  const subject = subjectOf(job)
  return subject ? `${subject} ${gamePhrase(job)}` : (job.kind === 'run' && givenName(job)) || job.name
}

/** The same without the game, for where that is told beside it. */
export const briefTitle = (job: Job): string => subjectOf(job) ?? jobTitle(job)

/** A run by these of its settings. */
export const labelBy = (job: Job, settings: readonly Sweepable[]): string =>
  settings.map((setting) => settingLabel(job, setting)).join(', ') || strategyTitle(job)

/** For each run, the user's name for it, or else just the settings that tell it from the others. */
export function shortLabels(runs: readonly Job[]): string[] {
  const swept = sweptSettings(runs)
  return runs.map((run) => givenName(run, runs) ?? labelBy(run, swept))
}

/** What an experiment is called: its name, or what its runs vary. */
export function experimentTitle(runs: readonly Job[]): string {
  const [{ experiment }] = runs
  const title = runs.every((run) => run.experiment === experiment) && runs.find((run) => run.title)?.title
  const played = runs.filter(({ kind }) => kind === 'run')
  if (title || played.length > 1) return title || variedTitle(played)
  return `${KIND_NAMES[runs[0].kind].title}, in ${plural(runs.length, 'part')}`
}

/** `Guess limits compared for Hybrid on the Wordle list`. */
export function variedTitle(runs: readonly Job[]): string {
  const swept = sweptSettings(runs)
  const varied = swept.map(
    (setting) => SETTING_TEXTS[setting].several ?? `${SETTING_TEXTS[setting].title.toLowerCase()}s`,
  )
  const what =
    varied.length > 0 && varied.length <= MOST_IN_TITLE ? formatList(varied) : plural(runs.length, 'run')
  const player = runs[0].strategy && !swept.includes('strategy') && `for ${playerPhrase(runs[0], swept)}`
  return [capitalised(what), 'compared', player, gamePhrase(runs[0], swept)].filter(Boolean).join(' ')
}
