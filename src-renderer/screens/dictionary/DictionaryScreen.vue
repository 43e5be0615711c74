<script setup lang="ts">
import { ClipboardCheck, FlaskConical, Gamepad2, Pencil, Search, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { DEFAULT_LENGTH, wholeDictionary, type Side } from '@shared/dictionary/dictionary'
import { capitalOf } from '@shared/basics/letters'
import { describeEntry, entryTitle } from '@shared/present/dictionary'
import { formatCount, formatPercent, plural } from '@shared/basics/format'
import { aboutList, lengthsChart } from '@shared/present/list-charts'
import ChartFrame from '../../charts/ChartFrame.vue'
import SelectField from '../../components/fields/SelectField.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import { shortcut } from '../../shortcuts'
import { useChosenList } from '../../stores/chosen-list'
import { useDictionaryList } from '../../stores/dictionary-list'
import { useMessages } from '../../stores/messages'
import { useNavigation } from '../../stores/navigation'
import LetterCharts from './LetterCharts.vue'
import LikelyTypos from './LikelyTypos.vue'
import RenameDialog from './RenameDialog.vue'
import WordEditor from './WordEditor.vue'
import WordTable from './WordTable.vue'

const {
  id,
  length: wanted = DEFAULT_LENGTH,
  side = 'answers',
} = defineProps<{ id: string; length?: number; side?: 'answers' | 'guesses' }>()
const dictionaries = useDictionaryList()
const messages = useMessages()
const navigation = useNavigation()

const SIDES: { value: Side; label: string }[] = [
  { value: 'answers', label: 'The answers' },
  { value: 'guesses', label: 'Every allowed guess' },
] as const
const entry = computed(() => dictionaries.find(id))
const title = computed(() => (entry.value ? entryTitle(entry.value) : id))
const isSaved = computed(() => entry.value && entry.value.origin !== 'built-in')
const isOwn = computed(() => entry.value?.origin === 'imported')
/** A saved dictionary's answers are in its editor. */
const listsWords = computed(() => !isSaved.value || side === 'guesses')
const renaming = ref(false)
const length = computed(() => dictionaries.lengthFor(id, wanted))
const sizes = computed(
  () => entry.value?.lengths.map((each) => ({ length: each.length, count: each[side] })) ?? [],
)
const list = useQuery(() => {
  // An edit gives a new entry.
  void entry.value
  return invoke('dictionaries.words', {
    list: side === 'answers' ? id : `${id}:guesses`,
    length: length.value,
  })
})

const counted = computed(() => ({ Counted: side === 'answers' ? 'the answers' : 'every allowed guess' }))

const verdict = computed(() => {
  const { words, letters } = list.value!
  const top = letters.reduce((best, each) => (each.containing > best.containing ? each : best))
  const size = `${plural(words.length, 'word')} of ${top.positions.length} letters, in an alphabet of ${letters.length}.`
  return `${size} ${capitalOf(top.letter)} leads, in ${formatPercent(top.containing / words.length)} of them.`
})

const choose = (): void => useChosenList().choose(id, length.value)

function experiment(): void {
  choose()
  const choice = side === 'answers' ? wholeDictionary(id) : { answers: `${id}:guesses`, guesses: id }
  navigation.go('experiment', { input: { dictionaries: [choice], lengths: [length.value] } })
}

function rate(): void {
  choose()
  navigation.go('words')
}

function play(): void {
  choose()
  navigation.go('play', { fresh: true })
}

const vet = (): void => navigation.go('vet', { list: id })

function renamed(name: string): void {
  renaming.value = false
  navigation.amend({ id: name })
  dictionaries.reload()
  useChosenList().choose(name, length.value)
}

async function remove(): Promise<void> {
  const called = title.value
  const text = 'Runs that used it keep their own copy of its words, and can still be replayed.'
  if (!(await messages.confirm({ title: `Remove ${called}?`, text, yes: 'Remove' }))) return
  await invoke('dictionaries.remove', { id })
  messages.tell(`Removed ${called}.`)
  navigation.start('dictionaries')
}
</script>

<template>
  <div class="screen">
    <PageHeader :title="title">
      {{ entry && describeEntry(entry, title) }}
      <template v-if="isSaved" #actions>
        <button class="button" @click="renaming = true"><Pencil />Rename</button>
        <button class="button danger" @click="remove"><Trash2 />Remove</button>
      </template>
    </PageHeader>
    <div v-if="entry" class="row tight">
      <button v-if="isOwn" class="button primary" @click="vet"><ClipboardCheck />Vet it as a puzzle</button>
      <button class="button" v-bind="shortcut('G')" @click="play"><Gamepad2 />Play it</button>
      <button class="button" @click="rate"><Search />Rate its words</button>
      <button class="button" :class="{ primary: !isOwn }" @click="experiment">
        <FlaskConical />Use in an experiment
      </button>
    </div>
    <p v-if="isOwn" class="muted small">
      Vetting finds the unfair words. After it, you can hand the list out as a page to play.
    </p>
    <template v-if="entry && isSaved">
      <LikelyTypos :entry="entry" />
      <WordEditor :entry="entry" />
      <RenameDialog v-if="renaming" :entry="entry" @close="renaming = false" @saved="renamed" />
    </template>
    <NoticeBox v-if="list.failure" kind="error">{{ list.failure.message }}</NoticeBox>
    <template v-if="entry && list.value">
      <div class="summary">
        <p class="verdict">{{ verdict }}</p>
        <SelectField
          v-if="entry.lengths.some(({ answers, guesses }) => guesses > answers)"
          label="List"
          :model-value="side"
          :options="SIDES"
          @update:model-value="navigation.amend({ side: $event })"
        />
        <SelectField
          v-if="sizes.length > 1"
          label="Length"
          :model-value="length"
          :options="sizes.map((size) => ({ value: size.length, label: `${size.length} letters` }))"
          @update:model-value="navigation.amend({ length: $event })"
        />
      </div>
      <div class="grid body" :class="{ beside: listsWords }">
        <div class="stack">
          <ChartFrame
            v-if="sizes.length > 1"
            title="Words per length"
            hint="Click a bar to look at that length."
            :chart="lengthsChart(sizes, length)"
            :about="aboutList(entry, counted)"
            :height="220"
            @pick="navigation.amend({ length: $event.length })"
          />
          <LetterCharts
            :letters="list.value.letters"
            :words="list.value.words.length"
            :about="
              aboutList(entry, {
                ...counted,
                Words: `${formatCount(list.value.words.length)} of ${length} letters`,
              })
            "
          />
        </div>
        <PanelCard v-if="listsWords" title="Words">
          <WordTable label="Words" :words="list.value.words" :weights="list.value.weights" :height="500" />
        </PanelCard>
      </div>
      <p class="muted small">
        <template v-if="entry.credit">Credit: {{ entry.credit }}. </template>On the command line, it is
        <code>{{ id }}</code>.
      </p>
    </template>
  </div>
</template>

<style scoped>
.summary {
  display: flex;
  align-items: end;
  gap: var(--space-4);
}

.summary > * {
  flex: none;
}

.summary > .verdict {
  flex: 1;
  margin-inline-end: auto;
}

.body {
  align-items: start;
}

@container page (width > 900px) {
  .beside {
    grid-template-columns: minmax(0, 1fr) 300px;
  }
}
</style>
