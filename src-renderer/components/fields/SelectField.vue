<script setup lang="ts" generic="Value extends string | number">
import FormField from './FormField.vue'

defineProps<{
  label: string
  options: readonly { value: Value; label: string }[]
  help?: string
  error?: string
}>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <FormField v-slot="{ control }" :label="label" :help="help" :error="error">
    <select v-model="chosen" v-bind="control">
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </FormField>
</template>
