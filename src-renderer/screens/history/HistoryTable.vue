<script setup lang="ts">
import { Ellipsis, Pencil, StickyNote } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import { isLive, type Job } from '@shared/jobs/job'
import {
  captionOf,
  historyColumns,
  isInOrderOfStarting,
  underHeadings,
  type HistoryLine,
} from '@shared/present/history'
import { jobTitle } from '@shared/present/names'
import type { Column } from '@shared/present/table'
import { sum } from '@shared/statistics/intervals'
import DataTable from '../../components/DataTable.vue'
import { invoke } from '../../ipc'
import { useJobs } from '../../stores/jobs'
import { useNavigation } from '../../stores/navigation'
import { ALWAYS_SHOWN, COLUMNS } from './columns'
import { useHistory } from './store'

const props = defineProps<{ jobs: Job[] }>()
defineEmits<{ details: [job: Job]; retitle: [job: Job] }>()
const history = useHistory()
const navigation = useNavigation()
const work = useJobs()
const { height } = useWindowSize()

/** The height of all else on the screen, and the least that a name is given before the table scrolls sideways. */
const AROUND = 365
const NAME_WIDTH = 190

const columns = computed((): Column<HistoryLine>[] => [
  { key: 'tick', title: 'Tick', width: '34px', sortable: false },
  ...historyColumns(COLUMNS.filter(({ key }) => ALWAYS_SHOWN.includes(key) || history.columns.includes(key))),
  ...(history.deleted ? [] : [{ key: 'more', title: 'More', width: '44px', sortable: false } as const]),
])
const leastWidth = computed(() =>
  sum(columns.value.map(({ width }) => (width ? parseInt(width) : NAME_WIDTH))),
)

const lines = computed((): HistoryLine[] =>
  isInOrderOfStarting(history.sort.key) ? underHeadings(props.jobs) : props.jobs.map((job) => ({ job })),
)
const jobsOn = ({ job, heading }: HistoryLine): Job[] => heading?.jobs ?? [job]

const allTicked = (jobs: Job[]): boolean => jobs.length > 0 && jobs.every(({ id }) => history.ticked.has(id))
const tickBox = (jobs: Job[]): { checked: boolean; indeterminate: boolean } => ({
  checked: allTicked(jobs),
  indeterminate: !allTicked(jobs) && jobs.some(({ id }) => history.ticked.has(id)),
})
const toggle = (jobs: Job[]): void => history.tick(jobs, !allTicked(jobs))

function open(line: HistoryLine): void {
  if (history.deleted) toggle(jobsOn(line))
  else if (line.heading && line.job.kind === 'run') navigation.go('result', { id: line.job.id })
  else navigation.openJob(line.job)
}

const isOurs = (job: Job): boolean => work.active.some(({ id }) => id === job.id)
const standing = (job: Job): string =>
  job.state === 'running' && isOurs(job) ? `running, ${Math.floor(100 * work.fractionDone(job))}%` : job.state
</script>

<template>
  <DataTable
    v-model:sort="history.sort"
    class="history"
    :style="{ '--least-width': `${leastWidth}px` }"
    label="History"
    :rows="lines"
    :columns="columns"
    :height="Math.max(240, height - AROUND)"
    presorted
    wraps
    :is-current="(line) => allTicked(jobsOn(line))"
    :empty="
      history.filtered ? 'No run matches. Clear the filters to see more.' : 'There are no deleted runs.'
    "
    @pick="open"
  >
    <template #head-tick>
      <label class="tick">
        <input
          type="checkbox"
          aria-label="Tick all on this page"
          v-bind="tickBox(jobs)"
          @change="toggle(jobs)"
        />
      </label>
    </template>
    <template #tick="{ row }">
      <label class="tick">
        <input
          type="checkbox"
          :aria-label="row.heading ? `Tick the runs of ${row.heading.title}` : `Tick run ${row.job.id}`"
          v-bind="tickBox(jobsOn(row))"
          @change="toggle(jobsOn(row))"
        />
      </label>
    </template>
    <template #name="{ row, row: { job } }">
      <bdi v-if="row.heading" class="name heading">{{ row.heading.title }}</bdi>
      <span
        v-else
        class="name"
        :class="{ within: row.within }"
        :title="[jobTitle(job), job.headline, job.notes].filter(Boolean).join('\n')"
      >
        <span>
          <bdi>{{ captionOf(row).text }}</bdi>
          <bdi class="note muted">{{ captionOf(row).note }}</bdi>
        </span>
        <StickyNote v-if="job.notes" class="muted" role="img" aria-hidden="false" aria-label="Has notes" />
      </span>
    </template>
    <template #mean="{ row, row: { job }, column }">
      <span
        v-if="job.state !== 'done' && !row.heading"
        class="badge"
        :class="{ good: isLive(job), bad: job.state === 'failed' }"
      >
        {{ standing(job) }}
      </span>
      <template v-else>{{ column.text!(row) }}</template>
    </template>
    <template #losses="{ row, row: { job }, column }">
      <template v-if="job.state === 'done' || row.heading || history.deleted">{{
        column.text!(row)
      }}</template>
      <button v-else-if="!isLive(job)" class="link" @click="invoke('job.resume', { id: job.id })">
        Resume
      </button>
      <button v-else-if="isOurs(job)" class="link" @click="work.cancel([job])">Stop</button>
      <span v-else class="muted">elsewhere</span>
    </template>
    <template #head-more><span class="unseen">More</span></template>
    <template #more="{ row: { job, heading } }">
      <button
        v-if="heading"
        class="button quiet small icon more"
        title="Name the experiment"
        :aria-label="`Name the experiment ${heading.title}`"
        @click="$emit('retitle', job)"
      >
        <Pencil />
      </button>
      <button
        v-else
        class="button quiet small icon more"
        :aria-label="`More about run ${job.id}`"
        @click="$emit('details', job)"
      >
        <Ellipsis />
      </button>
    </template>
  </DataTable>
</template>

<style scoped>
.history :deep(table) {
  min-width: var(--least-width);
}

.tick,
.name {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  height: 100%;
}

.note {
  display: block;
  font-size: var(--text-xs);
}

.heading {
  font-weight: 600;
}

.history :deep(tr:has(.heading):not([aria-current])) {
  background: var(--well);
}

.within {
  padding-inline-start: var(--space-3);
  border-inline-start: 2px solid var(--line-strong);
}

.more {
  display: flex;
}
</style>
