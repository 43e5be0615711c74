import { homedir } from 'node:os'
import type { WordFile } from '@shared/import-options'
import type { Handlers } from '@shared/ipc/channel'
import type { DICTIONARY_CHANNELS } from '@shared/ipc/dictionaries'
import { listFacts, listOverlap } from '../../lab/lists/facts'
import {
  addDictionary,
  catalogueList,
  fetchDictionary,
  previewImport,
  readWordFile,
  removeDictionary,
} from '../../lab/lists/importing'
import type { Desk } from '../desk'

const PREVIEW = 'preview'

/** A typed path as the dialog's starting place. Even to look at a network share would reach out to its host. */
function startingPlace(typed = ''): string | undefined {
  const path = typed
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^~(?=[\\/]|$)/, () => homedir())
  return path && !/^[\\/]{2}/.test(path) ? path : undefined
}

export function dictionaryHandlers({ lab, dialogs }: Desk): Handlers<typeof DICTIONARY_CHANNELS> {
  const underWay = new Map<string, AbortController>()
  const cancel = (key: string): void => underWay.get(key)?.abort()

  /** Work that gives way to a cancel, or to later work under its key, and then has no result. */
  async function cancellable<Result>(
    key: string,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    cancel(key)
    const controller = new AbortController()
    underWay.set(key, controller)
    try {
      return await work(controller.signal)
    } catch (error) {
      if (controller.signal.aborted) return undefined
      throw error
    } finally {
      if (underWay.get(key) === controller) underWay.delete(key)
    }
  }

  async function chooseFile({ near }: { near?: string }): Promise<WordFile | undefined> {
    const path = await dialogs.open({
      title: 'Choose a word list',
      filters: [],
      startAt: startingPlace(near),
    })
    return path === undefined ? undefined : readWordFile(path)
  }

  return {
    'dictionaries.chooseFile': chooseFile,
    'dictionaries.preview': (input) => cancellable(PREVIEW, (signal) => previewImport(lab, input, signal)),
    'dictionaries.cancelPreview': () => cancel(PREVIEW),
    'dictionaries.add': async (input) => (await addDictionary(lab, input)).entry,
    'dictionaries.fetch': ({ id }) =>
      cancellable(id, (signal) => fetchDictionary(lab, catalogueList(id), signal)),
    'dictionaries.cancelFetch': ({ id }) => cancel(id),
    'dictionaries.remove': ({ id }) => removeDictionary(lab, id),
    'dictionaries.words': ({ list, length }) => listFacts(lab, list, length),
    'dictionaries.overlap': ({ lists, length }) => listOverlap(lab, lists, length),
  }
}
