<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { formatList } from '@shared/basics/format'
import { titleOfName } from '@shared/present/players'
import { describeNamed } from '../../components/fields/strategy-text'
import PanelCard from '../../components/PanelCard.vue'
import { invoke } from '../../ipc'
import { useMessages } from '../../stores/messages'
import { useNavigation } from '../../stores/navigation'
import { useStrategyList } from '../../stores/strategy-list'
import { useStrategyDraft } from './draft'

const { names } = defineProps<{ title: string; names: string[] }>()
const navigation = useNavigation()
const list = useStrategyList()
const draft = useStrategyDraft()

const members = computed(() =>
  names.map((name) => {
    const { sentence, origin, options, random } = describeNamed(name, list.scripts)
    const saved = list.find(name)
    const about = [
      saved?.recipe ? 'A recipe' : origin,
      !saved && `Typed as ${name}`,
      random !== 'none' && 'Uses chance',
      Object.keys(options).length > 0 &&
        `Options: ${formatList(Object.values(options).map(({ label }) => `“${label}”`))}`,
    ]
    return { name, sentence, saved, about: about.filter(Boolean).join(' · ') }
  }),
)

async function remove(name: string): Promise<void> {
  const text = 'Its runs stay in the history, each with its own copy of the script.'
  if (!(await useMessages().confirm({ title: `Remove ${name}?`, text, yes: 'Remove it' }))) return
  await invoke('strategies.remove', { name })
  list.reload()
}
</script>

<template>
  <PanelCard :title="title">
    <ul>
      <li v-for="{ name, sentence, about, saved } in members" :key="name" :aria-label="name">
        <div class="told">
          <h3>{{ titleOfName(name) }}</h3>
          <p>{{ sentence }}</p>
          <p class="muted small">{{ about }}</p>
        </div>
        <button class="button small" @click="navigation.go('experiment', { input: { strategies: [name] } })">
          Use in an experiment
        </button>
        <template v-if="saved">
          <button class="button small" @click="draft.edit(saved)">Edit</button>
          <button class="button quiet small icon" title="Remove" aria-label="Remove" @click="remove(name)">
            <Trash2 />
          </button>
        </template>
      </li>
    </ul>
  </PanelCard>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

li + li {
  margin-top: var(--space-3);
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

.told {
  flex: 1;
  padding-right: var(--space-3);
  overflow-wrap: anywhere;
}
</style>
