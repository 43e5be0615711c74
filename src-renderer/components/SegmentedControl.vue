<script setup lang="ts" generic="Value extends string | number | boolean">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly { value: Value; label: string }[] }>()
const chosen = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="String(option.value)">
      <input v-model="chosen" type="radio" :name="name" :value="option.value" />{{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex-wrap: wrap;
  width: fit-content;
  padding: 3px;
  border-radius: var(--radius);
  background: var(--well);
}

label {
  position: relative;
  padding: 0 var(--space-3);
  border-radius: 5px;
  color: var(--muted);
  font-weight: 550;
  line-height: calc(var(--control) - 6px);
  white-space: nowrap;
}

label:has(:checked) {
  background: var(--surface);
  box-shadow: 0 0 0 1px var(--line-strong);
  color: var(--ink);
}

label > input[type='radio'] {
  appearance: none;
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  cursor: pointer;
}
</style>
