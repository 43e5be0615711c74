<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import { useSessionStorage } from '@vueuse/core'
import { computed, ref, watchEffect } from 'vue'
import { differingColumns, jobColumns } from '@shared/present/comparing/compared-tables'
import { JOB_COLUMNS } from '@shared/present/jobs'
import DataTable from '../../components/DataTable.vue'
import EmptyState from '../../components/EmptyState.vue'
import ExportButton from '../../components/export/ExportButton.vue'
import FactList from '../../components/FactList.vue'
import ListNotices from '../../components/ListNotices.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import PanelCard from '../../components/PanelCard.vue'
import TermText from '../../components/TermText.vue'
import { invoke, on } from '../../ipc'
import { useQuery } from '../../requests'
import { useNavigation } from '../../stores/navigation'
import CompareCharts from './CompareCharts.vue'
import CompareTable from './CompareTable.vue'
import RunPicker from './RunPicker.vue'
import WordByWord from './WordByWord.vue'

/** The first id is the baseline. Without any, the screen shows the last comparison. */
const props = defineProps<{ ids?: number[] }>()
const navigation = useNavigation()

const last = useSessionStorage<number[]>('compare.ids', [])
const shown = computed(() => props.ids ?? last.value)
watchEffect(() => props.ids && (last.value = props.ids))

const found = useQuery(() =>
  shown.value.length > 0 ? invoke('compare.runs', { ids: shown.value }) : undefined,
)
on('history.changed', found.reload)

const picking = ref(false)
function show(ids: number[]): void {
  picking.value = false
  navigation.amend({ ids })
}
const without = (id: number): number[] => shown.value.filter((each) => each !== id)

const rivals = computed(
  () =>
    found.value?.runs.filter(({ against }) => !found.value?.byWins && typeof against?.better === 'number') ??
    [],
)
</script>

<template>
  <div class="screen">
    <PageHeader title="Compare">
      <template v-if="shown.length > 0 && found.value" #default>{{ found.value.title }}</template>
      <template v-if="shown.length > 0" #actions>
        <button class="button" @click="picking = true"><ListChecks />Choose runs</button>
        <ExportButton v-if="found.value" :ids="shown" />
      </template>
    </PageHeader>
    <EmptyState v-if="shown.length === 0" title="Which is better?" word="which">
      Choose two runs or twenty. You get a verdict, and the words that each of them wins and loses.
      <template #actions>
        <button class="button primary" @click="picking = true">Choose runs</button>
        <button class="button" @click="navigation.start('experiment')">Start an experiment</button>
      </template>
    </EmptyState>
    <NoticeBox v-else-if="found.failure" kind="error">{{ found.failure.message }}</NoticeBox>
    <template v-else-if="found.value">
      <ListNotices :jobs="found.value.runs.map(({ job }) => job)" />
      <p class="verdict"><TermText :text="found.value.verdict" /></p>
      <NoticeBox v-if="found.value.warnings.length > 0" kind="warning">{{
        found.value.warnings.join(' ')
      }}</NoticeBox>
      <CompareTable
        :comparison="found.value"
        @pin="show([$event, ...without($event)])"
        @drop="show(without($event))"
      />
      <CompareCharts :comparison="found.value" />
      <WordByWord v-if="rivals.length > 0" :baseline="found.value.runs[0]" :rivals="rivals" />
      <PanelCard
        title="Settings that differ"
        :note="found.value.differing.length === 0 ? 'None: these runs were set up alike.' : undefined"
      >
        <DataTable
          v-if="found.value.differing.length > 0"
          label="Settings that differ"
          wraps
          :rows="found.value.runs"
          :columns="[...jobColumns(JOB_COLUMNS.id), ...differingColumns(found.value)]"
        />
        <details class="small">
          <summary>What they have in common</summary>
          <FactList class="common" :facts="found.value.common" />
        </details>
      </PanelCard>
    </template>
    <RunPicker v-if="picking" :ids="found.value ? shown : []" @choose="show" @close="picking = false" />
  </div>
</template>

<style scoped>
.common {
  margin-top: var(--space-2);
}
</style>
