import { EVERYDAY_DICTIONARY } from '@shared/dictionary/dictionary'
import { BOUNDS, DEFAULT_SAMPLES, optionalNumber } from '@shared/basics/numbers'
import type { VettingInput } from '@shared/input/vetting'
import { vettingFields } from '@shared/present/vet-data'
import type { Lab } from '../../lab/lab'
import { draftVetting, finishedVetting } from '../../lab/vet/vetting'
import { defineCommand, withLab } from '../command'
import { openList } from '../flags/list'
import { addSetupFlags, STUDIED_GAME, numbers, readSettings, type SetupFlags } from '../flags/setup'
import { readShown, showOption } from '../flags/study'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { vettingText } from '../text/vetting'

interface Flags extends SetupFlags {
  knows?: string
  samples?: string
  show?: string
}

export async function readVetting(lab: Lab, typed: string, flags: Flags): Promise<VettingInput> {
  const list = await openList(lab, typed, flags)
  // The flags that say how to read a list are for the one that is vetted.
  const knows = await openList(lab, flags.knows ?? EVERYDAY_DICTIONARY, {})
  const { strategy, script, program, programRandom, programTimeout, rules, limit, top, seed } = flags
  const own = { script, program, programRandom, programTimeout }
  const { dictionary, ...player } = await readSettings(lab, { strategy, ...own, rules, limit, top, seed })
  const samples = optionalNumber('--samples', flags.samples, BOUNDS.samples)
  return { ...player, list, knows, top: dictionary?.top, samples, lengths: numbers(flags, 'length') }
}

export const command = addSetupFlags(
  defineCommand(
    'vet',
    'Vet a list as a puzzle: unfair words, guesses to allow, typos and a good start.',
    'vet science.txt',
    'vet spelling-week-3 --top 1500 --limit 8',
  )
    .argument('<list>', "a file, or a dictionary's id")
    .option('--knows <dictionary>', `the player's words (default: ${EVERYDAY_DICTIONARY})`)
    .option('--samples <n>', `games per word (default: ${DEFAULT_SAMPLES}, and up to 1000 for people)`)
    .addOption(showOption()),
  STUDIED_GAME,
  ['dictionary', 'answers', 'guesses', 'opener', 'variant', 'boards', 'host', 'feedback', 'colours'],
  {
    length: 'only this length; repeatable (default: all)',
    top: 'the player knows only the commonest n of each length',
    strategy: 'how the player guesses (default: people)',
  },
).action((list: string, flags: Flags) =>
  withLab(flags, async (lab) => {
    const shown = readShown(flags)
    const drafts = await draftVetting(lab, await readVetting(lab, list, flags))
    const jobs = await runJobs(lab, drafts, flags)
    const [{ id, seed }] = jobs
    const parts = finishedVetting(lab, id)
    printResult(
      flags,
      () => ({ id, ids: jobs.map((job) => job.id), seed, ...vettingFields(parts) }),
      () => vettingText(parts, shown),
    )
  }),
)
