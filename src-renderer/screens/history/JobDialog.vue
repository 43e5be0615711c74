<script setup lang="ts">
import { BadgeCheck, RotateCw, Trash2 } from '@lucide/vue'
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import type { Verification } from '@shared/jobs/history'
import { isLive, KIND_NAMES, type Job } from '@shared/jobs/job'
import { formatDuration } from '@shared/basics/format'
import { gamePhrase, playerPhrase } from '@shared/present/settings'
import { jobTitle } from '@shared/present/names'
import FactList from '../../components/FactList.vue'
import FormField from '../../components/fields/FormField.vue'
import TextField from '../../components/fields/TextField.vue'
import JobProgress from '../../components/JobProgress.vue'
import ModalDialog from '../../components/ModalDialog.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import { invoke } from '../../ipc'
import { useAction } from '../../requests'
import { useJob, useJobs } from '../../stores/jobs'
import { useNavigation } from '../../stores/navigation'
import { formatDate } from './columns'
import { useHistory } from './store'

const props = defineProps<{ opened: Job }>()
const emit = defineEmits<{ close: [] }>()
const navigation = useNavigation()
const work = useJobs()

const { id } = props.opened
const latest = useJob(() => id)
const job = computed(() => latest.value ?? props.opened)
const name = ref(jobTitle(props.opened))
const notes = ref(props.opened.notes)
const verification = ref<Verification>()

const facts = computed(() => ({
  Kind: KIND_NAMES[job.value.kind].title,
  Settings: [playerPhrase(job.value), gamePhrase(job.value)].join(' '),
  Result: job.value.headline,
  Started: formatDate(job.value.createdAt),
  Time: formatDuration(job.value.seconds),
}))

/** Every way out of the dialog but Cancel keeps what was typed. */
const leave = useAction(async (then?: () => unknown) => {
  const renamed = name.value !== jobTitle(job.value)
  if (renamed || notes.value !== job.value.notes)
    await invoke('history.annotate', { id, name: renamed ? name.value : undefined, notes: notes.value })
  await then?.()
  emit('close')
})

watch(name, () => (leave.failure = undefined))

async function again(): Promise<void> {
  if (job.value.kind === 'run') navigation.go('experiment', { from: id })
  else if (await work.agreeTo(job.value)) navigation.openJob(await invoke('history.again', { id }))
}

const verify = useAction(async () => {
  verification.value = undefined
  if (await work.agreeTo(job.value)) verification.value = await invoke('history.verify', { id })
})
const progress = computed(() => work.progressOf(id))
const stopVerifying = (): unknown => verify.busy && invoke('history.stopVerifying', { id })
onBeforeUnmount(stopVerifying)

const problem = computed(
  () => (leave.errorAt('name') ? verify.failure : (leave.failure ?? verify.failure))?.message,
)
</script>

<template>
  <ModalDialog :title="`Run ${id}`" wide keeps-text @close="leave.run()">
    <TextField
      v-model="name"
      label="Name"
      :error="leave.errorAt('name')"
      @keydown.enter.prevent="leave.run()"
    />
    <FormField v-slot="{ control }" label="Notes">
      <textarea v-model="notes" v-bind="control" rows="3" dir="auto" />
    </FormField>
    <FactList :facts="facts" />
    <JobProgress :job="job" />
    <div class="row tight">
      <button
        v-if="job.state === 'done'"
        class="button"
        @click="verify.busy ? stopVerifying() : verify.run()"
      >
        <BadgeCheck />{{ verify.busy ? 'Stop verifying' : 'Verify' }}
      </button>
      <button
        v-if="!['record', 'league', 'coach'].includes(job.kind)"
        class="button"
        @click="leave.run(again)"
      >
        <RotateCw />{{ job.kind === 'run' ? 'Run again with changes' : 'Run again' }}
      </button>
      <button
        class="button danger"
        :disabled="isLive(job)"
        @click="leave.run(() => useHistory().remove([id]))"
      >
        <Trash2 />Delete
      </button>
    </div>
    <div v-if="verify.busy" role="group" aria-label="Verifying">
      <p class="muted small number">
        Doing the work again{{
          progress?.secondsLeft ? `: ${formatDuration(Math.max(1, progress.secondsLeft))} left` : ''
        }}
      </p>
      <progress :value="progress ? progress.done / (progress.total || 1) : 0" aria-label="Share done" />
    </div>
    <NoticeBox v-if="verification" :kind="verification.verified ? 'info' : 'error'">{{
      verification.finding
    }}</NoticeBox>
    <NoticeBox v-if="problem" kind="error">{{ problem }}</NoticeBox>
    <template #actions>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" @click="leave.run()">Save</button>
    </template>
  </ModalDialog>
</template>
