import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, watch } from 'vue'
import type { HistoryQueryInput } from '@shared/jobs/history'
import type { Job } from '@shared/jobs/job'
import { plural } from '@shared/basics/format'
import { jobTitle } from '@shared/present/names'
import type { Sort } from '../../components/sort'
import { invoke, on } from '../../ipc'
import { useMessages } from '../../stores/messages'
import { USUAL_COLUMNS } from './columns'

/** An empty value lets everything through. */
const NO_FILTERS = {
  search: '',
  kind: '',
  state: '',
  strategy: '',
  dictionary: '',
  rules: '',
  length: '',
  since: '',
  until: '',
}
export type Filter = Exclude<keyof typeof NO_FILTERS, 'search' | 'since' | 'until'>

/** How the user is looking at the history. The filters, order and columns survive a restart. */
export const useHistory = defineStore('history', () => {
  const filters = useLocalStorage('history.filters', { ...NO_FILTERS }, { mergeDefaults: true })
  const sort = useLocalStorage<Sort>('history.sort', { key: 'id', descending: true })
  const columns = useLocalStorage('history.columns', [...USUAL_COLUMNS])
  const deleted = ref(false)
  const page = ref(1)
  /** Ticks last through paging and filtering, so that runs from anywhere can be compared. Only those in sight are deleted. */
  const ticked = shallowReactive(new Map<number, Job>())

  const filtered = computed(() => Object.values(filters.value).some(Boolean))
  const query = computed(() => {
    const given = Object.entries(filters.value).filter(([, value]) => value !== '')
    const { key, descending } = sort.value
    return {
      ...Object.fromEntries(given),
      deleted: deleted.value,
      sort: key,
      descending,
      page: page.value,
    } as HistoryQueryInput
  })
  const tickedIds = computed(() => [...ticked.keys()].sort((a, b) => a - b))

  watch([filters, sort, deleted], () => (page.value = 1), { deep: true })
  watch(deleted, () => ticked.clear())
  on('job.changed', (job) => ticked.has(job.id) && ticked.set(job.id, job))

  function tick(jobs: readonly Job[], wanted: boolean): void {
    for (const job of jobs) {
      if (wanted) ticked.set(job.id, job)
      else ticked.delete(job.id)
    }
  }

  const clearFilters = (): void => void (filters.value = { ...NO_FILTERS })

  async function restore(ids: number[]): Promise<void> {
    tick(await invoke('history.restore', { ids }), false)
    useMessages().tell(`Restored ${plural(ids.length, 'run')}`)
  }

  async function remove(ids: number[]): Promise<void> {
    const jobs = await invoke('history.delete', { ids })
    tick(jobs, false)
    const what = jobs.length === 1 ? `“${jobTitle(jobs[0])}”` : plural(jobs.length, 'run')
    useMessages().tell(`Deleted ${what}`, { label: 'Undo', run: () => restore(ids) })
  }

  return {
    filters,
    sort,
    columns,
    deleted,
    page,
    ticked,
    filtered,
    query,
    tickedIds,
    tick,
    clearFilters,
    remove,
    restore,
  }
})
