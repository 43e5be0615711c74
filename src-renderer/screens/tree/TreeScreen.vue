<script setup lang="ts">
import { Download, FlaskConical } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import type { Pattern } from '@shared/game/pattern'
import type { TreeFormat } from '@shared/game/tree'
import { allows } from '@shared/game/variants'
import { sweepOf } from '@shared/input/experiment'
import type { SearchGoal } from '@shared/input/goals'
import { isFinishedRun, isLive } from '@shared/jobs/job'
import { inputOf } from '@shared/jobs/settings'
import { aboutRuns, aboutSettings } from '@shared/present/about'
import { treeFigures, treeSeries } from '@shared/present/optimal'
import { limitOf, searchTitle, searchVerdict } from '@shared/present/search-verdict'
import { runVerdict } from '@shared/present/verdict'
import { DEFAULT_STRATEGY } from '@shared/strategies/registry'
import { jobTitle } from '@shared/present/names'
import HistogramChart from '../../charts/HistogramChart.vue'
import ExportButton from '../../components/export/ExportButton.vue'
import FigureTiles from '../../components/FigureTiles.vue'
import JobProgress from '../../components/JobProgress.vue'
import ListNotices from '../../components/ListNotices.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import { providePegs } from '../../components/pegs'
import RaiseLimit from '../../components/RaiseLimit.vue'
import TermText from '../../components/TermText.vue'
import { invoke, on } from '../../ipc'
import { useAction, useQuery } from '../../requests'
import { useJobs } from '../../stores/jobs'
import { useMessages } from '../../stores/messages'
import { useNavigation } from '../../stores/navigation'
import TreeBrowser from './TreeBrowser.vue'
import TreeDrawing from './TreeDrawing.vue'

/** `path` is the patterns that lead to the position on show. */
const { id, path = [] } = defineProps<{ id: number; path?: Pattern[] }>()
const navigation = useNavigation()

const REFRESH_MS = 1500

const found = useQuery(() => invoke('tree.get', { id }))
const job = computed(() => found.value?.job)
providePegs(() => job.value?.dictionary.choice)
const tree = computed(() => found.value?.tree)
const clues = computed(() => found.value?.clues ?? [])
on('job.changed', (changed) => changed.id === id && found.reload())
on('history.changed', found.reload)
useIntervalFn(() => job.value && isLive(job.value) && !found.busy && found.reload(), REFRESH_MS)

const verdict = computed(() => {
  const { job, setup, tree } = found.value!
  if (isFinishedRun(job)) return runVerdict(job)
  return job.state === 'done' && setup ? searchVerdict(setup, { tree, figures: job.figures }) : undefined
})

const limit = computed(() => {
  const { job, setup, tree } = found.value!
  return setup ? limitOf(tree, setup) : job.limit
})
const series = computed(() => treeSeries(tree.value!, clues.value, limit.value))

/** The same start, with a goal that an impossible limit still allows. */
const ask = useAction(async (goal: SearchGoal) => {
  const setup = found.value!.setup!
  const input = { ...inputOf(setup), clues: setup.clues, width: setup.width, goal }
  if (await useJobs().agreeTo(await invoke('search.estimate', input)))
    navigation.openJob(await invoke('search.start', input))
})

const about = computed(() => {
  const { job, setup } = found.value!
  return setup ? aboutSettings(searchTitle(job, setup), [job]) : aboutRuns([job])
})

const save = useAction(async (format: TreeFormat) => {
  const file = await invoke('tree.export', { id, format })
  if (file) useMessages().tell(`Saved ${file}`)
})

function compare(): void {
  const same = sweepOf({ ...inputOf(job.value!), limit: limit.value, opener: [], seed: undefined })
  navigation.go('experiment', { input: { ...same, strategies: [`tree:of=${id}`, DEFAULT_STRATEGY] } })
}
</script>

<template>
  <div class="screen">
    <PageHeader :title="job ? jobTitle(job) : 'Tree'">
      <template v-if="job?.state === 'done'" #actions>
        <button v-if="tree && clues.length === 0 && allows(job, 'given')" class="button" @click="compare">
          <FlaskConical />Play in an experiment
        </button>
        <ExportButton :ids="[id]" :subject="tree && { about: 'tree' }" />
      </template>
    </PageHeader>
    <NoticeBox v-if="found.failure" kind="error">{{ found.failure.message }}</NoticeBox>
    <template v-if="found.value && job">
      <JobProgress :job="job" />
      <ListNotices :jobs="[job]" />
      <p v-if="verdict" class="verdict"><TermText :text="verdict" /></p>
      <RaiseLimit :jobs="[job]" />
      <div v-if="verdict && !tree" class="stack">
        <div class="row">
          <button class="button primary" @click="ask.run('worst')">Find the smallest limit that works</button>
          <button class="button" @click="ask.run('wins')">Find the most wins within {{ job.limit }}</button>
        </div>
        <NoticeBox v-if="ask.failure" kind="error">{{ ask.failure.message }}</NoticeBox>
      </div>
      <FigureTiles v-else :figures="treeFigures(found.value)" />
      <template v-if="tree">
        <NoticeBox v-if="save.failure" kind="error">{{ save.failure.message }}</NoticeBox>
        <TreeDrawing :tree="tree" />
        <TreeBrowser :tree="tree" :clues="clues" :path="path" @go="navigation.amend({ path: $event })">
          <button class="button small" title="Alex Selby's format" @click="save.run('tree')">
            <Download />Save as .tree
          </button>
          <button class="button small" title="The leaderboard's format" @click="save.run('csv')">
            <Download />Save as .csv
          </button>
        </TreeBrowser>
        <HistogramChart :title="series.title" :series="[series]" :about="about" :height="200" />
      </template>
    </template>
  </div>
</template>
