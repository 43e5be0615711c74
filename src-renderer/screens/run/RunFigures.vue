<script setup lang="ts">
import { formatCount, formatPercent, plural } from '@shared/format'
import type { FinishedRun } from '@shared/verdict'
import { computed } from 'vue'
import FigureTile from '../../components/FigureTile.vue'

const props = defineProps<{ job: FinishedRun }>()
const figures = computed(() => props.job.figures)

const certainty = computed(() => {
  const { exact, ci95 } = figures.value
  if (exact) return 'exact'
  return ci95 === null ? 'too few games for an interval' : `± ${ci95.toFixed(3)}, with 95% confidence`
})
</script>

<template>
  <div class="figures">
    <FigureTile
      :label="figures.cutOff ? 'Mean, at least' : 'Mean guesses'"
      :value="figures.mean.toFixed(3)"
      :note="certainty"
    />
    <FigureTile
      label="Losses"
      :value="formatCount(figures.losses)"
      :note="`${formatPercent(figures.winRate)} won within ${job.limit}`"
    />
    <FigureTile
      label="Worst case"
      :value="figures.worst"
      :note="figures.cutOff ? `${plural(figures.cutOff, 'game')} cut off there` : 'guesses in one game'"
    />
    <FigureTile label="Games" :value="formatCount(figures.games)" :note="`on ${job.dictionary.name}`" />
  </div>
</template>
