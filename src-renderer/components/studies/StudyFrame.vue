<script setup lang="ts">
import { Play, SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import { isLive } from '@shared/jobs/job'
import type { ReportSubject } from '@shared/present/export-formats'
import { shortcut } from '../../shortcuts'
import { describeEstimate } from '@shared/present/estimate'
import { jobTitle } from '@shared/present/names'
import ExportButton from '../export/ExportButton.vue'
import JobProgress from '../JobProgress.vue'
import ListNotices from '../ListNotices.vue'
import NoticeBox from '../NoticeBox.vue'
import PageHeader from '../PageHeader.vue'
import PanelCard from '../PanelCard.vue'
import type { Study } from './study'

/** A study's screen: its form, its job's progress, and then the result in the default slot. */
const props = defineProps<{
  study: Study
  title: string
  blurb: string
  /** On the button that starts it. */
  action: string
  /** The fields that show their own errors. */
  fields: readonly string[]
  subject?: ReportSubject
}>()
defineEmits<{ edit: [editing: boolean] }>()

const problem = computed(() => {
  const { failure } = props.study
  return failure && !props.fields.includes(failure.field ?? '') ? failure.message : undefined
})
</script>

<template>
  <div class="screen">
    <PageHeader :title="title">
      {{ blurb }}
      <template #actions>
        <slot name="actions" />
        <button
          v-if="study.job"
          class="button"
          :aria-pressed="study.editing"
          v-bind="shortcut('T')"
          @click="$emit('edit', !study.editing)"
        >
          <SlidersHorizontal />New set-up
        </button>
        <ExportButton v-if="study.job?.state === 'done'" :ids="[study.job.id]" :subject="subject" />
      </template>
    </PageHeader>
    <slot name="notices" />
    <NoticeBox v-if="study.missing" kind="error">{{ study.missing.message }}</NoticeBox>
    <form v-if="study.showsForm" aria-label="Set-up" novalidate @submit.prevent="study.start()">
      <PanelCard>
        <div class="fields"><slot name="fields" /></div>
        <NoticeBox v-if="problem" kind="error">{{ problem }}</NoticeBox>
        <div class="row">
          <p class="muted push" role="status">
            {{ study.estimate ? `Takes ${describeEstimate(study.estimate)}` : '' }}
          </p>
          <button class="button primary"><Play />{{ action }}</button>
        </div>
      </PanelCard>
    </form>
    <template v-if="study.job">
      <h2 v-if="study.job.state !== 'done'">{{ jobTitle(study.job) }}</h2>
      <JobProgress :job="study.job" />
      <ListNotices :jobs="[study.job]" @again="study.show($event.id)" />
      <slot v-if="study.job.state === 'done'" />
      <p v-else-if="isLive(study.job)" class="muted">
        The result will appear here. The work goes on if you use another screen meanwhile.
      </p>
    </template>
    <slot v-else-if="study.showsForm" name="empty" />
    <slot name="footer" />
  </div>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}
</style>
