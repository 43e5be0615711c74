import { fileURLToPath } from 'node:url'
import { normalizePath } from 'vite'

/** What starts most often. Each names the files that it loads before any work is done. */
const STARTS = {
  worker: ['worker/serve.ts'],
  program: ['cli/program.ts', 'cli/commands/score.ts'],
  lab: ['lab/open/open-lab.ts', 'lab/dictionaries/restore.ts', 'lab/run/experiments.ts', 'lab/run/plan.ts'],
  run: ['cli/commands/run.ts'],
}

const idOf = (file) => normalizePath(fileURLToPath(new URL(`../../src-main/${file}`, import.meta.url)))

function reached(ids, next) {
  const found = new Set(ids)
  for (const id of found) for (const other of next(id)) found.add(other)
  return found
}

function namer(context) {
  const imports = (id) => context.getModuleInfo(id)?.importedIds ?? []
  const lazyToo = (id) => [...imports(id), ...(context.getModuleInfo(id)?.dynamicallyImportedIds ?? [])]
  const starts = Object.entries(STARTS).map(([start, files]) => [start, reached(files.map(idOf), imports)])
  const inTasks = reached(STARTS.worker.map(idOf), lazyToo)
  const needs = (id, part) => [...reached([id], imports)].some((each) => each.includes(part))

  return (id) => {
    // The first thread is started before anything else is loaded.
    if (id === idOf('cli/threads.ts')) return 'threads'
    const needing = starts.flatMap(([start, ids]) => (ids.has(id) ? start : []))
    if (needing.length === 0) return null
    // A task that is loaded later must not bring the command line or the database with it, nor zod without need.
    const task =
      inTasks.has(id) &&
      !needing.includes('worker') &&
      (needs(id, '/node_modules/zod/') ? 'schemas' : 'tasks')
    return [...needing, task].filter(Boolean).join('-')
  }
}

/**
 * Left alone, the bundler gives a command a hundred small files, and finding them takes longer than running them.
 * Here the modules that the same starts need make one file.
 */
export function chunksByStart() {
  let nameOf
  const name = (id, context) => (nameOf ??= namer(context))(id)
  return { includeDependenciesRecursively: false, groups: [{ name }] }
}
