<script setup lang="ts">
import { computed, onUnmounted, shallowRef } from 'vue'
import {
  MISTAKE_COLUMNS,
  MISTAKE_COST_NOTE,
  mistakesVerdict,
  type Mistake,
} from '@shared/present/runs/mistakes'
import { jobTitle } from '@shared/present/names'
import DataTable from '../../components/DataTable.vue'
import ExportButton from '../../components/export/ExportButton.vue'
import ListNotices from '../../components/ListNotices.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import { useJob } from '../../stores/jobs'
import { useNavigation } from '../../stores/navigation'
import MistakeCard from './MistakeCard.vue'

const props = defineProps<{ id: number }>()
const navigation = useNavigation()

const job = useJob(() => props.id)
const found = useQuery(() => invoke('mistakes.find', { id: props.id }))
onUnmounted(() => found.busy && invoke('mistakes.cancel'))

const picked = shallowRef<Mistake>()
const current = computed(() => picked.value ?? found.value?.mistakes[0])
</script>

<template>
  <div class="screen">
    <PageHeader title="Against optimal play">
      <button v-if="job.value" class="link" @click="navigation.openJob(job.value)">
        {{ jobTitle(job.value) }}
      </button>
      <template v-if="found.value" #actions
        ><ExportButton :ids="[id]" :subject="{ about: 'mistakes' }"
      /></template>
    </PageHeader>
    <NoticeBox v-if="found.failure" kind="error">{{ found.failure.message }}</NoticeBox>
    <p v-else-if="!found.value" class="muted" role="status">Searching every position of this run…</p>
    <template v-else>
      <ListNotices v-if="job.value" :jobs="[job.value]" />
      <p class="verdict">{{ mistakesVerdict(found.value) }}</p>
      <template v-if="current">
        <MistakeCard :id="id" :mistake="current" />
        <PanelCard title="Where it loses most" :note="MISTAKE_COST_NOTE">
          <DataTable
            label="Mistakes"
            :rows="found.value.mistakes"
            :columns="MISTAKE_COLUMNS"
            :is-current="(row) => row === current"
            @pick="picked = $event"
          />
        </PanelCard>
      </template>
    </template>
  </div>
</template>
