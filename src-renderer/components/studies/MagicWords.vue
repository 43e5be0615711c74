<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Side } from '@shared/dictionary/dictionary'
import { BOUNDS } from '@shared/basics/numbers'
import type { MagicTerms, MagicWord } from '@shared/jobs/magic'
import { magicWarning, magicWordTable, targetMagicVerdict } from '@shared/present/magic'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import DataTable from '../DataTable.vue'
import NumberField from '../fields/NumberField.vue'
import SelectField from '../fields/SelectField.vue'
import NoticeBox from '../NoticeBox.vue'
import PanelCard from '../PanelCard.vue'
import WordText from '../WordText.vue'
import { SIDE_OPTIONS } from './study'

/** One word's magic words on the dictionary of job `id`. Given `terms` are the job's own, and cannot be changed here. It is `told` if the screen has its verdict already. */
const props = defineProps<{ id: number; word: string; terms?: MagicTerms; told?: boolean }>()

const order = ref<number | undefined>(1)
const from = ref<Side>('answers')
const opened = ref<MagicWord>()

const magic = useQuery(async () => {
  const terms: MagicTerms = props.terms ?? { order: order.value ?? 1, from: from.value, pool: 'answers' }
  const found = await invoke('word.magic', { id: props.id, word: props.word, ...terms })
  return { ...found, verdict: targetMagicVerdict(terms, found) }
})
const spelt = computed(() => magic.value?.words.find((each) => each === opened.value))
</script>

<template>
  <PanelCard title="Magic words" note="First guesses whose colours leave only this word, or only a few.">
    <div v-if="!terms" class="fields">
      <NumberField v-model="order" label="Words left (order)" :bounds="BOUNDS.order" placeholder="1" />
      <SelectField v-model="from" label="Magic words from" :options="SIDE_OPTIONS" />
    </div>
    <NoticeBox v-if="magic.failure && magic.failure.field !== 'order'" kind="error">{{
      magic.failure.message
    }}</NoticeBox>
    <template v-else-if="magic.value">
      <p v-if="!told" role="status">{{ magic.value.verdict }}</p>
      <NoticeBox v-if="magic.value.outside" kind="warning">{{ magicWarning(magic.value) }}</NoticeBox>
      <DataTable
        v-if="magic.value.words.length > 0"
        label="Magic words"
        :rows="magic.value.words"
        :columns="magicWordTable(magic.value).columns"
        :height="340"
        :is-current="(row) => row === spelt"
        @pick="opened = $event"
      />
      <p v-if="spelt" class="small">
        <WordText :word="spelt.word" /> leaves
        <WordText :word="spelt.leaves.join(', ')" />
      </p>
    </template>
    <slot />
  </PanelCard>
</template>

<style scoped>
.fields {
  --least: 130px;
}
</style>
