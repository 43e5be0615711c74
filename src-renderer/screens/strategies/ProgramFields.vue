<script setup lang="ts">
import { FolderOpen, Play } from '@lucide/vue'
import { BOUNDS } from '@shared/basics/numbers'
import { DEFAULT_TIMEOUT, type ProgramTerms } from '@shared/strategies/program'
import NumberField from '../../components/fields/NumberField.vue'
import TextField from '../../components/fields/TextField.vue'
import { invoke } from '../../ipc'

defineEmits<{ try: [] }>()
const command = defineModel<string>('command', { required: true })
const terms = defineModel<ProgramTerms>('terms', { required: true })

const EXAMPLE = `import json, sys

game = json.loads(input())  # answers, guesses, rules, limit
for line in sys.stdin:
    position = json.loads(line)  # clues, pool
    print(position["pool"][0], flush=True)`

async function chooseFile(): Promise<void> {
  const chosen = await invoke('strategies.chooseProgram')
  if (!chosen) return
  command.value = chosen.command
  terms.value.folder = chosen.folder
}
</script>

<template>
  <form class="stack" aria-label="Program" novalidate @submit.prevent="$emit('try')">
    <TextField v-model="command" label="Command" placeholder="python3 solver.py" spellcheck="false" />
    <div class="fields">
      <TextField
        v-model="terms.folder"
        class="double"
        label="Folder"
        placeholder="Your home folder"
        spellcheck="false"
      />
      <NumberField
        label="Seconds for each guess"
        :model-value="terms.timeout"
        :bounds="BOUNDS.timeout"
        @update:model-value="terms.timeout = $event ?? DEFAULT_TIMEOUT"
      />
    </div>
    <label class="row tight">
      <input v-model="terms.random" type="checkbox" />It uses chance: send it a seed with each position
    </label>
    <div class="row">
      <button class="button primary" :disabled="!command.trim()"><Play />Try it</button>
      <button class="button" type="button" @click="chooseFile"><FolderOpen />Choose its file</button>
    </div>
    <slot />
    <p class="muted small">
      It reads a line of JSON about the game, then one for each position, and writes a guess for each
      position. It is not sandboxed, so name only a program that you trust.
    </p>
    <details :open="!command">
      <summary class="small">A whole solver, in Python</summary>
      <pre aria-label="A solver in Python" role="group" tabindex="0">{{ EXAMPLE }}</pre>
    </details>
  </form>
</template>

<style scoped>
pre {
  padding: var(--space-2) var(--space-3);
  overflow: auto;
  border-radius: var(--radius);
  background: var(--well);
  font: var(--text-xs) / 1.5 var(--font-code);
  user-select: text;
}
</style>
