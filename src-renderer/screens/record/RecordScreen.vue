<script setup lang="ts">
import ExportButton from '../../components/export/ExportButton.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import { resultOf } from '../../ipc'
import { useQuery } from '../../requests'
import { useNavigation } from '../../stores/navigation'
import RecordFigures from '../my-games/RecordFigures.vue'
import { jobTitle } from '@shared/present/names'

const { id } = defineProps<{ id: number }>()
const navigation = useNavigation()

const record = useQuery(() => resultOf('record', id))
</script>

<template>
  <div class="screen">
    <PageHeader :title="record.value ? jobTitle(record.value.job) : 'Record'">
      The record as it stood when it was saved to the history.
      <template #actions>
        <button class="button" @click="navigation.go('my-games')">My games today</button>
        <ExportButton :ids="[id]" />
      </template>
    </PageHeader>
    <NoticeBox v-if="record.failure" kind="error">{{ record.failure.message }}</NoticeBox>
    <RecordFigures v-else-if="record.value" :record="record.value.setup" :kept-as="id" />
  </div>
</template>
