<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/basics/format'
import type { SetupOf } from '@shared/jobs/kinds'
import { COUNT_COLUMNS, magicVerdict, rankCounts } from '@shared/present/magic'
import { theList } from '@shared/present/dictionary'
import DataTable from '../../components/DataTable.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import type { Sort } from '../../components/sort'
import MagicWords from '../../components/studies/MagicWords.vue'
import { resultOf } from '../../ipc'
import { useQuery } from '../../requests'
import { searchWords } from '../../text'

const props = defineProps<{ id: number }>()
defineEmits<{ change: [setup: SetupOf<'magic'>] }>()

const found = useQuery(() => resultOf('magic', props.id))
const magic = computed(() => found.value)
const counts = computed(() => {
  const outcome = magic.value?.outcome
  return outcome && 'counts' in outcome ? rankCounts(outcome) : undefined
})

const terms = computed(() => {
  const { order, from, pool } = magic.value!.setup
  return { order, from, pool }
})

const search = ref('')
const sort = ref<Sort>({ key: 'count', descending: true })
const rows = computed(() => searchWords(counts.value ?? [], search.value))
const chosen = ref<string>()
const word = computed(() => magic.value?.setup.target ?? chosen.value ?? counts.value![0].word)
</script>

<template>
  <NoticeBox v-if="found.failure" kind="error">{{ found.failure.message }}</NoticeBox>
  <template v-else-if="magic">
    <p class="verdict">{{ magicVerdict(magic.setup, magic.outcome) }}</p>
    <div class="columns">
      <PanelCard
        v-if="counts"
        :title="plural(rows.length, 'word')"
        :note="`On ${theList(magic.job.dictionary)}. Click a word for its magic words.`"
      >
        <input v-model="search" type="search" aria-label="Find a word" placeholder="Find a word" />
        <DataTable
          v-model:sort="sort"
          label="Words"
          empty="No word fits."
          :rows="rows"
          :columns="COUNT_COLUMNS"
          :is-current="(row) => row.word === word"
          @pick="chosen = $event.word"
        />
      </PanelCard>
      <MagicWords :id="id" :word="word" :terms="terms" :told="!counts">
        <p>
          <button class="link" @click="$emit('change', magic.setup)">
            Try another order, or other first guesses
          </button>
        </p>
      </MagicWords>
    </div>
  </template>
</template>
