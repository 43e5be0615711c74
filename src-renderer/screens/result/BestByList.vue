<script setup lang="ts">
import { computed } from 'vue'
import { formatList } from '@shared/basics/format'
import { lotsBy } from '@shared/compare/swept'
import { byHeadline } from '@shared/jobs/figures'
import type { FinishedRun, Job } from '@shared/jobs/job'
import { headlineColumns } from '@shared/present/jobs'
import { shortLabels } from '@shared/present/names'
import { settingLabel } from '@shared/present/settings'
import { columnsOfPart, type Column } from '@shared/present/table'
import { isTie, type Gap } from '@shared/statistics/gap'
import DataTable from '../../components/DataTable.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import { useNavigation } from '../../stores/navigation'

/** Only runs on the same words are a fair contest. Shows nothing unless there are several such contests. */
const props = defineProps<{ runs: readonly FinishedRun[] }>()
const navigation = useNavigation()

interface Contest {
  list: string
  runs: FinishedRun[]
  best: FinishedRun
  /** Each run's gap from the best, which has none. */
  gaps: (Gap | undefined)[]
}

async function contestOf(runs: FinishedRun[]): Promise<Contest> {
  const inOrder = runs.toSorted((a, b) => byHeadline(a.figures, b.figures))
  const compared = await invoke('compare.runs', { ids: inOrder.map(({ id }) => id) })
  const [best] = inOrder
  const list = `${settingLabel(best, 'dictionary')}, ${settingLabel(best, 'length')}`
  return { list, runs, best, gaps: runs.map((run) => compared.runs[inOrder.indexOf(run)].against) }
}

const found = useQuery(() => {
  const lots = lotsBy(props.runs, ['dictionary', 'length']).filter(({ length }) => length > 1)
  return lots.length > 1 ? Promise.all(lots.map(contestOf)) : undefined
})
const contests = computed(() => found.value ?? [])

/** All those that are not clearly behind. */
function leaders({ runs, gaps }: Contest): string {
  const names = formatList(shortLabels(runs).filter((_, k) => !gaps[k]?.clear))
  const close = gaps.flatMap((gap) => (gap && !gap.clear ? gap : []))
  return close.length === 0 ? names : `${close.every(isTie) ? 'A tie' : 'Too close to call'}: ${names}`
}

function saving({ gaps: [gap] }: Contest): string {
  if (!gap || isTie(gap)) return '–'
  return gap.clear ? gap.difference.toFixed(gap.difference < 0.01 ? 4 : 3) : 'too close'
}

const columns = computed((): Column<Contest>[] => {
  const { mean, losses } = headlineColumns(props.runs)
  return [
    { key: 'list', title: 'Words' },
    { key: 'best', title: 'Fewest guesses', value: leaders },
    ...columnsOfPart(({ best }: Contest): Job => best, [mean, losses]),
  ]
})
const SAVING: Column<Contest> = {
  key: 'saving',
  title: 'Saves',
  kind: 'number',
  width: '90px',
  text: saving,
  sortable: false,
}

const anySaving = computed(() => contests.value.some(({ runs: [first], best }) => best !== first))
const note = computed(() => {
  const against = `The saving is in guesses a game, against ${shortLabels(contests.value[0].runs)[0]}. `
  return `${anySaving.value ? against : ''}Open a row to compare its runs.`
})
</script>

<template>
  <PanelCard v-if="contests.length > 1" title="The best on each list" :note="note">
    <DataTable
      label="The best on each list"
      :rows="contests"
      wraps
      :columns="anySaving ? [...columns, SAVING] : columns"
      @pick="navigation.go('compare', { ids: $event.runs.map(({ id }) => id) })"
    />
  </PanelCard>
</template>
