import { sweptSettings, type Sweepable } from '../compare/swept'
import type { Job } from '../jobs/job'
import type { Settings } from '../jobs/settings'
import type { About } from './drawing'
import { formatCount } from '../basics/format'
import { experimentTitle, runTitle } from './names'
import type { Presentation } from './presentation'
import { SETTING_TEXTS, settingsFacts } from './settings'
import { listTitle } from '../dictionary/titles'

/** A list whose size differs from run to run, as it does with the length. */
export function listWithSizes(jobs: readonly Settings[]): string {
  const sizes = jobs.map(({ dictionary }) => dictionary.answers)
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)].map(formatCount)
  return `${listTitle(jobs[0].dictionary)} (${least === most ? most : `${least} to ${most}`} answers)`
}

export const creditsOf = (played: readonly Settings[]): string[] => [
  ...new Set(played.flatMap(({ dictionary }) => dictionary.credits)),
]

/** What a chart is about, from the settings that its jobs share. `without` are those that mean nothing to it. */
export function aboutSettings(
  subject: string,
  played: readonly Settings[],
  without: Sweepable[] = [],
): About {
  const swept = sweptSettings(played)
  const settings = settingsFacts(played[0], [...swept, ...without])
  if (swept.includes('length') && !swept.includes('dictionary'))
    settings[SETTING_TEXTS.dictionary.title] = listWithSizes(played)
  return { subject, settings, credits: creditsOf(played) }
}

/** A run's summary does not name its targets, but it shows how many games there were. */
export function aboutRuns(
  jobs: readonly Job[],
  subject = jobs.length > 1 ? experimentTitle(jobs) : runTitle(jobs[0]),
): About {
  const about = aboutSettings(subject, jobs)
  const [
    {
      figures: { games },
    },
  ] = jobs
  if (games && jobs.every(({ figures }) => figures.games === games))
    about.settings[jobs.length > 1 ? 'Games in each run' : 'Games'] = formatCount(games)
  return about
}

export const aboutReport = ({ title, settings, credits }: Presentation): About => ({
  subject: title,
  settings,
  credits,
})
