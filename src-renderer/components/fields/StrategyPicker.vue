<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import type { StrategyName } from '@shared/strategies/registry'
import { titleOfName } from '@shared/present/players'
import { computed, ref } from 'vue'
import { useStrategyList } from '../../stores/strategy-list'
import FormField from './FormField.vue'
import { describeNamed, splitStrategy, strategiesByFamily } from './strategy-text'
import StrategyOptions from './StrategyOptions.vue'

const { label = 'Strategy' } = defineProps<{
  label?: string
  error?: string
  /** The built-in strategies to offer, where not all will do. The user's own are always offered. */
  among?: readonly StrategyName[]
}>()
/** A strategy as it is written, such as `sacrifice:threshold=1`. */
const text = defineModel<string>({ required: true })

const name = computed({ get: () => splitStrategy(text.value).name, set: (chosen) => (text.value = chosen) })
const saved = useStrategyList()
const description = computed(() => describeNamed(name.value, saved.scripts))
const own = computed(() => [...saved.names, ...(description.value.family === 'own' ? [name.value] : [])])
const showsOptions = ref(text.value !== name.value)
</script>

<template>
  <FormField v-slot="{ control }" class="double" :label="label" :help="description.sentence" :error="error">
    <div class="picker">
      <select v-model="name" v-bind="control">
        <optgroup v-for="{ title, names } in strategiesByFamily(own, among)" :key="title" :label="title">
          <option v-for="each in names" :key="each" :value="each">{{ titleOfName(each) }}</option>
        </optgroup>
      </select>
      <button
        v-if="Object.keys(description.options).length > 0"
        type="button"
        class="button icon"
        title="Options"
        aria-label="Options"
        :aria-pressed="showsOptions"
        @click="showsOptions = !showsOptions"
      >
        <SlidersHorizontal />
      </button>
    </div>
  </FormField>
  <StrategyOptions v-if="showsOptions" v-model="text" :scripts="saved.scripts" />
</template>

<style scoped>
.picker {
  display: flex;
  gap: var(--space-1);
}

select {
  flex: 1;
}
</style>
