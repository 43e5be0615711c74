import { parseClue } from '@shared/game/pattern'
import { gameOf } from '@shared/game/variants'
import * as optimal from '@shared/present/optimal'
import { formatOfPath } from '../../engine/trees/files'
import { draftSearch } from '../../lab/optimal/searches'
import { exportTree } from '../../lab/optimal/trees'
import { defineCommand, withLab } from '../command'
import { readSearch, SEARCHED_GAME, type SearchFlags } from '../flags/search'
import { addSetupFlags } from '../flags/setup'
import { jobDocument } from '../job-document'
import { runJobs } from '../jobs'
import { printResult, tell } from '../output'
import { resultText } from '../terminal/presentation'
import { dim } from '../terminal/style'

interface Flags extends SearchFlags {
  tree?: string
}

const BRANCHES_SHOWN = 8

export const command = addSetupFlags(
  defineCommand(
    'optimal',
    'Search for the best play, from the start or after clues.',
    'optimal --opener salet --tree salet.tree',
    'optimal --width 10',
    'optimal --opener parse,clint',
    'optimal --goal wins --limit 3 --opener trace',
    'optimal salet:bbbbb --rules hard',
  ),
  SEARCHED_GAME,
  ['strategy', 'seed'],
)
  .argument('[clues...]', 'guesses already played, with their colours, as in salet:bybbg')
  .option('--goal <goal>', 'mean (default); worst, the smallest sure limit; any sure win; or the most wins')
  .option('--weighted', 'count each answer by its weight')
  .option('--width <n>', 'only n guesses per position, for a quick upper bound')
  .option('--count', 'against an adversary, count the shortest wins')
  .option('--tree <file>', 'write the tree as .tree or .csv')
  .action((clues: string[], flags: Flags) =>
    withLab(flags, async (lab) => {
      // Two workers have something to do in even the shortest search, and take a while to start.
      lab.workers.warm(Math.min(2, lab.workers.count))
      const file =
        flags.tree === undefined ? undefined : { path: flags.tree, format: formatOfPath(flags.tree) }
      const input = await readSearch(lab, clues.map(parseClue), flags)
      if (gameOf(input).search === 'shortest')
        return (await import('../shortest')).printShortest(lab, input, flags)
      const draft = await draftSearch(lab, input)
      const [job] = await runJobs(lab, [draft], flags)
      if (file && job.figures.total === undefined) tell(`There is no tree, so ${file.path} was not written.`)
      else if (file) {
        await exportTree(lab, job.id, file.path, file.format).catch((error: Error) => {
          error.message += ` The search is saved: guesswork tree ${job.id} --out FILE`
          throw error
        })
      }
      const result = lab.store.jobs.finished(job.id, 'optimal')
      const next = result.outcome.tree
        ? dim(` To browse its tree: guesswork tree ${job.id}`)
        : dim(' For the smallest limit that works, add --goal worst.')
      printResult(
        flags,
        () => ({ ...jobDocument(job), ...optimal.fields(result) }),
        () => resultText(job, optimal.present(result), BRANCHES_SHOWN) + next,
      )
    }),
  )
