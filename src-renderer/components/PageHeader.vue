<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { useNavigation } from '../stores/navigation'

defineProps<{ title: string }>()
const navigation = useNavigation()
</script>

<template>
  <header>
    <button v-if="navigation.cameFrom" class="back small" @click="navigation.back()">
      <ArrowLeft />Back to {{ navigation.cameFrom }}
    </button>
    <div class="line">
      <h1>{{ title }}</h1>
      <div v-if="$slots.actions" class="row tight"><slot name="actions" /></div>
    </div>
    <p v-if="$slots.default" class="muted"><slot /></p>
  </header>
</template>

<style scoped>
header {
  position: relative;
  display: grid;
  gap: var(--space-1);
}

/* In the page's margin, so that the title is in the same place on every screen. */
.back {
  position: absolute;
  bottom: 100%;
  display: flex;
  align-items: center;
  gap: var(--space-1);
  padding-bottom: 2px;
  color: var(--muted);
}

.back:hover {
  color: var(--ink);
}

.line {
  display: flex;
  align-items: start;
  justify-content: space-between;
  gap: var(--space-4);
}

.row {
  flex: none;
  justify-content: end;
  max-width: 80%;
}

p {
  max-width: 88ch;
}
</style>
