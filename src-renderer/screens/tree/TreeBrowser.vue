<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { byCodePoint, capitals, lengthOf, spell } from '@shared/basics/letters'
import { winningPattern, type Clue, type Pattern } from '@shared/game/pattern'
import { answersOf, feedbackOfTree, figuresOfTree, gamesByAnswer, type Tree } from '@shared/game/tree'
import { branchTable, describeBranch } from '@shared/present/optimal'
import DataTable from '../../components/DataTable.vue'
import TextField from '../../components/fields/TextField.vue'
import PanelCard from '../../components/PanelCard.vue'
import { useNoun } from '../../components/pegs'
import TileRow from '../../components/TileRow.vue'
import WordText from '../../components/WordText.vue'

/** `clues` come before the tree, and `path` leads into it. */
const props = defineProps<{ tree: Tree; clues: Clue[]; path: Pattern[] }>()
const emit = defineEmits<{ go: [path: Pattern[]] }>()

const WORDS_SHOWN = 30
const say = useNoun()
const length = computed(() => lengthOf(props.tree.guess))

/** The path as far as the tree has it: a search in progress may have changed its tree. */
const position = computed(() => {
  const steps: Clue[] = []
  let node = props.tree
  for (const pattern of props.path) {
    if (!node.next[pattern]) break
    steps.push({ guess: node.guess, pattern })
    node = node.next[pattern]
  }
  return { steps, node, ...figuresOfTree(node), pool: answersOf(node).sort(byCodePoint) }
})
const branches = computed(() => branchTable(position.value.node))
const patterns = (steps: Clue[]): Pattern[] => steps.map(({ pattern }) => pattern)

const here = useTemplateRef('here')
function go(steps: Clue[], next: Pattern[] = []): void {
  emit('go', [...patterns(steps), ...next])
  // What was clicked is about to vanish, and the keyboard must not be left without a place.
  here.value?.focus({ preventScroll: true })
}

const sought = ref('')
const game = computed(() => {
  const word = spell(sought.value)
  return word ? new Map(gamesByAnswer(props.tree, length.value)).get(word) : undefined
})
const missing = computed(() => !game.value && lengthOf(sought.value.trim()) >= length.value)
watch(sought, () => game.value && emit('go', patterns(game.value.slice(0, -1))))
</script>

<template>
  <PanelCard title="Step by step" note="Choose colours to go on, or an earlier row to go back.">
    <template #actions><slot /></template>
    <div class="browser" :class="{ long: length > 6 }">
      <div class="stack">
        <div ref="here" class="board" role="group" aria-label="Position" tabindex="-1">
          <TileRow v-for="(clue, i) in clues" :key="`clue ${i}`" :word="clue.guess" :pattern="clue.pattern" />
          <button
            v-for="(step, i) in position.steps"
            :key="i"
            :title="`Back to ${capitals(step.guess)}`"
            @click="go(position.steps.slice(0, i))"
          >
            <TileRow :word="step.guess" :pattern="step.pattern" />
          </button>
          <TileRow
            :word="position.node.guess"
            :pattern="
              position.games === 1 && position.node.wins ? winningPattern(length, feedbackOfTree(tree)) : ''
            "
            :feedback="feedbackOfTree(tree)"
          />
        </div>
        <div role="status">
          <p>
            <strong>Play {{ capitals(position.node.guess) }}.</strong>
            {{
              position.node.wins
                ? position.games === 1
                  ? 'It is the answer.'
                  : 'It may be the answer.'
                : say('It cannot win, but tells the words apart.')
            }}
          </p>
          <p v-if="position.games > 1" class="muted small number">
            {{ say(describeBranch(position.node)) }}
          </p>
        </div>
        <p v-if="position.games > 1 && position.games <= WORDS_SHOWN" class="pool small">
          <WordText :word="position.pool.join(' ')" />
        </p>
        <TextField
          v-model="sought"
          :label="say(`Find a word's game`)"
          :error="missing ? 'That is not one of the answers in this tree.' : undefined"
          words
        />
      </div>
      <DataTable
        v-if="branches.rows.length > 0"
        :key="position.steps.length"
        label="Branches"
        :rows="branches.rows"
        :columns="branches.columns.map((column) => ({ ...column, title: say(column.title) }))"
        :height="380"
        @pick="go(position.steps, [$event.pattern])"
      />
    </div>
  </PanelCard>
</template>

<style scoped>
.browser {
  display: grid;
  grid-template-columns: 240px minmax(0, 1fr);
  align-items: start;
  gap: var(--space-5);
}

.long {
  grid-template-columns: minmax(0, 1fr);
}

.board {
  display: grid;
  justify-items: start;
  gap: var(--space-1);
  outline: none;
}

.board button {
  display: flex;
  border-radius: var(--radius);
}

.board button:hover {
  opacity: 0.8;
}

.pool {
  word-spacing: var(--space-1);
}
</style>
