import { readFileSync } from 'node:fs'
import type { WordList } from '@shared/dictionary'
import type { ImportOptions } from '@shared/import-options'
import type { Task } from '../task'

export const dictionaryTasks = {
  async readFile({ path, options }: { path: string; options: ImportOptions }): Promise<WordList> {
    const { readList } = await import('../../words/read-list')
    return (await readList({ name: path, bytes: readFileSync(path) }, options)).list
  },
} satisfies Record<string, Task>
