<script setup lang="ts">
import { Settings2 } from '@lucide/vue'
import { refDebounced, whenever } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { formatOpener } from '@shared/basics/format'
import { titleOfName } from '@shared/present/players'
import { theList } from '@shared/present/dictionary'
import GameFields from '../../components/fields/GameFields.vue'
import { setupOfGame, splitWords, withVariation } from '../../components/fields/game-setup'
import SetupFields from '../../components/fields/SetupFields.vue'
import StrategyPicker from '../../components/fields/StrategyPicker.vue'
import TextField from '../../components/fields/TextField.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import { STUDY_STRATEGIES } from '../../components/studies/study'
import type { LiveTrial } from './trial'
import TrialResult from './TrialResult.vue'

/** A trial that is over sooner needs no way to stop it. */
const LONG_MS = 1500
const STUCK_SECONDS = 5

const { trial } = defineProps<{ trial: LiveTrial }>()
const form = defineModel<LiveTrial['form']>({ required: true })

const showsSetup = ref(false)
const setupFailure = computed(() => trial.setupFailure?.message)
whenever(setupFailure, () => (showsSetup.value = true))
// The opener is remembered, and would otherwise overrule the next draft's first rules unseen.
const note = computed(() => {
  const opener = formatOpener(splitWords(form.value.opener))
  return opener ? `Both start with ${opener}, whatever they would choose.` : undefined
})
const state = computed(() => (trial.playing ? trial.share : undefined))
const stuck = ref(false)
watch(
  state,
  (share, _, onCleanup) => {
    stuck.value = false
    const timer = setTimeout(() => (stuck.value = share !== undefined), STUCK_SECONDS * 1000)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
const busyForLong = refDebounced(
  computed(() => trial.busy),
  LONG_MS,
)
</script>

<template>
  <PanelCard title="Try it" :note="note" class="trial">
    <template #actions>
      <button v-if="trial.playing && busyForLong" class="button small" @click="trial.stop()">Stop</button>
      <button class="button small" :aria-pressed="showsSetup" @click="showsSetup = !showsSetup">
        <Settings2 />Baseline and set-up
      </button>
    </template>
    <progress v-if="trial.busy" :value="Math.max(0.03, trial.share)" aria-label="Share played" />
    <div v-if="showsSetup" class="fields">
      <StrategyPicker v-model="form.baseline" label="Baseline" :among="STUDY_STRATEGIES" />
      <GameFields
        :variation="form.setup"
        @choose="form.setup = setupOfGame($event)"
        @change="form.setup = withVariation(form.setup, $event)"
      />
      <SetupFields v-model="form.setup" />
      <TextField v-model="form.opener" label="Opener" help="Both play it first." placeholder="None" words />
    </div>
    <p v-if="stuck" aria-live="polite">
      It has finished nothing for {{ STUCK_SECONDS }} seconds. It may be slow, or in a loop that never ends,
      or a program may not be flushing its output.
    </p>
    <NoticeBox v-if="setupFailure" kind="error">{{ setupFailure }}</NoticeBox>
    <TrialResult v-else-if="trial.result" :trial="trial.result" :stale="trial.busy || trial.waiting" />
    <p v-else-if="trial.busy" class="muted" role="status">Playing every answer…</p>
    <p v-else-if="trial.waiting" class="muted">
      Press Try it, and the program plays every answer beside {{ titleOfName(form.baseline) }}.
    </p>
    <p v-else-if="trial.failure" class="muted">
      Once that is mended, it plays every answer of {{ theList({ name: form.setup.dictionary.answers }) }}.
      <button v-if="!showsSetup" class="link" @click="showsSetup = true">Choose another dictionary</button>
    </p>
    <p v-else class="row">
      Stopped. <button class="button small" @click="trial.again()">Try it again</button>
    </p>
  </PanelCard>
</template>

<style scoped>
.trial {
  container: trial / inline-size;
  position: relative;
}

/* On the card's edge, so that nothing moves as it comes and goes. */
progress {
  position: absolute;
  inset: 0 var(--radius-large) auto;
  width: auto;
  height: 3px;
}
</style>
