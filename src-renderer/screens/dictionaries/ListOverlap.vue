<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { DEFAULT_LENGTH, type DictionaryEntry } from '@shared/dictionary/dictionary'
import { WORD_LENGTHS } from '@shared/basics/letters'
import { MAX_OVERLAP_LISTS, MIN_OVERLAP_LISTS, regionName, type Region } from '@shared/dictionary/list-facts'
import type { About } from '@shared/present/drawing'
import { formatCount, formatList, plural } from '@shared/basics/format'
import { overlapChart } from '@shared/present/list-charts'
import { entryTitle } from '@shared/present/dictionary'
import ChartFrame from '../../charts/ChartFrame.vue'
import FormField from '../../components/fields/FormField.vue'
import SelectField from '../../components/fields/SelectField.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import { useDictionaryList } from '../../stores/dictionary-list'
import WordTable from '../dictionary/WordTable.vue'

interface Overlap {
  lists: string[]
  names: string[]
  length: number
  regions: Region[]
}

const dictionaries = useDictionaryList()
const ticked = useLocalStorage('overlap-lists', ['wordle', 'everyday', 'english'])
const length = useLocalStorage('overlap-length', DEFAULT_LENGTH)
const LENGTHS = WORD_LENGTHS.map((value) => ({ value, label: `${value} letters` }))

const onOffer = computed(() =>
  dictionaries.entries.flatMap(({ id, lengths }) => {
    const sizes = lengths.find((each) => each.length === length.value)
    return !sizes ? [] : sizes.guesses > sizes.answers ? [id, `${id}:guesses`] : [id]
  }),
)
const names = computed(() =>
  onOffer.value.filter((name) => ticked.value.includes(name)).slice(0, MAX_OVERLAP_LISTS),
)

const entryOf = (list: string): DictionaryEntry => dictionaries.find(list.replace(/:guesses$/, ''))!
const titleOf = (list: string): string =>
  entryTitle(entryOf(list)) + (list.endsWith(':guesses') ? ' guesses' : '')

async function compare(lists: string[], length: number): Promise<Overlap> {
  return {
    lists,
    names: lists.map(titleOf),
    length,
    regions: await invoke('dictionaries.overlap', { lists, length }),
  }
}
const overlap = useQuery(() =>
  names.value.length < MIN_OVERLAP_LISTS ? undefined : compare(names.value, length.value),
)
const regions = computed(() => overlap.value?.regions ?? [])
const nameOf = (region: Region): string => regionName(region, overlap.value!.names)

const picked = ref<number>()
watch(regions, () => (picked.value = undefined))
const chosen = computed({
  get: () => picked.value ?? regions.value.findLastIndex(({ words }) => words.length > 0),
  set: (index) => (picked.value = index),
})
const regionOptions = computed(() =>
  regions.value.map((region, value) => ({
    value,
    label: `${nameOf(region)} (${formatCount(region.words.length)})`,
  })),
)

const verdict = computed(() => {
  const all = regions.value.reduce((sum, { words }) => sum + words.length, 0)
  const { names, length } = overlap.value!
  const share = names.length === 2 ? 'both lists' : `all ${names.length} lists`
  return `Of ${plural(all, 'word')} of ${length} letters, ${share} have ${formatCount(regions.value.at(-1)!.words.length)}.`
})

const about = computed((): About => {
  const { lists, names, length } = overlap.value!
  const credits = lists.flatMap((list) => entryOf(list)?.credit || [])
  return {
    subject: 'How the word lists overlap',
    settings: { Lists: formatList(names), Length: `${length} letters` },
    credits: [...new Set(credits)],
  }
})
</script>

<template>
  <PanelCard>
    <div class="grid choices">
      <FormField label="Two to five lists" group>
        <div class="row lists">
          <label v-for="name in onOffer" :key="name" class="check">
            <input
              v-model="ticked"
              type="checkbox"
              :value="name"
              :disabled="names.length === MAX_OVERLAP_LISTS && !names.includes(name)"
            />
            {{ titleOf(name) }}
          </label>
        </div>
      </FormField>
      <SelectField v-model="length" label="Length" :options="LENGTHS" />
    </div>
  </PanelCard>
  <NoticeBox v-if="overlap.failure" kind="error">{{ overlap.failure.message }}</NoticeBox>
  <NoticeBox v-else-if="names.length < MIN_OVERLAP_LISTS"
    >Tick at least two lists to see which words they share.</NoticeBox
  >
  <template v-else-if="overlap.value">
    <p class="verdict">{{ verdict }}</p>
    <div class="grid result">
      <ChartFrame
        :key="overlap.value.names.length"
        title="Words in common"
        hint="Click a region to list its words."
        :chart="overlapChart(overlap.value.names, regions, chosen)"
        :about="about"
        @pick="chosen = regions.indexOf($event)"
      />
      <PanelCard>
        <SelectField v-model="chosen" label="Region" :options="regionOptions" />
        <WordTable label="Words in the region" :words="regions[chosen]?.words ?? []" :height="374" />
      </PanelCard>
    </div>
  </template>
</template>

<style scoped>
.choices {
  grid-template-columns: 1fr 140px;
}

.lists {
  min-height: var(--control);
  column-gap: var(--space-4);
}

.result {
  grid-template-columns: minmax(0, 5fr) minmax(220px, 2fr);
}
</style>
