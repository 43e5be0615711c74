<script setup lang="ts">
import { formatCount, formatPercent } from '@shared/format'
import { formatRanks, lostShare, wordVerdict } from '@shared/studies/difficulty'
import { computed } from 'vue'
import FigureTile from '../../components/FigureTile.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import MagicWords from '../../components/studies/MagicWords.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import LookAlikes from './LookAlikes.vue'
import SampledGames from './SampledGames.vue'
import StrategyGames from './StrategyGames.vue'

/** `id` is a finished run that played against the word. */
const props = defineProps<{ id: number; word: string }>()

const found = useQuery(() => invoke('word.page', { id: props.id, word: props.word }))
const page = computed(() => found.value)
const certainty = computed(() => {
  const { ci95 } = page.value!.word
  return ci95 === null
    ? 'too few games for an interval'
    : ci95
      ? `± ${ci95.toFixed(3)}, with 95% confidence`
      : 'exact'
})
</script>

<template>
  <div class="screen">
    <PageHeader :title="word.toUpperCase()" />
    <NoticeBox v-if="found.failure" kind="error">{{ found.failure.message }}</NoticeBox>
    <template v-else-if="page">
      <p class="verdict">{{ wordVerdict(page) }}</p>
      <div class="figures">
        <FigureTile
          :label="page.word.cutOff ? 'Mean, at least' : 'Mean guesses'"
          :value="page.word.mean.toFixed(3)"
          :note="certainty"
        />
        <FigureTile
          label="Rank"
          :value="formatRanks(page.word)"
          :note="`of ${formatCount(page.among)}, hardest first`"
        />
        <FigureTile
          label="Games lost"
          :value="formatPercent(lostShare(page.word))"
          :note="`over ${page.job.limit} guesses`"
        />
        <FigureTile label="Worst game" :value="page.word.worst" note="guesses" />
      </div>
      <LookAlikes :page="page" />
      <SampledGames :page="page" />
      <div class="columns">
        <StrategyGames :page="page" />
        <MagicWords :id="id" :word="word" :length="page.job.dictionary.length" />
      </div>
    </template>
  </div>
</template>
