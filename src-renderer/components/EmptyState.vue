<script setup lang="ts">
import TileRow from './TileRow.vue'

/** `word` is spelt out in tiles above the title. */
const { word = 'empty' } = defineProps<{ title: string; word?: string }>()
</script>

<template>
  <div class="empty">
    <TileRow :word="word" :pattern="'bygbb'.repeat(3)" aria-hidden="true" />
    <h2>{{ title }}</h2>
    <p class="muted"><slot /></p>
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  padding: var(--space-7) var(--space-5);
  text-align: center;
}

h2 {
  margin-top: var(--space-2);
  font-size: var(--text-xl);
}

p {
  max-width: 52ch;
}
</style>
