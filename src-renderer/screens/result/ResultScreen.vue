<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { computed } from 'vue'
import { limitSweeps } from '@shared/compare/limits'
import { SWEEPABLE, sweptSettings } from '@shared/compare/swept'
import { isFinishedRun } from '@shared/jobs/job'
import { aboutRuns } from '@shared/present/about'
import { plural } from '@shared/basics/format'
import { experimentTable } from '@shared/present/jobs'
import { experimentTitle, shortLabels } from '@shared/present/names'
import { answerOf, questionAnswered, sectionsOfAnswer } from '@shared/present/comparing/questions'
import { settingLabel } from '@shared/present/settings'
import { runVerdict } from '@shared/present/verdict'
import type { Bar } from '@shared/jobs/histogram'
import HistogramChart from '../../charts/HistogramChart.vue'
import SweepChart from '../../charts/SweepChart.vue'
import DataTable from '../../components/DataTable.vue'
import ExportButton from '../../components/export/ExportButton.vue'
import JobProgress from '../../components/JobProgress.vue'
import ListNotices from '../../components/ListNotices.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import OriginalButton from '../../components/OriginalButton.vue'
import PageHeader from '../../components/PageHeader.vue'
import PanelCard from '../../components/PanelCard.vue'
import RaiseLimit from '../../components/RaiseLimit.vue'
import TermText from '../../components/TermText.vue'
import { invoke, resultOf } from '../../ipc'
import { useQuery } from '../../requests'
import { useJobs, useLiveJobs } from '../../stores/jobs'
import { useNavigation } from '../../stores/navigation'
import BestByList from './BestByList.vue'
import HardestWords from './HardestWords.vue'

/** `id` is any run of the experiment. */
const props = defineProps<{ id: number }>()
const navigation = useNavigation()
const work = useJobs()

/** More histograms than this cannot be told apart. */
const MOST_HISTOGRAMS = 12

const found = useLiveJobs(() => invoke('experiment.jobs', { id: props.id }))
const jobs = computed(() => found.value ?? [])
const ids = computed(() => jobs.value.map(({ id }) => id))
const done = computed(() => jobs.value.length > 0 && jobs.value.every(({ state }) => state === 'done'))
/** A few runs are best told apart by their histograms, and more by their means. */
const sweepLeads = computed(() => jobs.value.length > 3 || limitSweeps(jobs.value) !== undefined)
const labels = computed(() => shortLabels(jobs.value))
const asked = computed(() => questionAnswered(jobs.value))
const title = computed(() => (jobs.value.length > 0 ? experimentTitle(jobs.value) : 'Result'))
const about = computed(() => aboutRuns(jobs.value, title.value))

const runs = useQuery(() =>
  done.value && asked.value ? Promise.all(jobs.value.map(({ id }) => resultOf('run', id))) : undefined,
)
const finished = computed(() => (done.value ? jobs.value.filter(isFinishedRun) : []))
/** Compare's own, so that the two screens cannot disagree. */
const compared = useQuery(() =>
  finished.value.length > 1 && !asked.value
    ? invoke('compare.runs', { ids: finished.value.map(({ id }) => id) })
    : undefined,
)
const verdict = computed(() => {
  if (!done.value) return undefined
  if (asked.value) return runs.value && answerOf(runs.value)
  return finished.value.length === 1 ? runVerdict(finished.value[0]) : compared.value?.verdict
})
const failure = computed(() => found.failure ?? runs.failure ?? compared.failure)

const inCommon = computed(() => {
  const [first] = jobs.value
  const swept = sweptSettings(jobs.value)
  const shared = SWEEPABLE.filter(
    (setting) => !swept.includes(setting) && (setting !== 'opener' || first.opener.length > 0),
  )
  return [plural(jobs.value.length, 'run'), ...new Set(shared.map((setting) => settingLabel(first, setting)))]
})

const histograms = computed(() =>
  jobs.value.map(({ id, figures, limit }, i) => ({
    label: labels.value[i],
    histogram: figures.histogram ?? work.progressOf(id)?.histogram ?? {},
    byWeight: figures.byWeight,
    limit,
  })),
)

const table = computed(() => experimentTable(jobs.value))

const showBar = (bar: Bar, series: number): void => navigation.go('run', { id: jobs.value[series].id, bar })
</script>

<template>
  <div class="screen">
    <PageHeader :title="title">
      <template v-if="jobs.length > 0">{{ inCommon.join(' · ') }}</template>
      <template v-if="done" #actions>
        <button v-if="ids.length > 1" class="button" @click="navigation.go('compare', { ids })">
          <Scale />Compare
        </button>
        <ExportButton :ids="ids" />
      </template>
    </PageHeader>
    <NoticeBox v-if="failure" kind="error">{{ failure.message }}</NoticeBox>
    <template v-if="jobs.length > 0">
      <JobProgress :job="jobs" />
      <ListNotices :jobs="jobs" />
      <p v-if="verdict" class="verdict"><TermText :text="verdict" /></p>
      <RaiseLimit v-if="done" :jobs="jobs" />
      <p v-if="verdict && asked?.asksOpener">
        <button class="link" @click="navigation.go('openers')">Rank every opener</button>
      </p>
      <OriginalButton v-if="done" :jobs="jobs" />
      <PanelCard
        v-for="section in sectionsOfAnswer(runs.value ?? [])"
        :key="section.title"
        :title="section.title"
        :note="section.note"
      >
        <DataTable
          :label="section.title"
          :rows="section.table!.rows"
          :columns="section.table!.columns"
          wraps
        />
      </PanelCard>
      <BestByList :runs="finished" />
      <HardestWords v-if="runs.value?.length === 1" :run="runs.value[0]" />
      <SweepChart v-if="sweepLeads" :jobs="jobs" :about="about" />
      <HistogramChart
        v-if="jobs.length <= MOST_HISTOGRAMS"
        hint="Click a bar or a point for its words."
        :about="about"
        :series="histograms"
        @pick="showBar"
      />
      <SweepChart v-if="!sweepLeads" :jobs="jobs" :about="about" />
      <PanelCard title="Runs" note="Open one to see its words and its games.">
        <DataTable
          label="Runs"
          :rows="table.rows"
          :columns="table.columns"
          wraps
          @pick="navigation.openJob"
        />
      </PanelCard>
    </template>
  </div>
</template>
