<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { challengeOf, datedGames } from '@shared/compare/same-days'
import { compareWithRun } from '@shared/present/comparing/versus'
import { whyNotStrategy } from '@shared/game/variants'
import type { Job } from '@shared/jobs/job'
import type { SharedGame } from '@shared/jobs/record'
import { recordFigures, recordKey, settingsOfRecord, type GameRecord } from '@shared/records/record'
import { plural } from '@shared/basics/format'
import { aboutRecord, recordHeadlines, recordSection, recordVerdict } from '@shared/present/record'
import { DEFAULT_STRATEGY, ODDS_STRATEGY, strategiesThat } from '@shared/strategies/registry'
import { theList } from '@shared/present/dictionary'
import { strategyTitle } from '@shared/present/players'
import HistogramChart from '../../charts/HistogramChart.vue'
import StrategyPicker from '../../components/fields/StrategyPicker.vue'
import FigureTiles from '../../components/FigureTiles.vue'
import JobProgress from '../../components/JobProgress.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke, resultOf } from '../../ipc'
import { useAction, useQuery } from '../../requests'
import { useJob, useJobs } from '../../stores/jobs'
import { useNavigation } from '../../stores/navigation'

/** `keptAs` is the record's run, where it is one from the history. */
const { record, keptAs } = defineProps<{ record: GameRecord<SharedGame>; keptAs?: number }>()
const jobs = useJobs()
const navigation = useNavigation()

const figures = computed(() => recordFigures(record))
const strategy = ref<string>(record.dictionary.odds ? ODDS_STRATEGY : DEFAULT_STRATEGY)
const rivalId = ref<number>()
const rival = useJob(() => rivalId.value)

const dated = computed(() => datedGames(record.games))
const sameDays = ref(true)
const days = computed(() => (sameDays.value ? dated.value : []))
watch(sameDays, () => (rivalId.value = undefined))

const challenge = useAction(async () => {
  const experiment = challengeOf(record, strategy.value, days.value)
  if (await jobs.agreeTo(await invoke('experiment.estimate', experiment)))
    rivalId.value = (await invoke('experiment.start', experiment))[0].id
})

const played = useQuery(() => (rival.value?.state === 'done' ? resultOf('run', rival.value.id) : undefined))
const comparison = computed(() =>
  played.value && played.value.job.id === rivalId.value ? compareWithRun(record, played.value) : undefined,
)
const game = computed(() => settingsOfRecord(record))
const strategies = computed(() =>
  strategiesThat((traits) => traits.tree !== 'given' && !whyNotStrategy(traits, game.value)),
)
const note = computed(() => {
  if (game.value.variant)
    return `It plays ${record.title} too, on ${theList(record.dictionary)}, under ${game.value.rules} rules.`
  const everything = `every answer${record.dictionary.odds ? ', each counting by its chance' : ''}`
  const list = record.title
    ? ` of ${theList(record.dictionary)}, which is not ${record.title}'s own list`
    : ''
  return `It plays ${days.value.length > 0 ? `the days that ${record.player ?? 'you'} played` : everything + list}, under ${game.value.rules} rules.`
})
const series = computed(() =>
  (comparison.value?.histograms ?? [figures.value.histogram]).map((histogram, i) => ({
    label: i === 0 ? (record.player ?? 'You') : strategyTitle(rival.value!),
    histogram,
    limit: record.limit,
  })),
)

const kept = async (): Promise<number> =>
  keptAs ?? (await invoke('games.keep', { record: recordKey(record) })).id
const compareInFull = async ({ id }: Job): Promise<void> =>
  navigation.go('compare', { ids: [await kept(), id] })
const save = async (): Promise<void> => navigation.go('record', { id: await kept() })
</script>

<template>
  <p class="verdict">{{ recordVerdict(record) }}</p>
  <FigureTiles :figures="recordHeadlines(record)" />
  <div class="columns">
    <HistogramChart :series="series" :note="recordSection(record).note" :about="aboutRecord(record)" />
    <PanelCard :title="`${record.player ? `Is ${record.player}` : 'Am I'} better than the bot?`" :note="note">
      <StrategyPicker v-model="strategy" :among="strategies" :error="challenge.failure?.message" />
      <label v-if="dated.length > 0" class="check">
        <input v-model="sameDays" type="checkbox" />On the same days: {{ plural(dated.length, 'game') }}
      </label>
      <p v-else-if="!keptAs && !record.title" class="muted small">
        With past answers in the <button class="link" @click="navigation.go('calendar')">Calendar</button>, it
        can play the very same days.
      </p>
      <div class="row tight">
        <button class="button" :disabled="challenge.busy" @click="challenge.run()">Compare</button>
        <button v-if="comparison" class="button quiet" @click="compareInFull(rival.value!)">
          Open in Compare
        </button>
        <button v-else-if="!keptAs" class="button quiet" @click="save">
          Save {{ record.player ? 'this' : 'my' }} record to the history
        </button>
      </div>
      <JobProgress v-if="rival.value" :job="rival.value" />
      <p v-if="comparison" class="lead" role="status">{{ comparison.verdict }}</p>
    </PanelCard>
  </div>
</template>

<style scoped>
.columns {
  align-items: stretch;
}
</style>
