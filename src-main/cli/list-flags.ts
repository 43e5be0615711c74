import type { Command } from 'commander'
import type { ImportOptions } from '@shared/import-options'
import type { Lab } from '../lab/lab'

export type ImportFlags = ImportOptions

export function addImportFlags(command: Command): Command {
  return command
}

/** Makes a LIST usable as a list's name: a dictionary's id is one already, and a file is read. */
export async function openList(lab: Lab, list: string, flags: ImportFlags): Promise<string> {
  if (!lab.lists.has(list)) await lab.lists.attach(list, flags)
  return list
}
