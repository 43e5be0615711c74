<script setup lang="ts">
import { ClipboardPaste, Share } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { LeagueInput } from '@shared/records/league'
import type { Player } from '@shared/records/players'
import { formatCount } from '@shared/basics/format'
import { ODDS_STRATEGY } from '@shared/strategies/registry'
import EmptyState from '../../components/EmptyState.vue'
import ExportDialog from '../../components/export/ExportDialog.vue'
import JobProgress from '../../components/JobProgress.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import FormField from '../../components/fields/FormField.vue'
import SelectField from '../../components/fields/SelectField.vue'
import StrategyPicker from '../../components/fields/StrategyPicker.vue'
import { STUDY_STRATEGIES } from '../../components/studies/study'
import { invoke } from '../../ipc'
import { useAction, useQuery } from '../../requests'
import { useJob, useJobs } from '../../stores/jobs'
import { useNavigation } from '../../stores/navigation'
import { useLeagueChoices } from './choices'
import LeagueTables from './LeagueTables.vue'

/** The table is drawn up again whenever `players` has been read again. */
const props = defineProps<{ players: readonly Player[] }>()
defineEmits<{ add: [] }>()
const jobs = useJobs()
const navigation = useNavigation()

const SPANS = [
  { value: 0, label: 'All' },
  ...[7, 30, 100, 365].map((value) => ({ value, label: `The last ${value}` })),
]

const { game, ticked, last, joined } = storeToRefs(useLeagueChoices())
const strategy = ref<string>(joined.value?.strategy ?? ODDS_STRATEGY)
const bot = useJob(() => joined.value?.run)

const input = computed<LeagueInput>(() => ({
  game: game.value,
  players: ticked.value,
  last: last.value || undefined,
  run: bot.value?.state === 'done' ? bot.value.id : undefined,
}))
const league = useQuery(() => props.players && invoke('league.draft', input.value))
watch(game, () => (ticked.value = undefined))

function tick(name: string, on: boolean): void {
  const chosen = league.value!.candidates.filter((each) => (each.name === name ? on : each.chosen))
  ticked.value = chosen.map((each) => each.name)
}

const join = useAction(async (strategy: string) => {
  // On every day, so that a longer span finds it has played them too.
  const experiment = await invoke('league.challenge', { ...input.value, last: undefined, strategy })
  if (experiment.targets?.kind !== 'calendar') return
  if (!(await jobs.agreeTo(await invoke('experiment.estimate', experiment)))) return
  const [{ id }] = await invoke('experiment.start', experiment)
  joined.value = { strategy, run: id, days: experiment.targets.days ?? [] }
})
// It catches up with the days that a later chat brings.
watch(
  () => league.value?.setup && league.value.days,
  (days) => {
    const played = new Set(joined.value?.days)
    if (joined.value && bot.value && days?.some((day) => !played.has(day)))
      void join.run(joined.value.strategy)
  },
)

const exported = ref<number>()
const keep = useAction(async () => (exported.value = (await invoke('league.keep', input.value)).id))

function startAgain(): void {
  game.value = ticked.value = undefined
  joined.value = null
}
</script>

<template>
  <NoticeBox v-if="league.failure ?? keep.failure" kind="error">
    {{ (league.failure ?? keep.failure)?.message }}
    <template #actions><button class="button small" @click="startAgain">Start again</button></template>
  </NoticeBox>
  <template v-if="league.value">
    <div class="choices">
      <SelectField
        label="Game"
        :model-value="league.value.game"
        :options="league.value.games.map((value) => ({ value, label: value }))"
        @update:model-value="game = $event"
      />
      <SelectField v-model="last" label="Puzzles" :options="SPANS" />
      <FormField class="players" label="Players, and their puzzles" group>
        <div class="row">
          <label v-for="{ name, puzzles, chosen } in league.value.candidates" :key="name" class="check">
            <input type="checkbox" :checked="chosen" @change="tick(name, !chosen)" />
            <bdi>{{ name }}</bdi> <span class="muted small">{{ formatCount(puzzles) }}</span>
          </label>
        </div>
      </FormField>
    </div>
    <LeagueTables v-if="league.value.setup" :setup="league.value.setup">
      <template #actions>
        <button class="button" :aria-busy="keep.busy" @click="keep.run()"><Share />Export</button>
      </template>
      <PanelCard
        v-if="league.value.days"
        title="Let a strategy join"
        note="It plays the very same days, under normal rules."
      >
        <div v-if="league.value.days.length > 0" class="with-button bot">
          <div class="stack tight">
            <StrategyPicker v-model="strategy" :among="STUDY_STRATEGIES" :error="join.failure?.message" />
          </div>
          <button class="button" :disabled="join.busy" @click="join.run(strategy)">Join the league</button>
          <button v-if="input.run" class="button quiet" @click="joined = null">Take it out</button>
        </div>
        <p v-else>
          It needs those days' answers in the
          <button class="link" @click="navigation.go('calendar')">Calendar</button>.
        </p>
        <JobProgress v-if="bot.value" :job="bot.value" />
      </PanelCard>
    </LeagueTables>
    <NoticeBox v-else>
      Tick two or more players who have played the same puzzle{{
        input.run ? ' of a day in the calendar' : ''
      }}.
      <template #actions><button class="button small" @click="startAgain">Start again</button></template>
    </NoticeBox>
    <ExportDialog v-if="exported" :ids="[exported]" @close="exported = undefined" />
  </template>
  <EmptyState v-else-if="!league.busy && !league.failure" word="rival" title="A league takes two">
    Add a chat in which friends share their results, and see who is ahead on the puzzles that you all played.
    <template #actions>
      <button class="button" @click="$emit('add')"><ClipboardPaste />Add a chat</button>
    </template>
  </EmptyState>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: minmax(0, 300px) 160px 1fr;
  gap: var(--space-3) var(--space-4);
}

.players {
  grid-column: 1 / -1;
}

.players .row {
  max-height: 96px;
  gap: var(--space-1) var(--space-4);
  overflow-y: auto;
}

.bot {
  grid-template-columns: minmax(0, 420px) max-content max-content;
}
</style>
