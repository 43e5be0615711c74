import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { InputError } from '@shared/input-error'
import type { Job } from '@shared/job'
import type { SearchOutcome, SearchSetup, TreeJob } from '@shared/optimal'
import type { RunOutcome, RunSetup } from '@shared/run'
import type { Tree, TreeFile, TreeFormat } from '@shared/tree'
import { printTreeFile } from '../../engine/trees/files'
import type { Lab } from '../lab'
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

function fileError(verb: 'read' | 'written', path: string, error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException
  const missing = verb === 'read' ? 'there is no such file' : 'there is no such folder'
  const reasons: Record<string, string> = {
    ENOENT: missing,
    EISDIR: 'it is a folder',
    ENOSPC: 'the disk is full',
  }
  const reason = reasons[code ?? ''] ?? `the system refused (${code})`
  return new InputError(`${path} cannot be ${verb}: ${reason}. Choose another path.`, 'tree')
}

export async function exportTree(lab: Lab, id: number, path: string, format: TreeFormat): Promise<void> {
  const text = treeText(lab, id, format)
  const temporary = `${path}.${process.pid}.tmp`
  try {
    await writeFile(temporary, text)
    await rename(temporary, path)
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined)
    throw fileError('written', path, error)
  }
}

export async function openTreeFile(path: string): Promise<TreeFile> {
  const refuse = (error: unknown): never => {
    throw fileError('read', path, error)
  }
  if ((await stat(path).catch(refuse)).size > LARGEST_FILE)
    throw new InputError(`${path} is over 64 MB, which no tree file is. Choose another file.`, 'tree')
  const bytes = await readFile(path).catch(refuse)
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8'
  return { name: basename(path), text: bytes.toString(encoding) }
}
