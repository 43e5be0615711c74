<script setup lang="ts">
import { computed } from 'vue'
import { entryTitle } from '@shared/present/dictionary'
import { useDictionaryList } from '../../stores/dictionary-list'
import SelectField from './SelectField.vue'

/** `id` is the dictionary itself. `other` names the guesses that it has from no dictionary, and is chosen as undefined. */
const { id, other } = defineProps<{ id?: string; other?: string; help?: string; error?: string }>()
/** The dictionary whose guesses a list takes, or null for none. */
const lender = defineModel<string | null | undefined>({ required: true })
const dictionaries = useDictionaryList()

// No id is empty or has a colon.
const [NONE, OTHER] = ['', ':']
const options = computed(() => [
  { value: NONE, label: 'Only its own words' },
  ...(other ? [{ value: OTHER, label: other }] : []),
  ...dictionaries.entries
    .filter((entry) => entry.id !== id)
    .map((entry) => ({ value: entry.id, label: `Those of ${entryTitle(entry)}` })),
])
</script>

<template>
  <SelectField
    label="Allowed guesses"
    :model-value="lender ?? (other && lender === undefined ? OTHER : NONE)"
    :options="options"
    :help="help"
    :error="error"
    @update:model-value="lender = $event === OTHER ? undefined : $event || null"
  />
</template>
