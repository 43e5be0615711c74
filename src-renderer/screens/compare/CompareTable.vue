<script setup lang="ts">
import { Pin, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { ComparedRun, Comparison } from '@shared/present/comparing/compared'
import { comparedColumns, standingOf } from '@shared/present/comparing/compared-tables'
import type { Column } from '@shared/present/table'
import { jobTitle } from '@shared/present/names'
import DataTable from '../../components/DataTable.vue'
import PanelCard from '../../components/PanelCard.vue'
import { sortRows, type Sort } from '../../components/sort'
import { useNavigation } from '../../stores/navigation'

const props = defineProps<{ comparison: Comparison }>()
defineEmits<{ pin: [id: number]; drop: [id: number] }>()
const navigation = useNavigation()

const sizesDiffer = computed(
  () => new Set(props.comparison.runs.map(({ job }) => job.dictionary.answers)).size > 1,
)
const columns = computed((): Column<ComparedRun>[] => [
  ...(props.comparison.byWins
    ? []
    : [{ key: 'pin', title: 'Baseline', width: '42px', sortable: false } as const]),
  ...comparedColumns(props.comparison).filter(({ key }) => key !== 'answers' || sizesDiffer.value),
  { key: 'drop', title: 'Remove', width: '42px', sortable: false },
])

const sort = ref<Sort>()
/** The baseline stays on top, however the rest are sorted. */
const rows = computed(() => {
  const [baseline, ...others] = props.comparison.runs
  const column = columns.value.find(({ key }) => key === sort.value?.key)
  if (column && props.comparison.byWins)
    return sortRows(props.comparison.runs, column, sort.value!.descending)
  return [baseline, ...(column ? sortRows(others, column, sort.value!.descending) : others)]
})
</script>

<template>
  <PanelCard
    :title="comparison.byWins ? 'Games won at each limit' : 'Against the baseline'"
    :note="comparison.byWins ? undefined : 'Fewer guesses are better. Pin a run to make it the baseline.'"
  >
    <DataTable
      v-model:sort="sort"
      label="Runs"
      :rows="rows"
      :columns="columns"
      :height="720"
      presorted
      wraps
      :is-current="({ against }) => !against && !comparison.byWins"
      @pick="navigation.openJob($event.job)"
    >
      <template #head-pin><span class="unseen">Baseline</span></template>
      <template #head-drop><span class="unseen">Remove</span></template>
      <template #pin="{ row }">
        <button
          class="button quiet small icon"
          :aria-pressed="!row.against"
          :aria-label="`Pin ${row.label} as the baseline`"
          @click="$emit('pin', row.job.id)"
        >
          <Pin :fill="row.against ? 'none' : 'currentColor'" />
        </button>
      </template>
      <template #label="{ row }"
        ><bdi :title="`Run ${row.job.id}: ${jobTitle(row.job)}`">{{ row.label }}</bdi></template
      >
      <template #standing="{ row }">
        <span class="badge" :class="standingOf(row).tone">{{ standingOf(row).text }}</span>
      </template>
      <template #drop="{ row }">
        <button
          class="button quiet small icon"
          :disabled="rows.length < 3"
          :aria-label="`Leave out ${row.label}`"
          @click="$emit('drop', row.job.id)"
        >
          <X />
        </button>
      </template>
    </DataTable>
  </PanelCard>
</template>

<style scoped>
.button.icon {
  display: flex;
}
</style>
