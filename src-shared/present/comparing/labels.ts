import { plural } from '../../basics/format'
import type { Contender } from '../../compare/difference'
import { differIn, hasChoices, SETTING_NAMES, usesSeed, type SettingName } from '../../compare/differing'
import { SWEEPABLE, sweptSettings, type Sweepable } from '../../compare/swept'
import { isWordle } from '../../game/title'
import { listWithSizes } from '../about'
import { givenName, jobTitle, labelBy } from '../names'
import { describeMethod, describeTargets } from '../run-method'
import { SETTING_TEXTS } from '../settings'

/** A setting that is not the same in every run, with each run's value. */
export interface DifferingSetting {
  name: SettingName
  title: string
  values: string[]
}

interface Setting {
  title: string
  value(contender: Contender): string
}

const COMMON = Object.fromEntries(
  Object.entries(SETTING_TEXTS).map(([name, { title, value }]) => [
    name,
    { title, value: ({ job }: Contender) => value(job) },
  ]),
) as Record<Sweepable, Setting>

const SETTINGS: Record<SettingName, Setting> = {
  ...COMMON,
  targets: {
    title: 'Targets',
    value: ({ job, run }) => (run ? describeTargets(run.setup) : plural(job.figures.games, 'game')),
  },
  samples: { title: 'Samples', value: ({ run }) => (run ? describeMethod(run.setup.method) : '–') },
  seed: { title: 'Seed', value: (contender) => (usesSeed(contender) ? String(contender.job.seed) : '–') },
}

/** Those that differ between any two of the runs, and those that all have in common. */
export function sortSettings(all: readonly Contender[]): {
  differing: DifferingSetting[]
  common: Record<string, string>
} {
  const differing: DifferingSetting[] = []
  const common: Record<string, string> = {}
  for (const name of SETTING_NAMES) {
    const { title, value } = SETTINGS[name]
    // The first run that a setting means something to stands for the rest.
    const first = all.find(name === 'seed' ? usesSeed : name === 'samples' ? hasChoices : () => true)
    if (!first || (name === 'variant' && all.every(({ job }) => isWordle(job)))) continue
    const values = all.map(value)
    if (all.some((each) => each !== first && differIn(name, first, each)))
      differing.push({ name, title, values })
    else if (name === 'dictionary' && new Set(values).size > 1)
      common[title] = listWithSizes(all.map(({ job }) => job))
    else if (name === 'targets' && new Set(values).size > 1) common[title] = 'all the answers'
    else if (name === 'samples' && !all.every(hasChoices))
      common[title] = `${value(first)}, where play is random`
    else common[title] = value(first)
  }
  return { differing, common }
}

/** For each run, the user's name for it, or the few words that tell it from the others. */
export function labelsOf(all: readonly Contender[], differing: readonly DifferingSetting[]): string[] {
  const jobs = all.map(({ job }) => job)
  const swept = sweptSettings(jobs.filter(({ kind }) => kind === 'run'))
  const unswept = differing.filter(({ name }) => !SWEEPABLE.includes(name as Sweepable))
  const short = jobs.map((job) =>
    job.kind === 'run' ? (givenName(job, jobs) ?? labelBy(job, swept)) : jobTitle(job),
  )
  const labels = short.map((label, i) => {
    if (short.indexOf(label) === short.lastIndexOf(label)) return label
    const parts = unswept.flatMap(({ name, values: { [i]: value } }) =>
      value === '–' ? [] : name === 'seed' ? `seed ${value}` : value,
    )
    return [label, ...parts].join(', ')
  })
  const isShared = (label: string): boolean => labels.indexOf(label) !== labels.lastIndexOf(label)
  return labels.map((label, i) => (isShared(label) ? `${label}, run ${all[i].job.id}` : label))
}
