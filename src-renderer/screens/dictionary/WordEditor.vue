<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { DictionaryEntry } from '@shared/dictionary/dictionary'
import { byCodePoint, capitals, written } from '@shared/basics/letters'
import { describeSize, entryTitle } from '@shared/present/dictionary'
import { formatList } from '@shared/basics/format'
import { splitWords } from '../../components/fields/game-setup'
import GuessesField from '../../components/fields/GuessesField.vue'
import TextField from '../../components/fields/TextField.vue'
import ModalDialog from '../../components/ModalDialog.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke } from '../../ipc'
import { useAction, useQuery } from '../../requests'
import { useDictionaryList } from '../../stores/dictionary-list'
import { useMessages } from '../../stores/messages'
import { useWordEdits } from './word-edits'
import WordTable from './WordTable.vue'

const { entry } = defineProps<{ entry: DictionaryEntry }>()
const dictionaries = useDictionaryList()
const messages = useMessages()
const edits = useWordEdits(() => entry.id)

const whole = useQuery(async () => {
  const { words, weights } = await invoke('dictionaries.whole', { id: entry.id })
  const order = [...words.keys()].sort((a, b) => byCodePoint(words[a], words[b]))
  return { words: order.map((k) => words[k]), weights: weights && order.map((k) => weights[k]) }
})

const typed = ref('')
const add = useAction(async () => {
  const words = splitWords(typed.value)
  await dictionaries.edit({ id: entry.id, add: words })
  messages.tell(
    `${formatList(words.map((word) => capitals(word.toLowerCase())))} ${words.length > 1 ? 'are' : 'is'} in ${entryTitle(entry)}.`,
  )
  typed.value = ''
})

const changing = ref<{ from: string; to: string }>()
const change = useAction(async () => {
  await edits.change(changing.value!.from, changing.value!.to)
  changing.value = undefined
})

function beginChange(word: string): void {
  change.failure = undefined
  changing.value = { from: word, to: written(word) }
}

const lender = computed(() =>
  entry.guessesOf && dictionaries.find(entry.guessesOf) ? entry.guessesOf : undefined,
)
const hasMoreGuesses = computed(() => entry.lengths.some(({ answers, guesses }) => guesses > answers))
const chooseGuesses = useAction(async (guesses: string | null | undefined) => {
  const question = {
    title: 'Drop the guesses that it has?',
    text: 'They came from no dictionary here, so they would have to be imported again.',
    yes: 'Drop them',
  }
  if (hasMoreGuesses.value && !lender.value && !(await messages.confirm(question))) return
  await dictionaries.edit({ id: entry.id, guesses })
})
</script>

<template>
  <PanelCard
    title="Words"
    :note="`${describeSize(entry)}. Saved results keep the words that they were played on.`"
  >
    <div class="halves editor">
      <WordTable v-if="whole.value" label="Words" v-bind="whole.value" :height="310" @pick="beginChange">
        <template #actions="{ word }">
          <button
            class="button quiet small icon"
            :aria-label="`Change ${word}`"
            title="Change"
            tabindex="-1"
            @click="beginChange(word)"
          >
            <Pencil />
          </button>
          <button
            class="button quiet small icon"
            :aria-label="`Remove ${word}`"
            title="Remove"
            tabindex="-1"
            @click="edits.remove(word)"
          >
            <Trash2 />
          </button>
        </template>
      </WordTable>
      <div class="stack side">
        <form class="stack tight" @submit.prevent="typed.trim() && add.run()">
          <TextField
            v-model="typed"
            label="Add words"
            placeholder="Separated by spaces"
            :error="add.failure?.message"
            words
          />
          <div>
            <button class="button" :disabled="!typed.trim()"><Plus />Add</button>
          </div>
        </form>
        <GuessesField
          :id="entry.id"
          :model-value="lender"
          :other="hasMoreGuesses && !lender ? 'Those that it was saved with' : undefined"
          help="To play the list as a game, let people guess any word of their language."
          :error="chooseGuesses.failure?.message"
          @update:model-value="chooseGuesses.run"
        />
      </div>
    </div>
    <ModalDialog v-if="changing" :title="`Change ${capitals(changing.from)}`" @close="changing = undefined">
      <form id="change-word" @submit.prevent="change.run()">
        <TextField v-model="changing.to" label="Word" :error="change.failure?.message" words />
      </form>
      <template #actions>
        <button class="button danger" @click="(edits.remove(changing.from), (changing = undefined))">
          <Trash2 />Remove it
        </button>
        <button class="button push" @click="changing = undefined">Cancel</button>
        <button class="button primary" form="change-word">Change</button>
      </template>
    </ModalDialog>
  </PanelCard>
</template>

<style scoped>
.editor {
  gap: var(--space-5);
}

.side {
  grid-column: 2;
}
</style>
