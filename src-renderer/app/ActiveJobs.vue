<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { jobTitle } from '@shared/present/names'
import { on } from '../ipc'
import { useJobs } from '../stores/jobs'
import { useMessages } from '../stores/messages'
import { useNavigation } from '../stores/navigation'

const jobs = useJobs()
const navigation = useNavigation()
const job = computed(() => jobs.active.find(({ state }) => state === 'running') ?? jobs.active.at(0))

/** Work that took longer than this is announced when it ends, since the user may have moved on. */
const LONG_SECONDS = 10

on('job.changed', (ended) => {
  const show = { label: 'Show', run: () => navigation.openJob(ended) }
  if (ended.state === 'failed') useMessages().tell(`Failed: ${jobTitle(ended)}`, show)
  if (ended.state === 'done' && ended.seconds > LONG_SECONDS && navigation.current.parameters.id !== ended.id)
    useMessages().tell(`Finished: ${jobTitle(ended)}`, show)
})
</script>

<template>
  <section v-if="job" class="small" aria-label="Work in progress">
    <button class="clipped name" :title="jobTitle(job)" @click="navigation.openJob(job)">
      {{ jobTitle(job) }}
    </button>
    <button
      class="button quiet small icon"
      title="Stop all work"
      aria-label="Stop all work"
      @click="jobs.cancel(jobs.active)"
    >
      <X />
    </button>
    <progress :value="jobs.fractionDone(job)" :aria-label="jobTitle(job)" />
    <p v-if="jobs.active.length > 1" class="muted number">and {{ jobs.active.length - 1 }} more</p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1) 0;
  padding: var(--space-1) var(--space-2) var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

.name {
  font-weight: 550;
}

progress {
  grid-column: span 2;
}
</style>
