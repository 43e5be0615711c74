<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed, nextTick, reactive, ref, useTemplateRef } from 'vue'
import { capitals } from '@shared/basics/letters'
import { answersOf, type Tree } from '@shared/game/tree'
import { plural } from '@shared/basics/format'
import { describeFork, forksOf, isLeaf, type Fork } from '@shared/present/tree'
import PanelCard from '../../components/PanelCard.vue'
import { useNoun } from '../../components/pegs'
import TileRow from '../../components/TileRow.vue'

const { tree } = defineProps<{ tree: Tree }>()

interface Line extends Fork {
  /** The patterns that lead to it. */
  key: string
  parent?: string
  /** For itself and each line above it, whether that has a later sibling. */
  trunks: boolean[]
}

/** A larger tree would take seconds to draw whole, and prints whole instead. */
const MOST_OPENED_AT_ONCE = 500

const say = useNoun()
const opened = reactive(new Set<string>())
const size = computed(() => answersOf(tree).length)

function linesUnder(node: Tree, isOpen: (key: string) => boolean, parent?: Line): Line[] {
  return forksOf(node).flatMap((fork, i, { length }) => {
    const key = `${parent?.key ?? ''} ${fork.clue.pattern}`
    const line = { ...fork, key, parent: parent?.key, trunks: [...(parent?.trunks ?? []), i < length - 1] }
    return [line, ...(isOpen(key) ? linesUnder(fork.tree, isOpen, line) : [])]
  })
}
const lines = computed(() => linesUnder(tree, (key) => opened.has(key)))

const toggle = ({ key, tree }: Line): unknown => isLeaf(tree) || opened.delete(key) || opened.add(key)
const openAll = (): void =>
  linesUnder(tree, () => true).forEach(({ key, tree }) => isLeaf(tree) || opened.add(key))

const list = useTemplateRef('list')
const cursor = ref(0)

async function press(event: KeyboardEvent, line: Line, at: number): Promise<void> {
  const isOpen = opened.has(line.key)
  const above = lines.value.findIndex(({ key }) => key === line.parent)
  const moves: Record<string, () => number> = {
    ArrowDown: () => at + 1,
    ArrowUp: () => at - 1,
    Home: () => 0,
    End: () => Infinity,
    ArrowRight: () => (isOpen ? at + 1 : (toggle(line), at)),
    ArrowLeft: () => (isOpen ? (toggle(line), at) : above < 0 ? at : above),
    Enter: () => (toggle(line), at),
    ' ': () => (toggle(line), at),
  }
  if (!(event.key in moves)) return
  event.preventDefault()
  const to = moves[event.key]()
  await nextTick()
  const items = list.value!.querySelectorAll('li')
  items[Math.max(0, Math.min(items.length - 1, to))].focus()
}
</script>

<template>
  <PanelCard
    title="The tree"
    :note="say('Open a branch for its words, and for what follows its guess. Export prints every branch.')"
  >
    <template #actions>
      <button v-if="size <= MOST_OPENED_AT_ONCE" class="button small" @click="openAll">Open all</button>
      <button class="button small" :disabled="opened.size === 0" @click="opened.clear()">Close all</button>
    </template>
    <div>
      <p class="row"><TileRow :word="tree.guess" />{{ say(plural(size, 'word')) }}</p>
      <ul v-if="lines.length > 0" ref="list" role="tree" aria-label="Drawn tree">
        <li
          v-for="(line, i) in lines"
          :key="line.key"
          role="treeitem"
          :aria-level="line.trunks.length"
          :aria-expanded="isLeaf(line.tree) ? undefined : opened.has(line.key)"
          :tabindex="i === Math.min(cursor, lines.length - 1) ? 0 : -1"
          @focus="cursor = i"
          @click="toggle(line)"
          @keydown="press($event, line, i)"
        >
          <i
            v-for="(goesOn, depth) in line.trunks"
            :key="depth"
            :class="{ trunk: goesOn, elbow: depth === line.trunks.length - 1 }"
          />
          <span class="fork">
            <TileRow :word="line.clue.guess" :pattern="line.clue.pattern" size="small" />
            <ChevronRight v-if="!isLeaf(line.tree)" />
            <strong>{{ describeFork(line, say('word')) }}</strong>
          </span>
          <span v-if="!isLeaf(line.tree)" class="clipped words muted">{{
            capitals(line.words.join(' '))
          }}</span>
        </li>
      </ul>
    </div>
  </PanelCard>
</template>

<style scoped>
ul {
  max-height: 480px;
  overflow-y: auto;
  font-size: var(--text-s);
}

li {
  --middle: 15px;
  display: flex;
  outline-offset: -2px;
}

li[aria-expanded] {
  cursor: pointer;
}

li[aria-expanded]:hover {
  background: var(--well);
}

i {
  position: relative;
  flex: none;
  width: 26px;
  margin-inline-start: 10px;
}

.trunk {
  box-shadow: inset 1.5px 0 var(--line-strong);
}

.elbow::before {
  content: '';
  position: absolute;
  inset: 0 3px auto 0;
  height: var(--middle);
  border: solid var(--line-strong);
  border-width: 0 0 1.5px 1.5px;
  border-bottom-left-radius: 6px;
}

.fork {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  height: calc(2 * var(--middle));
}

[aria-expanded='true'] svg {
  rotate: 90deg;
}

.words {
  flex: 1;
  min-width: 0;
  padding: 6px var(--space-3);
  font-size: var(--text-xs);
}

[aria-expanded='true'] .words {
  max-height: 104px;
  overflow-y: auto;
  white-space: normal;
}
</style>
