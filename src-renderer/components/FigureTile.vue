<script setup lang="ts">
defineProps<{ label: string; value: string | number; note?: string }>()
</script>

<template>
  <div class="figure" role="group" :aria-label="label">
    <p class="eyebrow">{{ label }}</p>
    <p class="value number">{{ value }}</p>
    <p v-if="note || $slots.default" class="muted small number">
      <slot>{{ note }}</slot>
    </p>
  </div>
</template>

<style scoped>
.figure {
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
}

.value {
  font: 560 var(--text-xxl) / 1.3 var(--font-display);
  overflow-wrap: anywhere;
}
</style>
