<script setup lang="ts">
import { computed } from 'vue'
import { toFailure } from '@shared/basics/input-error'
import type { Script } from '@shared/strategies/script'
import { parseStrategies } from '@shared/strategies/strategy'
import { capitalised } from '@shared/basics/format'
import FormField from './FormField.vue'
import { describeNamed, splitStrategy, withOption } from './strategy-text'

/** The scripts that the strategy may name. */
const { scripts } = defineProps<{ scripts: readonly Script[] }>()
/** A strategy as it is written, such as `sacrifice:threshold=1`. */
const text = defineModel<string>({ required: true })

const strategy = computed(() => splitStrategy(text.value))
const options = computed(() => describeNamed(strategy.value.name, scripts).options)

/** A comma would start another option, so it becomes what the user meant by it. */
function set(key: string, { target }: Event): void {
  const { value, checked } = target as HTMLInputElement
  const option = options.value[key]
  const written = {
    flag: checked === option.default ? '' : String(checked),
    choice: value === option.default ? '' : value,
    number: value.replaceAll(',', '.').trim(),
    words: value.replace(/[\s,+]+/g, '+'),
    text: value.replaceAll(',', ' '),
  }
  text.value = withOption(text.value, key, written[option.kind])
}

function errorAt(key: string): string | undefined {
  try {
    const { name, options } = strategy.value
    return void parseStrategies(withOption(name, key, options[key] ?? ''), scripts)
  } catch (error) {
    return toFailure(error).message
  }
}
</script>

<template>
  <FormField
    v-for="(option, key) in options"
    :key="key"
    v-slot="{ control }"
    :label="option.label"
    :help="option.help"
    :error="errorAt(key)"
  >
    <select
      v-if="option.kind === 'choice'"
      v-bind="control"
      :value="strategy.options[key] ?? option.default"
      @change="set(key, $event)"
    >
      <option v-for="(choice, i) in option.choices" :key="choice" :value="choice">
        {{ option.titles?.[i] ?? capitalised(choice) }}
      </option>
    </select>
    <span v-else-if="option.kind === 'flag'" class="flag">
      <input
        v-bind="control"
        type="checkbox"
        :checked="key in strategy.options ? strategy.options[key] !== 'false' : option.default"
        @change="set(key, $event)"
      />
    </span>
    <input
      v-else
      v-bind="control"
      :class="option.kind === 'words' ? 'word' : 'number'"
      :value="option.kind === 'words' ? strategy.options[key]?.replaceAll('+', ' ') : strategy.options[key]"
      :placeholder="String(option.default ?? '') || 'None'"
      @input="set(key, $event)"
    />
  </FormField>
</template>

<style scoped>
.flag {
  display: flex;
  align-items: center;
  height: var(--control);
}
</style>
