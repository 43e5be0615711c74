<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { DictionaryChoice } from '@shared/dictionary/dictionary'
import { coloursOf, listedName } from '@shared/dictionary/pegs'
import { BOUNDS } from '@shared/basics/numbers'
import { entryTitle } from '@shared/present/dictionary'
import ColoursField from '../../components/fields/ColoursField.vue'
import NumberField from '../../components/fields/NumberField.vue'
import SelectField from '../../components/fields/SelectField.vue'
import { useDictionaryList } from '../../stores/dictionary-list'

defineProps<{ removable: boolean }>()
const emit = defineEmits<{ remove: []; choose: [answers: string] }>()
const choice = defineModel<DictionaryChoice>({ required: true })
const dictionaries = useDictionaryList()

const GUESSES = ':guesses'
const ANSWERS_ONLY = ''

/** A repeated run may name a list that is not on offer, and the field must not seem to say otherwise. */
function including(value: string, options: { value: string; label: string }[]): typeof options {
  return options.some((option) => option.value === value)
    ? options
    : [...options, { value, label: value.replace(/^run:/, 'The words of run ') }]
}

const titled = computed(() => dictionaries.entries.map(({ id, title }) => ({ value: id, label: title })))
const answerOptions = computed(() => {
  const wider = dictionaries.entries.filter(({ lengths }) => lengths.some((n) => n.guesses > n.answers))
  const asAnswers = wider.map((entry) => ({
    value: entry.id + GUESSES,
    label: `Every guess that ${entryTitle(entry)} allows`,
  }))
  return including(listedName(choice.value.answers), [...titled.value, ...asAnswers])
})
const guessOptions = computed(() =>
  including(choice.value.guesses ?? ANSWERS_ONLY, [
    ...dictionaries.entries.map((entry) => ({ value: entry.id, label: `Those of ${entryTitle(entry)}` })),
    { value: ANSWERS_ONLY, label: 'Only the answers' },
  ]),
)

function chooseAnswers(answers: string): void {
  const top = dictionaries.find(answers)?.weighted ? choice.value.top : undefined
  choice.value = { answers, guesses: answers.replace(GUESSES, ''), top }
  emit('choose', answers)
}
</script>

<template>
  <div class="dictionary">
    <SelectField
      label="Answers"
      :model-value="listedName(choice.answers)"
      :options="answerOptions"
      @update:model-value="chooseAnswers"
    />
    <ColoursField v-if="coloursOf(choice.answers)" v-model="choice" />
    <SelectField
      v-else
      label="Allowed guesses"
      :model-value="choice.guesses ?? ANSWERS_ONLY"
      :options="guessOptions"
      @update:model-value="choice = { ...choice, guesses: $event || undefined }"
    />
    <NumberField
      v-if="choice.top !== undefined || dictionaries.find(choice.answers)?.weighted"
      label="Commonest"
      placeholder="All words"
      :model-value="choice.top"
      :bounds="BOUNDS.top"
      @update:model-value="choice = { ...choice, top: $event }"
    />
    <button
      v-if="removable"
      type="button"
      class="button quiet icon"
      title="Remove this dictionary"
      aria-label="Remove this dictionary"
      @click="$emit('remove')"
    >
      <X />
    </button>
  </div>
</template>

<style scoped>
.dictionary {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr) minmax(0, 2fr) var(--control);
  gap: var(--space-3);
}

.dictionary:not(:has(input, button)) {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-4);
}

button {
  grid-column: 4;
  margin-top: var(--space-5);
}
</style>
