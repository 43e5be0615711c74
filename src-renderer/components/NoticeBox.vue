<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue'

const { kind = 'info' } = defineProps<{ kind?: 'info' | 'warning' | 'error' }>()
const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert }
</script>

<template>
  <div class="notice" :class="kind" :role="kind === 'error' ? 'alert' : 'status'">
    <component :is="ICONS[kind]" />
    <div class="text"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.notice {
  --tone: var(--muted);
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4);
  border: 1px solid color-mix(in srgb, var(--tone) 35%, var(--surface));
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--tone) 7%, var(--surface));
}

.warning {
  --tone: var(--warning);
}

.error {
  --tone: var(--danger);
}

svg {
  color: var(--tone);
}

.text {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
