<script setup lang="ts">
import { Check, Download } from '@lucide/vue'
import { LANGUAGE_LISTS, WELL_KNOWN_LISTS } from '@shared/dictionary/catalogue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import { useDictionaryList } from '../../stores/dictionary-list'
import { useNavigation } from '../../stores/navigation'
import { useImportDraft } from '../import/draft'
import { useDownloads } from '../../stores/downloads'

const { languages } = defineProps<{ languages?: boolean }>()

const DOWNLOADING =
  'Each is downloaded from GitHub when you ask, and checked against its hash. Guesswork uses the network for nothing else.'
const LANGUAGES = `Spanish, French, German, Portuguese, Italian and Dutch are built in. These others are from ${LANGUAGE_LISTS[0].credit}. ${DOWNLOADING}`

const dictionaries = useDictionaryList()
const downloads = useDownloads()
const draft = useImportDraft()
const navigation = useNavigation()
</script>

<template>
  <PanelCard
    :title="languages ? 'More languages' : 'Well-known lists'"
    :note="languages ? LANGUAGES : DOWNLOADING"
  >
    <ul :class="{ languages }">
      <li
        v-for="list in languages ? LANGUAGE_LISTS : WELL_KNOWN_LISTS"
        :key="list.id"
        class="stack tight"
        :aria-label="list.id"
      >
        <div class="list">
          <div>
            <h3>{{ list.name }}</h3>
            <p :class="{ small: languages }">{{ list.title.replace(`${list.name}, `, '') }}</p>
            <p v-if="!languages" class="muted small">{{ list.credit }}</p>
          </div>
          <button
            v-if="dictionaries.find(list.id)"
            class="button quiet"
            @click="navigation.go('dictionary', { id: list.id })"
          >
            <Check />Open
          </button>
          <div v-else-if="downloads.active.has(list.id)" class="row tight">
            <span class="muted small" role="status">Downloading…</span>
            <button class="button" @click="downloads.cancel(list.id)">Cancel</button>
          </div>
          <button v-else class="button" @click="downloads.start(list.id)"><Download />Download</button>
        </div>
        <NoticeBox v-if="downloads.failures.has(list.id) && !dictionaries.find(list.id)" kind="error">
          {{ downloads.failures.get(list.id) }}
          <template #actions>
            <button class="button small" @click="draft.begin({ listed: list })">Import by hand</button>
          </template>
        </NoticeBox>
      </li>
    </ul>
  </PanelCard>
</template>

<style scoped>
.languages {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(320px, 1fr));
  column-gap: var(--space-6);
}

li {
  padding: var(--space-3) 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}

.list {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: var(--space-4);
}
</style>
