import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { InputError } from '@shared/input-error'
import type { Job } from '@shared/job'
import type { SearchOutcome, SearchSetup, TreeJob } from '@shared/optimal'
import type { RunOutcome, RunSetup } from '@shared/run'
import type { Tree, TreeFile, TreeFormat } from '@shared/tree'
import { printTreeFile } from '../../engine/trees/files'
import type { Lab } from '../lab'
import { writeWhole } from '../write-whole'
import { plan } from './plan'

const LARGEST_FILE = 64 * 2 ** 20
const LISTED = 200

/** Only a run of `optimal` or of a tree has one. */
export function treeOfRun({ store }: Lab, id: number, setup: RunSetup): Tree | undefined {
  return setup.strategy.startsWith('optimal') ? store.jobs.outcome<RunOutcome>(id)?.tree : setup.tree
}

/** An unfinished search gives the best that its saved chunks hold. */
export function getTreeJob(lab: Lab, id: number): TreeJob {
  const { jobs, dictionaries } = lab.store
  const job = jobs.get(id)
  if (job.kind !== 'optimal')
    return { job, clues: [], tree: job.kind === 'run' ? treeOfRun(lab, id, jobs.setup(id)) : undefined }
  const setup = jobs.setup<SearchSetup>(id)
  const about = { job, setup, clues: setup.clues }
  if (job.state === 'done') return { ...about, ...jobs.outcome<SearchOutcome>(id) }
  const soFar = plan(setup, dictionaries.get(job.dictionary.hash))
  for (const { key, result } of jobs.chunks(id)) soFar.absorb(key, result)
  return { ...about, ...soFar.standing() }
}

export function requireTree(lab: Lab, id: number): TreeJob & { tree: Tree } {
  const { tree, ...rest } = getTreeJob(lab, id)
  if (tree) return { tree, ...rest }
  throw new InputError(
    `Run ${id}, "${rest.job.name}", has no tree. Choose a search that found one, or a run of optimal or of a tree.`,
  )
}

export const treeJobs = ({ store }: Lab): Job[] =>
  store.jobs.select(
    `(kind = 'optimal' OR kind = 'run' AND (strategy GLOB 'tree*' OR strategy GLOB 'optimal*'))
     ORDER BY id DESC LIMIT ${LISTED}`,
  )

export function treeText(lab: Lab, id: number, format: TreeFormat): string {
  const { tree, clues } = requireTree(lab, id)
  return printTreeFile(tree, format, clues)
}

export const exportTree = async (lab: Lab, id: number, path: string, format: TreeFormat): Promise<void> =>
  writeWhole(path, treeText(lab, id, format))

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
}

export async function openTreeFile(path: string): Promise<TreeFile> {
  const refuse = ({ code = '', message }: NodeJS.ErrnoException): never => {
    throw new InputError(
      `${path} cannot be read: ${UNREADABLE[code] ?? message}. Choose a tree file.`,
      'tree',
    )
  }
  if ((await stat(path).catch(refuse)).size > LARGEST_FILE)
    throw new InputError(`${path} is over 64 MB, which no tree file is. Choose another file.`, 'tree')
  const bytes = await readFile(path).catch(refuse)
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8'
  return { name: basename(path), text: bytes.toString(encoding) }
}
