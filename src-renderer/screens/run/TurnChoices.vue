<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '@shared/game/games'
import { plural } from '@shared/basics/format'
import NoticeBox from '../../components/NoticeBox.vue'
import SuggestionTable from '../../components/why/SuggestionTable.vue'
import WordChips from '../../components/WordChips.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'

/** Only in a `plain` game can two guesses be set against each other. */
const props = defineProps<{ id: number; game: Game; turn: number; plain: boolean }>()

const advice = useQuery(() => {
  const { id, game, turn } = props
  return invoke('run.alternatives', { id, target: game.target, sample: game.sample, turn })
})
const played = computed(() => props.game.steps[props.turn - 1].guess)
</script>

<template>
  <section class="stack tight turn" aria-label="Before this guess" :aria-busy="advice.busy">
    <NoticeBox v-if="advice.failure" kind="error">{{ advice.failure.message }}</NoticeBox>
    <template v-else-if="advice.value">
      <h3>{{ plural(advice.value.remaining, 'word') }} left before guess {{ turn }}</h3>
      <p v-if="advice.value.widened" class="muted small">No answer fits, so these are the guesses that do.</p>
      <WordChips label="Words left" :words="advice.value.pool" />
      <SuggestionTable
        label="Alternatives"
        :suggestions="advice.value.suggestions"
        :position="plain ? { on: { job: id }, clues: game.steps.slice(0, turn - 1) } : undefined"
        :chosen="played"
        :played="played"
        :height="240"
      />
    </template>
  </section>
</template>

<style scoped>
.turn {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}

/* So that the alternatives stay in sight. */
.turn > .chips {
  max-height: 72px;
}
</style>
