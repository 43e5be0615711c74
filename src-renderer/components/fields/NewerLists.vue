<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed } from 'vue'
import { NEWER_LISTS } from '@shared/dictionary/catalogue'
import { useDictionaryList } from '../../stores/dictionary-list'
import { useDownloads } from '../../stores/downloads'
import NoticeBox from '../NoticeBox.vue'

const dictionaries = useDictionaryList()
const downloads = useDownloads()

const missing = computed(() => NEWER_LISTS.filter(({ id }) => !dictionaries.find(id)))
const failure = computed(() => missing.value.map(({ id }) => downloads.failures.get(id)).find(Boolean))
</script>

<template>
  <div v-if="missing.length > 0" class="stack tight">
    <div class="row tight">
      <span class="muted small">Others' newer lists:</span>
      <button
        v-for="{ id, name, title } in missing"
        :key="id"
        type="button"
        class="button small"
        :title="title"
        :disabled="downloads.active.has(id)"
        @click="downloads.start(id)"
      >
        <Download />{{ downloads.active.has(id) ? 'Downloading' : 'Download' }} {{ name }}
      </button>
    </div>
    <NoticeBox v-if="failure" kind="error">{{ failure }}</NoticeBox>
  </div>
</template>
