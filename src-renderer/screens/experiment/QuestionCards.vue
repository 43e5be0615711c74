<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { DEFAULT_DICTIONARY, wholeDictionary } from '@shared/dictionary/dictionary'
import { QUESTIONS, type Question } from '@shared/present/comparing/questions'
import ModalDialog from '../../components/ModalDialog.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import TileRow from '../../components/TileRow.vue'
import TextField from '../../components/fields/TextField.vue'
import UseAnyway from '../../components/fields/UseAnyway.vue'
import { splitWords } from '../../components/fields/game-setup'
import { useAction } from '../../requests'
import { useDictionaryList } from '../../stores/dictionary-list'
import { useDraft } from './draft'

/** Together, the cards' tiles are one game drawing to its end. */
const ORNAMENTS = ['bbybb', 'bybyb', 'ybgbb', 'bygyb', 'gbgby', 'gygbg', 'gggbg', 'ggggg']
const EXAMPLE = 'audio'

const draft = useDraft()
const lists = useDictionaryList()
const awaitsOpener = shallowRef<Question>()
const opener = ref('')

const ask = useAction((question: Question, words?: string[], anyway?: boolean) => {
  const dictionaries = [{ ...wholeDictionary(DEFAULT_DICTIONARY), allowUnlisted: true }]
  return draft.start({
    ...(anyway && { dictionaries }),
    ...question.experiment(
      words,
      lists.entries.map(({ id }) => id),
    ),
    question: question.id,
  })
})

function choose(question: Question): void {
  ask.failure = undefined
  if (question.asksOpener) awaitsOpener.value = question
  else void ask.run(question)
}
</script>

<template>
  <section class="questions" aria-label="Ready-made questions" :aria-busy="ask.busy">
    <button v-for="(question, i) in QUESTIONS" :key="question.id" class="surface" @click="choose(question)">
      <TileRow :pattern="ORNAMENTS[i % ORNAMENTS.length]" class="ornament" aria-hidden="true" />
      <span class="title">{{ question.title }}</span>
      <span class="muted blurb">{{ question.blurb }}</span>
    </button>
  </section>
  <NoticeBox v-if="ask.failure && !awaitsOpener" kind="error">{{ ask.failure.message }}</NoticeBox>
  <ModalDialog
    v-if="awaitsOpener"
    :title="awaitsOpener.title"
    @close="awaitsOpener = ask.failure = undefined"
  >
    <form id="opener" @submit.prevent="ask.run(awaitsOpener, splitWords(opener.trim() || EXAMPLE))">
      <TextField
        v-model="opener"
        label="Your opener"
        help="The word that you start with, or several that you always play in turn."
        :placeholder="EXAMPLE.toUpperCase()"
        :error="ask.failure?.message"
        words
      />
    </form>
    <UseAnyway :failure="ask.failure" @use="ask.run(awaitsOpener, splitWords(opener), true)" />
    <template #actions><button class="button primary" form="opener">Find out</button></template>
  </ModalDialog>
</template>

<style scoped>
.questions {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-3);
}

.questions > button {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-4);
  transition:
    border-color 0.15s,
    translate 0.15s;
}

.questions > button:hover {
  translate: 0 -2px;
}

.questions[aria-busy='true'] > button {
  cursor: progress;
}

.questions .ornament {
  --tile: 13px;
  --gap: 3px;
  --on-tile-g: transparent;
  --on-tile-y: transparent;
  --tile-b: var(--line);
}

.title {
  font: 560 var(--text-l) / 1.25 var(--font-display);
  text-wrap: balance;
}

.blurb {
  font-size: var(--text-xs);
  line-height: 1.45;
}

@container page (width < 700px) {
  .questions {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
