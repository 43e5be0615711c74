<script setup lang="ts">
import TermText from './TermText.vue'

defineProps<{ title?: string; note?: string }>()
</script>

<template>
  <section class="surface card stack" :aria-label="title">
    <div v-if="title || $slots.actions" class="head">
      <h2 v-if="title">{{ title }}</h2>
      <div v-if="$slots.actions" class="row tight"><slot name="actions" /></div>
      <p v-if="note" class="muted small"><TermText :text="note" /></p>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.card {
  padding: var(--space-4) var(--space-5) var(--space-5);
}

.card:not(:has(> .head)) {
  padding-top: var(--space-5);
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 0 var(--space-3);
}

h2 {
  flex: 1 1 8em;
  padding-block: var(--space-1) 2px;
}

.head > .row {
  flex: none;
  justify-content: end;
  max-width: 70%;
  margin-inline-start: auto;
}

.head > p {
  flex-basis: 100%;
}
</style>
