<script setup lang="ts">
import { computed } from 'vue'
import type { DictionaryEntry } from '@shared/dictionary/dictionary'
import { WORD_LENGTHS } from '@shared/basics/letters'
import { describeEntry, describeSize, entryTitle, ORIGIN_NAMES } from '@shared/present/dictionary'
import { useNavigation } from '../../stores/navigation'

const { entry } = defineProps<{ entry: DictionaryEntry }>()
const navigation = useNavigation()

const bars = computed(() => {
  const most = Math.max(...entry.lengths.map(({ answers }) => answers))
  const sizeAt = (length: number): number =>
    entry.lengths.find((each) => each.length === length)?.answers ?? 0
  return WORD_LENGTHS.map((length) => ({ length, share: sizeAt(length) / most }))
})
</script>

<template>
  <li>
    <button class="surface stack tight" @click="navigation.go('dictionary', { id: entry.id })">
      <span class="row tight">
        <span class="name">{{ entryTitle(entry) }}</span>
        <span v-if="entry.weighted" class="badge good push">Weighted</span>
        <span class="badge" :class="{ push: !entry.weighted }">{{ ORIGIN_NAMES[entry.origin] }}</span>
      </span>
      <span class="title">{{ describeEntry(entry, entryTitle(entry)) }}</span>
      <span class="lengths" aria-hidden="true">
        <span v-for="{ length, share } in bars" :key="length" :data-length="length">
          <i :class="{ some: share > 0 }" :style="{ height: `${2 + 30 * share}px` }" />
        </span>
      </span>
      <span class="muted small number">{{ describeSize(entry) }}</span>
    </button>
  </li>
</template>

<style scoped>
button {
  width: 100%;
  height: 100%;
  padding: var(--space-4);
  overflow-wrap: anywhere;
  align-items: stretch;
}

.name {
  font: 560 var(--text-xl) / 1.2 var(--font-display);
}

.title {
  flex: 1;
}

.lengths {
  display: flex;
  align-items: end;
  gap: 3px;
  height: 56px;
}

.lengths span {
  flex: 1;
  color: var(--muted);
  font-size: var(--text-xs);
  text-align: center;
}

.lengths span::after {
  content: attr(data-length);
}

i {
  display: block;
  border-radius: 3px;
  background: var(--line);
}

i.some {
  background: var(--series-1);
}
</style>
