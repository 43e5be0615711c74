<script setup lang="ts">
import { Columns3 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RULES } from '@shared/game/rules'
import type { HistoryFacets } from '@shared/jobs/history'
import { KIND_NAMES, type JobKind } from '@shared/jobs/job'
import { JOB_STATES } from '@shared/jobs/job-names'
import { titleOfName } from '@shared/present/players'
import { listTitle } from '@shared/dictionary/titles'
import ModalDialog from '../../components/ModalDialog.vue'
import { ALWAYS_SHOWN, COLUMNS } from './columns'
import { useHistory, type Filter } from './store'

const props = defineProps<{ facets?: HistoryFacets }>()
const history = useHistory()
const choosingColumns = ref(false)

const DAYS = [
  { filter: 'since', title: 'From' },
  { filter: 'until', title: 'to' },
] as const

interface Menu {
  filter: Filter
  title: string
  values: readonly (string | number)[]
  label?(value: string | number): string
}

const menus = computed(() => {
  const { strategies = [], dictionaries = [], lengths = [] } = props.facets ?? {}
  const all: Menu[] = [
    {
      filter: 'kind',
      title: 'Kind',
      values: Object.keys(KIND_NAMES),
      label: (kind) => KIND_NAMES[kind as JobKind].title,
    },
    { filter: 'state', title: 'State', values: JOB_STATES },
    { filter: 'strategy', title: 'Strategy', values: strategies, label: (name) => titleOfName(String(name)) },
    {
      filter: 'dictionary',
      title: 'Dictionary',
      values: dictionaries,
      label: (name) => listTitle({ name: String(name) }),
    },
    { filter: 'length', title: 'Length', values: lengths, label: (length) => `${length} letters` },
    { filter: 'rules', title: 'Rules', values: RULES },
  ]
  // A remembered filter stays in its menu, though the last run that it matched has gone.
  return all.map((menu) => ({
    ...menu,
    values: [...new Set([...menu.values, history.filters[menu.filter]])].filter(Boolean),
  }))
})
</script>

<template>
  <div class="filters" role="search">
    <div class="row tight">
      <input
        v-model="history.filters.search"
        type="search"
        maxlength="500"
        aria-label="Search"
        placeholder="Search by name, note or setting"
      />
      <label v-for="{ filter, title } in DAYS" :key="filter" class="day small">
        {{ title }}
        <input
          v-model="history.filters[filter]"
          type="date"
          max="9999-12-31"
          :class="{ set: history.filters[filter] }"
        />
      </label>
      <button v-if="history.filtered" class="button quiet" @click="history.clearFilters()">
        Clear filters
      </button>
      <button class="button" @click="choosingColumns = true"><Columns3 />Columns</button>
    </div>
    <div class="menus small">
      <select
        v-for="{ filter, title, values, label } in menus"
        :key="filter"
        v-model="history.filters[filter]"
        :aria-label="title"
        :class="{ set: history.filters[filter] }"
      >
        <option value="">Any {{ title.toLowerCase() }}</option>
        <option v-for="value in values" :key="value" :value="value">{{ label?.(value) ?? value }}</option>
      </select>
    </div>
    <ModalDialog v-if="choosingColumns" title="Columns" @close="choosingColumns = false">
      <div class="choices">
        <label v-for="{ key, title } in COLUMNS" :key="key" class="check">
          <input v-if="ALWAYS_SHOWN.includes(key)" type="checkbox" checked disabled />
          <input v-else v-model="history.columns" type="checkbox" :value="key" />{{ title }}
        </label>
      </div>
      <template #actions
        ><button class="button primary" @click="choosingColumns = false">Done</button></template
      >
    </ModalDialog>
  </div>
</template>

<style scoped>
.filters,
.menus,
.choices {
  display: grid;
  gap: var(--space-2);
}

input[type='search'] {
  flex: 1;
  min-width: 0;
  width: 0;
}

.day {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  color: var(--muted);
}

.day input {
  width: 132px;
}

.menus {
  grid-template-columns: repeat(6, auto);
}

.choices {
  grid-template-columns: repeat(3, 1fr);
}

.filters .set {
  border-color: var(--accent);
  background-color: var(--accent-soft);
  font-weight: 550;
}
</style>
