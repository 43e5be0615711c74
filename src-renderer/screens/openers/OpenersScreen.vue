<script setup lang="ts">
import type { OpenerOrder } from '@shared/compare/openers'
import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { wordsOfOpener, type OpenersSetup } from '@shared/jobs/openers'
import { inputOf } from '@shared/jobs/settings'
import { BOUNDS, DEFAULT_SAMPLES } from '@shared/basics/numbers'
import type { OpenersInput } from '@shared/input/studies'
import { strategiesThat } from '@shared/strategies/registry'
import EmptyState from '../../components/EmptyState.vue'
import { usualSetup } from '../../components/fields/game-setup'
import FormField from '../../components/fields/FormField.vue'
import NumberField from '../../components/fields/NumberField.vue'
import SelectField from '../../components/fields/SelectField.vue'
import SetupFields from '../../components/fields/SetupFields.vue'
import { splitStrategy } from '../../components/fields/strategy-text'
import StrategyPicker from '../../components/fields/StrategyPicker.vue'
import TextField from '../../components/fields/TextField.vue'
import { isRandomStrategy, SIDE_OPTIONS, STUDY_STRATEGIES, useStudy } from '../../components/studies/study'
import StudyFrame from '../../components/studies/StudyFrame.vue'
import { invoke } from '../../ipc'
import { useAction } from '../../requests'
import { useDictionaryList } from '../../stores/dictionary-list'
import { useJobs } from '../../stores/jobs'
import OpenerRanking from './OpenerRanking.vue'
import { usePins } from './pins'

/** `opener` is the one being looked at. */
const props = defineProps<{ id?: number; order?: OpenerOrder; opener?: string[] }>()
const dictionaries = useDictionaryList()

const QUESTIONS = [
  { value: 'words', label: 'Single words' },
  { value: 'pairs', label: 'Pairs of words' },
  { value: 'triples', label: 'Three words' },
] as const
type Question = (typeof QUESTIONS)[number]['value']

const [EXACT_STRATEGY] = strategiesThat(({ tree }) => tree === 'searched')
/** Solving every opener exactly takes far longer than proving which few are best. */
const USUAL_BEST = 10

// The quickest of the good strategies, so that the first ranking takes seconds.
const form = useSessionStorage(
  'openers-form',
  {
    setup: usualSetup(),
    strategy: 'hybrid',
    among: 'answers',
    samples: undefined as number | undefined,
    question: 'words' as Question,
    familiar: false,
    first: '',
    shortlist: undefined as number | undefined,
    winsBy: undefined as number | undefined,
    best: undefined as number | undefined,
  },
  { mergeDefaults: true },
)
const pairs = computed(() => form.value.question !== 'words')
const searches = computed(() => splitStrategy(form.value.strategy).name === EXACT_STRATEGY)
const random = computed(() => isRandomStrategy(form.value.strategy, ['any opener']))

const amongOptions = computed(() => [
  ...SIDE_OPTIONS,
  ...dictionaries.entries
    .filter(({ origin }) => origin !== 'built-in')
    .map(({ id, title }) => ({ value: id, label: `The words of ${title}` })),
])

const study = useStudy({
  name: 'openers',
  kind: 'openers',
  id: () => props.id,
  form: form.value,
  input(): OpenersInput {
    const { setup, strategy, among, samples, question, familiar, first, shortlist, winsBy, best } = form.value
    return {
      ...setup,
      strategy,
      among,
      winsBy,
      familiar: familiar || undefined,
      triples: question === 'triples' || undefined,
      samples: random.value ? samples : undefined,
      best: searches.value ? (best ?? USUAL_BEST) : undefined,
      ...(pairs.value && { pairs: true, first: first.trim() || undefined, shortlist }),
    }
  },
  estimate: (input) => invoke('openers.estimate', input),
  start: (input) => invoke('openers.start', input),
})

const pins = usePins(() => study.job?.dictionary.length)

const prove = useAction(async (setup: OpenersSetup) => {
  const input = {
    ...inputOf(setup),
    script: undefined,
    strategy: EXACT_STRATEGY,
    // The best opener is often no answer, and this must agree with the Optimal screen.
    among: setup.among === 'answers' ? 'guesses' : setup.among,
    familiar: setup.familiar,
    best: USUAL_BEST,
  }
  if (await useJobs().agreeTo(await invoke('openers.estimate', input)))
    study.show((await invoke('openers.start', input)).id)
})
</script>

<template>
  <StudyFrame
    :study="study"
    title="Openers"
    blurb="Which first word is best, and how does yours compare?"
    action="Rank the openers"
    :subject="{ pins: pins.words.value.map(wordsOfOpener), order }"
    :fields="[
      'dictionary',
      'length',
      'limit',
      'strategy',
      'among',
      'samples',
      'first',
      'shortlist',
      'winsBy',
      'best',
    ]"
    @edit="study.editing = $event"
  >
    <template #fields>
      <SetupFields v-model="form.setup" :failure="study.failure" />
      <StrategyPicker v-model="form.strategy" :among="STUDY_STRATEGIES" :error="study.errorAt('strategy')" />
      <SelectField
        v-model="form.among"
        label="Openers to try"
        :options="amongOptions"
        :error="study.errorAt('among')"
      />
      <FormField label="Rare words" group
        ><label class="check"
          ><input v-model="form.familiar" type="checkbox" />Only familiar words</label
        ></FormField
      >
      <SelectField v-model="form.question" label="Rank" :options="QUESTIONS" />
      <NumberField
        v-model="form.winsBy"
        label="By wins within"
        :bounds="BOUNDS.limit"
        placeholder="by the mean"
        help="Guesses, such as 3."
        :error="study.errorAt('winsBy')"
      />
      <template v-if="pairs">
        <TextField
          v-model="form.first"
          label="First word"
          placeholder="any"
          help="To find its best partner."
          words
          :error="study.errorAt('first')"
        />
        <NumberField
          v-model="form.shortlist"
          label="Shortlist"
          :bounds="BOUNDS.shortlist"
          placeholder="as needed"
          help="How many of the most promising to play."
          :error="study.errorAt('shortlist')"
        />
      </template>
      <NumberField
        v-if="searches"
        v-model="form.best"
        label="How many of the best"
        :bounds="BOUNDS.best"
        :placeholder="String(USUAL_BEST)"
        help="The fewer, the quicker the proof."
        :error="study.errorAt('best')"
      />
      <NumberField
        v-if="random"
        v-model="form.samples"
        label="Games for each answer"
        :bounds="BOUNDS.samples"
        :placeholder="String(DEFAULT_SAMPLES)"
        :error="study.errorAt('samples')"
      />
    </template>
    <template #empty>
      <EmptyState title="No openers ranked yet" word="salet">
        Each opener is played against every answer. Rank them, then check your own and print what to play
        next, in full or as a short plan to remember.
      </EmptyState>
    </template>
    <OpenerRanking
      :id="study.job!.id"
      :key="study.job!.id"
      :order="order"
      :opener="opener"
      :proving="prove"
    />
  </StudyFrame>
</template>
