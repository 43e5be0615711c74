<script setup lang="ts">
import { RotateCw } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { isFinishedRun, isLive } from '@shared/jobs/job'
import { aboutRuns } from '@shared/present/about'
import { plural } from '@shared/basics/format'
import { runFigures } from '@shared/present/run'
import { gamePhrase, playerPhrase } from '@shared/present/settings'
import { runVerdict } from '@shared/present/verdict'
import type { Bar } from '@shared/jobs/histogram'
import { givenName, jobTitle } from '@shared/present/names'
import HistogramChart from '../../charts/HistogramChart.vue'
import ExportButton from '../../components/export/ExportButton.vue'
import FigureTiles from '../../components/FigureTiles.vue'
import JobProgress from '../../components/JobProgress.vue'
import ListNotices from '../../components/ListNotices.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import OriginalButton from '../../components/OriginalButton.vue'
import PageHeader from '../../components/PageHeader.vue'
import { providePegs } from '../../components/pegs'
import RaiseLimit from '../../components/RaiseLimit.vue'
import TermText from '../../components/TermText.vue'
import { invoke, resultOf } from '../../ipc'
import { useQuery } from '../../requests'
import { useJob, useJobs } from '../../stores/jobs'
import { useNavigation } from '../../stores/navigation'
import OptimumGap from './OptimumGap.vue'
import RunDetails from './RunDetails.vue'
import RunWords from './RunWords.vue'

/** `bar` keeps to the words of one bar of the histogram, and `word` shows that word's game. */
const props = defineProps<{ id: number; bar?: Bar; word?: string }>()
const navigation = useNavigation()
const work = useJobs()

const found = useJob(() => props.id)
const job = computed(() => found.value)
providePegs(() => job.value?.dictionary.choice)
const done = computed(() => job.value?.state === 'done')
const run = useQuery(() => (done.value ? resultOf('run', props.id) : undefined))
const siblings = useQuery(() => invoke('experiment.jobs', { id: props.id }))

const series = computed(() => {
  const { figures, limit } = job.value!
  return [
    {
      label: jobTitle(job.value!),
      histogram: figures.histogram ?? work.progressOf(props.id)?.histogram ?? {},
      byWeight: figures.byWeight,
      limit,
    },
  ]
})

const words = useTemplateRef('words')
const showWords = (): void => words.value?.$el.scrollIntoView({ block: 'nearest', behavior: 'smooth' })
watch(words, () => (props.bar || props.word) && showWords(), { flush: 'post' })

function chooseBar(bar: Bar): void {
  navigation.amend({ bar: bar.least === props.bar?.least ? undefined : bar, word: undefined })
  showWords()
}
</script>

<template>
  <div class="screen">
    <PageHeader :title="job ? jobTitle(job) : 'Run'">
      <template v-if="job && givenName(job)">{{ playerPhrase(job) }} {{ gamePhrase(job) }}. </template>
      <button v-if="(siblings.value?.length ?? 0) > 1" class="link" @click="navigation.go('result', { id })">
        One of {{ plural(siblings.value!.length, 'run') }} in
        {{ job?.title ? `“${job.title}”` : 'its experiment' }}
      </button>
      <template v-if="job" #actions>
        <button class="button" @click="navigation.go('experiment', { from: id })">
          <RotateCw />Run again with changes
        </button>
        <ExportButton v-if="done" :ids="[id]" />
      </template>
    </PageHeader>
    <NoticeBox v-if="found.failure ?? run.failure" kind="error">
      {{ (found.failure ?? run.failure)?.message }}
    </NoticeBox>
    <template v-if="job">
      <JobProgress :job="job" />
      <ListNotices :jobs="[job]" />
      <template v-if="isFinishedRun(job)">
        <p class="verdict"><TermText :text="runVerdict(job)" /></p>
        <RaiseLimit :jobs="[job]" />
        <OriginalButton :jobs="[job]" />
        <FigureTiles :figures="runFigures(job)" />
        <OptimumGap v-if="job.script" :id="id" />
      </template>
      <HistogramChart
        v-if="done || isLive(job) || work.progressOf(id)"
        :hint="done ? 'Click a bar for its words.' : undefined"
        :about="aboutRuns([job])"
        :series="series"
        :marked="bar?.least"
        :height="240"
        :on-pick="done ? chooseBar : undefined"
      />
      <template v-if="run.value">
        <RunWords
          ref="words"
          :run="run.value"
          :bar="bar"
          :word="word"
          @word="navigation.amend({ word: $event })"
          @all="navigation.amend({ bar: undefined })"
        />
        <RunDetails :run="run.value" />
      </template>
    </template>
  </div>
</template>
