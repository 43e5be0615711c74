<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { GOAL_TEXTS, GOALS, type SearchGoal } from '@shared/input/goals'
import { describeEstimate } from '@shared/present/estimate'
import { WIDTH_BOUNDS } from '@shared/strategies/searched'
import { turned } from '../../components/colouring'
import GameFields from '../../components/fields/GameFields.vue'
import { useJobForm } from '../../components/job-form'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import { providePegs } from '../../components/pegs'
import TileRow from '../../components/TileRow.vue'
import {
  allowingUnlisted,
  setupOfGame,
  withVariation,
  type GameSetup,
} from '../../components/fields/game-setup'
import NumberField from '../../components/fields/NumberField.vue'
import SelectField from '../../components/fields/SelectField.vue'
import SetupFields from '../../components/fields/SetupFields.vue'
import TextField from '../../components/fields/TextField.vue'
import UseAnyway from '../../components/fields/UseAnyway.vue'
import { invoke } from '../../ipc'
import { useChosenList } from '../../stores/chosen-list'
import { useNavigation } from '../../stores/navigation'
import { useSearchDraft, USUAL_WIDTH } from './draft'

const FIELDS = ['dictionary', 'length', 'rules', 'limit', 'opener', 'clues', 'width', 'weighted']
const CERTAINTIES = [
  { value: 'bound', label: 'A quick bound' },
  { value: 'proof', label: 'A proof' },
]

const BY_WEIGHT = 'weight'
const GOAL_OPTIONS = [
  ...GOALS.map((value) => ({ value, label: GOAL_TEXTS[value].label })),
  { value: BY_WEIGHT, label: 'The fewest by weight' },
]

const draft = useSearchDraft()
const { form } = draft

const goal = computed({
  get: (): string => (form.weighted ? BY_WEIGHT : form.goal),
  set(chosen: string): void {
    form.weighted = chosen === BY_WEIGHT
    form.goal = form.weighted ? 'mean' : (chosen as SearchGoal)
  },
})
providePegs(() => form.setup.dictionary)
const againstAdversary = computed(() => draft.againstAdversary)
const sentence = computed(() =>
  againstAdversary.value
    ? 'The shortest win against a host who hides no word.'
    : form.weighted
      ? 'The smallest mean when common words count for more, with no game lost.'
      : GOAL_TEXTS[form.goal].sentence,
)
void useChosenList().follow(form)

const search = useJobForm({
  input: () => draft.input,
  estimate: (input) => invoke('search.estimate', input),
  start: async (input) => useNavigation().openJob(await invoke('search.start', input)),
})
const failure = computed(() => search.failure)
const { errorAt } = search

const duration = computed(() =>
  search.estimate ? `This should take ${describeEstimate(search.estimate)}.` : '',
)

/** What was typed for one game means nothing in another. */
function changeGame(setup: GameSetup): void {
  Object.assign(form, { setup, opener: '', played: '', patterns: [] })
}
</script>

<template>
  <PanelCard title="Search for the best play" :note="sentence">
    <form class="stack" aria-label="Search" novalidate @submit.prevent="search.submit()">
      <div class="fields">
        <GameFields
          :variation="form.setup"
          one-board
          @choose="changeGame(setupOfGame($event))"
          @change="changeGame(withVariation(form.setup, $event))"
        />
        <SetupFields v-model="form.setup" :failure="failure" />
        <SelectField
          v-if="!againstAdversary"
          v-model="goal"
          class="double"
          label="Goal"
          :options="GOAL_OPTIONS"
          :error="errorAt('weighted')"
        />
        <TextField
          v-model="form.played"
          label="Already played"
          placeholder="nothing"
          help="To search from the middle of a game."
          :error="errorAt('clues')"
          words
        />
        <TextField
          v-model="form.opener"
          :label="draft.clues.length > 0 ? 'Next guess' : 'Opener'"
          placeholder="the best"
          help="One word or several, as in PARSE, CLINT."
          :error="errorAt('opener')"
          words
        />
        <SelectField
          label="Certainty"
          :model-value="form.prove ? 'proof' : 'bound'"
          :options="CERTAINTIES"
          :help="form.prove ? 'Every guess is searched or ruled out.' : 'Often the best, but not proven.'"
          @update:model-value="form.prove = $event === 'proof'"
        />
        <NumberField
          v-if="!form.prove"
          v-model="form.width"
          label="Width"
          :bounds="WIDTH_BOUNDS"
          :placeholder="String(USUAL_WIDTH)"
          help="Guesses tried at each position."
          :error="errorAt('width')"
        />
      </div>
      <label v-if="againstAdversary && form.prove" class="check"
        ><input v-model="form.count" type="checkbox" />Count the ways to win in so few</label
      >
      <UseAnyway :failure="failure" @use="form.setup = allowingUnlisted(form.setup)" />
      <div v-if="draft.clues.length > 0" class="clues" role="group" aria-label="Colours">
        <TileRow
          v-for="({ guess, pattern }, row) in draft.clues"
          :key="row"
          :word="guess"
          :pattern="pattern"
          clickable
          @tile="form.patterns[row] = turned({ guess, pattern }, $event)"
        />
        <p class="muted small">Click a tile to change its colour.</p>
      </div>
      <NoticeBox v-if="failure && !FIELDS.includes(failure.field ?? '')" kind="error">
        {{ failure.message }}
      </NoticeBox>
      <div class="row">
        <button class="button primary"><Play />Search</button>
        <p class="muted" role="status">{{ duration }}</p>
      </div>
    </form>
  </PanelCard>
</template>

<style scoped>
.clues {
  display: grid;
  justify-items: start;
  gap: var(--space-1);
}
</style>
