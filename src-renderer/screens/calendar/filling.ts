import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Merge } from '@shared/calendar/day'
import type { CalendarOptions } from '@shared/input/calendar'
import type { UserFile } from '@shared/input/user-file'
import { invoke, on } from '../../ipc'
import { useAction, useQuery } from '../../requests'
import { useDictionaryList } from '../../stores/dictionary-list'
import { useMessages } from '../../stores/messages'

/** What the calendar holds, and the import or download in hand, which goes on when its screen is left. */
export const useFilling = defineStore('calendar', () => {
  const extent = useQuery(() => invoke('calendar.get'))
  on('history.changed', extent.reload)

  /** The file in hand, with the user's answers to what it left open. */
  const file = shallowRef<{ file: UserFile; options: CalendarOptions }>()
  const merge = shallowRef<Merge>()
  const downloading = ref(false)

  const fill = useAction(async (ask: () => Promise<Merge | undefined>) => {
    merge.value = undefined
    merge.value = await ask()
    extent.reload()
    useDictionaryList().reload()
  })

  const add = (given: UserFile, options: CalendarOptions = {}): Promise<Merge> =>
    invoke('calendar.add', (file.value = { file: given, options }))

  const drop = (given: UserFile): Promise<void> => fill.run(() => add(given))

  const choose = (): Promise<void> =>
    fill.run(async () => {
      const given = await invoke('calendar.chooseFile')
      return given && add(given)
    })

  const settle = (answer: CalendarOptions): Promise<void> =>
    fill.run(() => add(file.value!.file, { ...file.value!.options, ...answer }))

  const download = (latest: boolean): Promise<void> =>
    fill.run(() => {
      downloading.value = true
      return invoke('calendar.fetch', { latest }).finally(() => (downloading.value = false))
    })

  async function clear(): Promise<void> {
    const question = {
      title: 'Remove every day?',
      text: 'Saved runs and your games stay. You can import or download the days again.',
      yes: 'Remove',
    }
    if (await useMessages().confirm(question))
      await fill.run(() => invoke('calendar.clear').then(() => undefined))
  }

  return { extent, fill, merge, downloading, drop, choose, settle, download, clear }
})
