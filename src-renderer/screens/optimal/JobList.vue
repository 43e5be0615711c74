<script setup lang="ts">
import type { Job } from '@shared/jobs/job'
import { JOB_COLUMNS } from '@shared/present/jobs'
import { jobTitle } from '@shared/present/names'
import DataTable from '../../components/DataTable.vue'

defineProps<{ label: string; jobs?: Job[]; empty: string }>()
defineEmits<{ pick: [job: Job] }>()
</script>

<template>
  <DataTable
    v-if="jobs?.length"
    :label="label"
    :rows="jobs"
    :columns="[JOB_COLUMNS.id, { ...JOB_COLUMNS.name, value: jobTitle }, JOB_COLUMNS.result]"
    :height="240"
    wraps
    @pick="$emit('pick', $event)"
  />
  <p v-else-if="jobs" class="muted">{{ empty }}</p>
</template>
