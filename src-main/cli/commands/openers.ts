import { InputError, optionalChoice } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { OPENER_ORDERS, rankOpeners, usualOrder, type OwnOpener } from '@shared/compare/openers'
import type { Finished } from '@shared/jobs/kinds'
import { ownOpenerVerdict } from '@shared/present/opener-verdicts'
import { fields, presentRanking } from '@shared/present/openers'
import type { Lab } from '../../lab/lab'
import { checkOpener, draftOpeners, namesList } from '../../lab/openers/openers'
import { admit } from '../../lab/lists/unlisted'
import { readOpener } from '../../lab/settings/resolve'
import { defineCommand, withLab } from '../command'
import { openList } from '../flags/list'
import {
  addSetupFlags,
  STUDIED_GAME,
  collect,
  readSettings,
  splitWords,
  type SetupFlags,
} from '../flags/setup'
import { readSavedRun, readShown, showOption } from '../flags/study'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { paragraphs, resultText } from '../terminal/presentation'
import { wrap } from '../terminal/table'

interface Flags extends SetupFlags {
  among?: string
  sort?: string
  best?: string
  winsBy?: string
  words?: string
  familiar?: boolean
  first?: string
  shortlist?: string
  samples?: string
  run?: string
  show?: string
}

const readBest = ({ best }: Flags): number | undefined => optionalNumber('--best', best, BOUNDS.best)

async function rank(lab: Lab, flags: Flags, own: string[][]): Promise<number> {
  const saved = readSavedRun(flags, ['among', 'samples', 'winsBy', 'words', 'familiar', 'first', 'shortlist'])
  if (saved !== undefined) return saved
  const { among = 'answers' } = flags
  const words = optionalNumber('--words', flags.words, { min: 1, max: 3 })
  if (words === 1 && flags.first !== undefined)
    throw new InputError('--first ranks pairs. Leave out --words 1, or --first.')
  const draft = await draftOpeners(lab, {
    ...(await readSettings(lab, flags)),
    among: namesList(among) ? await openList(lab, among, flags) : among,
    samples: optionalNumber('--samples', flags.samples, BOUNDS.samples),
    best: readBest(flags),
    winsBy: optionalNumber('--wins-by', flags.winsBy, BOUNDS.limit),
    pairs: words === 2 || undefined,
    triples: words === 3 || undefined,
    familiar: flags.familiar,
    first: flags.first,
    shortlist: optionalNumber('--shortlist', flags.shortlist, BOUNDS.shortlist),
  })
  // A mistyped word is reported before the ranking is played, not after.
  const listed = { dictionary: draft.dictionary, facts: draft.setup.dictionary }
  for (const opener of own) readOpener(opener, admit(listed, opener).dictionary)
  return (await runJobs(lab, [draft], flags))[0].id
}

/** A saved ranking can be shortened too, but a proof holds no more than it was asked for. */
function shortened(ranking: Finished<'openers'>, best?: number): Finished<'openers'> {
  const { job, setup, outcome } = ranking
  if (best === undefined) return ranking
  if (setup.proving && best > setup.best!)
    throw new InputError(`Run ${job.id} proved only the best ${setup.best}. Leave out --run to prove more.`)
  return {
    ...ranking,
    setup: { ...setup, best },
    outcome: setup.proving ? rankOpeners(outcome, 'mean').slice(0, best) : outcome,
  }
}

export const command = addSetupFlags(
  defineCommand(
    'openers',
    'Play a strategy from every opener, and rank them.',
    'openers --strategy hybrid',
    'openers --strategy optimal --best 10',
    'openers --words 2 --wins-by 3',
    'openers --words 3 --familiar',
    'openers --strategy hybrid --rules hard --sort losses --opener adieu --opener soare,clint',
  ),
  STUDIED_GAME,
  ['opener'],
)
  .option('--among <words>', 'answers, guesses or a list (default: answers)')
  .option('--best <n>', 'only the best n; far quicker under optimal, and proven')
  .option('--wins-by <k>', 'rank by the games won within k guesses')
  .option('--words <n>', '2 ranks pairs, and 3 triples (default: 1)')
  .option('--familiar', 'only words that most people know')
  .option('--first <word>', 'only pairs or triples that start so')
  .option('--shortlist <n>', 'only the most promising pairs (default: 1,000 if too many; 200 under optimal)')
  .option('--sort <order>', 'mean, losses or wins')
  .option('--opener <words>', 'also check your own opener, as a,b; repeatable', collect)
  .option('--samples <n>', "a random strategy's games per answer (default: 100)")
  .option('--run <id>', 'use a saved ranking')
  .addOption(showOption())
  .action(({ opener = [], ...flags }: Flags) =>
    withLab(flags, async (lab) => {
      const sort = optionalChoice('--sort', flags.sort === 'total' ? 'mean' : flags.sort, OPENER_ORDERS)
      const needsWins = new InputError('--sort wins needs a ranking by wins. Add --wins-by K to a new one.')
      if (sort === 'wins' && !flags.winsBy && !flags.run) throw needsWins
      const shown = readShown({ show: flags.show ?? flags.best })
      const typed = opener.map(splitWords)
      const ranking = shortened(
        lab.store.jobs.finished(await rank(lab, flags, typed), 'openers'),
        readBest(flags),
      )
      const { job, setup } = ranking
      if (sort === 'wins' && !setup.winsBy) throw needsWins
      const order = sort ?? usualOrder(setup)
      const own: OwnOpener[] = []
      for (const words of typed) own.push(await checkOpener(lab, job.id, words, flags.allowUnlisted))
      printResult(
        flags,
        () => ({ id: job.id, seed: job.seed, ...fields(ranking, order), own }),
        () =>
          paragraphs(
            resultText(job, presentRanking(ranking, order), shown),
            ...own.map((each) => wrap(ownOpenerVerdict(each, ranking))),
          ),
      )
    }),
  )
