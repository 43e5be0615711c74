<script setup lang="ts">
import { computed, ref } from 'vue'
import { isComparable } from '@shared/compare/difference'
import type { Job } from '@shared/jobs/job'
import { plural } from '@shared/basics/format'
import { JOB_COLUMNS } from '@shared/present/jobs'
import type { Column } from '@shared/present/table'
import { jobTitle } from '@shared/present/names'
import DataTable from '../../components/DataTable.vue'
import ModalDialog from '../../components/ModalDialog.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'

const props = defineProps<{ ids: readonly number[] }>()
defineEmits<{ close: []; choose: [ids: number[]] }>()

/** Older runs are found by searching. */
const NEWEST = 500

const search = ref('')
const chosen = ref([...props.ids])
const found = useQuery(() =>
  invoke('history.page', { search: search.value, state: 'done', pageSize: NEWEST }),
)
const jobs = computed(() => found.value?.jobs.filter(isComparable) ?? [])

const columns: Column<Job>[] = [
  { key: 'tick', title: 'Tick', width: '46px', sortable: false },
  JOB_COLUMNS.id,
  { ...JOB_COLUMNS.name, value: jobTitle },
  { ...JOB_COLUMNS.result, width: '40%' },
]

function toggle({ id }: Job): void {
  chosen.value = chosen.value.includes(id)
    ? chosen.value.filter((each) => each !== id)
    : [...chosen.value, id]
}
</script>

<template>
  <ModalDialog title="Choose runs to compare" wide @close="$emit('close')">
    <input
      v-model="search"
      type="search"
      maxlength="500"
      aria-label="Search"
      placeholder="Search by name, note or setting"
    />
    <DataTable
      label="Finished runs"
      :rows="jobs"
      :columns="columns"
      :height="340"
      wraps
      :is-current="({ id }) => chosen.includes(id)"
      :empty="found.failure?.message ?? 'No finished run matches.'"
      @pick="toggle"
    >
      <template #tick="{ row }">
        <input v-model="chosen" type="checkbox" :value="row.id" :aria-label="`Tick run ${row.id}`" />
      </template>
    </DataTable>
    <template #actions>
      <p class="muted small hint">The first that you tick is the baseline.</p>
      <button class="button" @click="$emit('close')">Cancel</button>
      <button class="button primary" :disabled="chosen.length < 2" @click="$emit('choose', [...chosen])">
        Compare{{ chosen.length > 1 ? ` ${plural(chosen.length, 'run')}` : '' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.hint {
  margin-inline-end: auto;
}

input[type='checkbox'] {
  display: block;
}
</style>
