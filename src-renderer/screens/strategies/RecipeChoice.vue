<script setup lang="ts">
import { computed } from 'vue'
import { picksByQuality, PLAYS, QUALITIES, type RecipePlay } from '@shared/strategies/recipe'
import { ASKABLE } from '@shared/strategies/registry'
import { titleOfName } from '@shared/present/players'
import PhraseChoice from './PhraseChoice.vue'

/** The last resort cannot be a fixed word, which is played only once. */
const { last } = defineProps<{ last?: boolean }>()
const play = defineModel<RecipePlay>({ required: true })

const ASKED = Object.fromEntries(ASKABLE.map((name) => [name, titleOfName(name)]))
const kinds = computed(() => {
  const { word: _, ...lasting } = PLAYS
  return last ? lasting : PLAYS
})
</script>

<template>
  <PhraseChoice v-model="play.kind" label="Play" :phrases="kinds" />
  <template v-if="picksByQuality(play)">
    with the most <PhraseChoice v-model="play.most" label="With the most" :phrases="QUALITIES" />
  </template>
  <input v-else-if="play.kind === 'word'" v-model="play.word" class="word" aria-label="Word" dir="auto" />
  <PhraseChoice v-else v-model="play.strategy" label="Strategy" :phrases="ASKED" />
</template>

<style scoped>
input {
  field-sizing: content;
  min-width: 90px;
  max-width: 220px;
}
</style>
