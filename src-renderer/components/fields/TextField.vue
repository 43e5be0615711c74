<script setup lang="ts">
import FormField from './FormField.vue'

/** `words` sets what is typed in capitals. */
defineProps<{ label: string; help?: string; error?: string; placeholder?: string; words?: boolean }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <FormField v-slot="{ control }" :label="label" :help="help" :error="error">
    <input v-model="text" v-bind="control" :class="{ word: words }" :placeholder="placeholder" dir="auto" />
  </FormField>
</template>
