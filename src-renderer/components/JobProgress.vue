<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { isLive, type Job } from '@shared/jobs/job'
import { describeTimeLeft } from '@shared/present/estimate'
import { formatCount } from '@shared/basics/format'
import { sum } from '@shared/statistics/intervals'
import { jobTitle } from '@shared/present/names'
import { invoke } from '../ipc'
import { useAction } from '../requests'
import { useJobs } from '../stores/jobs'
import NoticeBox from './NoticeBox.vue'

/** One job, or several started together. Shows nothing once all are done. */
const props = defineProps<{ job: Job | readonly Job[] }>()
const jobs = useJobs()

const all = computed(() => [props.job].flat())
const live = computed(() => all.value.filter(isLive))
const stopped = computed(() => all.value.filter((job) => !isLive(job) && job.state !== 'done'))
const error = computed(() => resume.failure?.message ?? stopped.value.find((job) => job.error)?.error)
const share = computed(() => sum(all.value.map(jobs.fractionDone)) / all.value.length)
const ours = computed(() => live.value.filter(jobs.isOurs))

const count = (value: number): string => formatCount(value < 10 ? value : Math.round(value))

const status = computed(() => {
  if (ours.value.length === 0) return 'Running on the command line'
  const running = live.value.find(({ state }) => state === 'running')
  const ahead = jobs.active.find(({ state }) => state === 'running')
  if (!running && ahead && !all.value.some(({ id }) => id === ahead.id))
    return `Waiting for its turn, after “${jobTitle(ahead)}”`
  const progress = running && jobs.progressOf(running.id)
  const several = all.value.length > 1
  const place = several && `${all.value.length - live.value.length} of ${all.value.length} finished`
  if (!progress) return place || (running ? 'Starting' : 'Waiting for its turn')
  const { done, total, unit, rate, secondsLeft, note } = progress
  return [
    place,
    `${count(done)} of ${count(total)} ${unit}`,
    rate && `${count(rate)} a second`,
    secondsLeft !== null && `${describeTimeLeft(progress)}${several ? ' in this run' : ''}`,
    note,
  ]
    .filter(Boolean)
    .join(' · ')
})

const resume = useAction(async () => {
  for (const { id } of stopped.value) await invoke('job.resume', { id })
})
</script>

<template>
  <div v-if="live.length > 0" class="surface working" role="group" aria-label="Progress">
    <p class="small number">{{ status }}</p>
    <button v-if="ours.length > 0" class="button" @click="jobs.cancel(ours)">Cancel</button>
    <progress :value="share" aria-label="Share done" />
  </div>
  <NoticeBox v-else-if="stopped.length > 0" :kind="error ? 'error' : 'info'">
    {{ error ?? 'Stopped before the end. The work done so far is saved.' }}
    <template #actions>
      <button class="button" @click="resume.run()"><Play />Resume</button>
    </template>
  </NoticeBox>
</template>

<style scoped>
.working {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-2) var(--space-5);
  padding: var(--space-3) var(--space-4);
}

button {
  grid-area: 1 / 2 / span 2;
}

progress {
  grid-column: 1;
}
</style>
