<script setup lang="ts">
import { Eraser, Settings2, Undo2 } from '@lucide/vue'
import { gameTitle, isWordle } from '@shared/game/title'
import { refDebounced } from '@vueuse/core'
import { computed, nextTick, ref, toRef, useTemplateRef, watch } from 'vue'
import { dictionaryToPlay } from '@shared/dictionary/dictionary'
import { describeLength } from '@shared/dictionary/generated'
import { allows, whyNotStrategy } from '@shared/game/variants'
import { AIM_SENTENCES, ODDS_SENTENCE, type Assistance, type Consultation } from '@shared/assistant/assistant'
import { strategiesThat } from '@shared/strategies/registry'
import { describeUnlisted } from '@shared/present/unlisted'
import { listTitle } from '@shared/dictionary/titles'
import { ownSetup, withVariation } from '../../components/fields/game-setup'
import GameFields from '../../components/fields/GameFields.vue'
import NewerLists from '../../components/fields/NewerLists.vue'
import SetupFields from '../../components/fields/SetupFields.vue'
import StrategyPicker from '../../components/fields/StrategyPicker.vue'
import ModalDialog from '../../components/ModalDialog.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import PanelCard from '../../components/PanelCard.vue'
import { providePegs } from '../../components/pegs'
import SegmentedControl from '../../components/SegmentedControl.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import { shortcut } from '../../shortcuts'
import { useFilling } from '../calendar/filling'
import BestGuess from './BestGuess.vue'
import { useClueEntry } from './clue-entry'
import ClueBoard from './ClueBoard.vue'
import CorrectionList from './CorrectionList.vue'
import EndedGame from './EndedGame.vue'
import OtherGuesses from './OtherGuesses.vue'
import PastAnswers from './PastAnswers.vue'
import { useSearched } from './searched'

const STALE_MS = 300

const entry = useClueEntry()
const board = useTemplateRef('board')
const setupIsOpen = ref(false)
const say = providePegs(() => entry.setup.dictionary)

/** The two aims stand for the optimal search, cut short where it would keep the user waiting. */
const strategies = computed(() =>
  strategiesThat((traits) => !traits.tree && !whyNotStrategy(traits, entry.setup)),
)
const hasAims = computed(() => allows(entry.setup, 'aim'))

const aimOptions = computed(
  () =>
    [
      { value: 'fewest-guesses', label: entry.weighted ? 'Play the odds' : 'Fewest guesses' },
      { value: 'never-lose', label: 'Never lose' },
      { value: 'strategy', label: 'A strategy' },
    ] as const,
)
const aim = computed(() => (entry.aim === 'strategy' || !hasAims.value ? undefined : entry.aim))
/** On a weighted list the usual strategy makes this aim's choice, so only its outlook is waited for. */
const playsOdds = computed(() => entry.weighted && aim.value === 'fewest-guesses')
const strategy = computed(() => (aim.value ? entry.usualStrategy : entry.strategy))
const query = computed(() => ({
  settings: { ...entry.setup, strategy: strategy.value, seed: entry.seed },
  clues: entry.clues,
  day: entry.day,
}))

const assistanceOf = <Reply extends Consultation>(each?: Reply): Extract<Reply, Assistance> | undefined =>
  each && 'trouble' in each ? undefined : (each as Extract<Reply, Assistance>)

// The pool and the ranking come at once. The search for an aim follows.
const quick = useQuery(() =>
  invoke('assistant.consult', { ...query.value, aim: aim.value && !playsOdds.value ? 'ranking' : undefined }),
)
const filling = useFilling()
watch(() => filling.merge, quick.reload)
// The last reply stays for a moment, so that a click does not make the page blink, but not while a large list is ranked.
const busyForLong = refDebounced(toRef(quick, 'busy'), STALE_MS)
const reply = computed(() => (quick.busy && busyForLong.value ? undefined : quick.value))
const assistance = computed(() => assistanceOf(reply.value))
const trouble = computed(() => (reply.value && 'trouble' in reply.value ? reply.value.trouble : undefined))
const searched = useSearched(() =>
  aim.value && !quick.busy && assistance.value?.solved === false
    ? { ...query.value, aim: aim.value }
    : undefined,
)
const chosen = computed(
  () => assistanceOf(searched.value) ?? (aim.value && !playsOdds.value ? undefined : assistance.value),
)
const failure = computed(() => quick.failure ?? searched.failure)
const solved = computed(() => assistance.value?.solved && entry.clues.length > 0)

const lost = computed(() => assistance.value?.guessesLeft === 0 && !solved.value)

async function clear(another = false): Promise<void> {
  if (another) entry.startAnother()
  else entry.setClues([])
  await nextTick()
  board.value?.focus()
}

/** A preset's own words go without saying. */
const playedOn = computed(() => {
  const { variant, dictionary } = entry.setup
  const list = listTitle({ name: dictionary.answers })
  if (isWordle(entry.setup)) return list
  const usual = variant && dictionaryToPlay(entry.setup) === dictionary.answers
  return gameTitle(entry.setup) + (usual ? '' : ` on ${list}`)
})
</script>

<template>
  <div class="screen">
    <PageHeader title="Assistant">
      Help with a game that you are playing elsewhere:
      {{ playedOn }}, {{ describeLength(entry.setup.dictionary.answers, entry.setup.length) }},
      {{ entry.setup.rules }} rules, limit {{ entry.setup.limit }}.
      <template #actions>
        <button class="button" :disabled="!entry.canUndo" v-bind="shortcut('U')" @click="entry.undo()">
          <Undo2 />Undo
        </button>
        <button class="button" :disabled="entry.clues.length === 0" v-bind="shortcut('L')" @click="clear()">
          <Eraser />Clear
        </button>
        <button class="button" v-bind="shortcut('T')" @click="setupIsOpen = true"><Settings2 />Set-up</button>
      </template>
    </PageHeader>

    <PastAnswers v-if="entry.day" :remembered="quick.value" />

    <div class="grid desk" :class="{ long: entry.setup.length > 7 }">
      <div class="stack">
        <ClueBoard
          ref="board"
          :advice="assistance"
          :solved="solved"
          :trouble="trouble"
          :remark="reply && say(describeUnlisted(reply))"
        />
      </div>

      <div class="stack">
        <PanelCard v-if="trouble" :title="say('No word fits')">
          <NoticeBox kind="warning">{{ say(trouble.message) }}</NoticeBox>
          <CorrectionList :corrections="trouble.corrections" />
        </PanelCard>

        <EndedGame v-else-if="solved" :answer="assistance!.pool[0]" @another="clear(true)" />

        <template v-else>
          <EndedGame v-if="lost" @another="clear(true)" />
          <PanelCard title="Best next guess">
            <div v-if="hasAims" class="stack tight">
              <SegmentedControl v-model="entry.aim" label="Aim" :options="aimOptions" />
              <p v-if="aim" class="muted small">{{ playsOdds ? say(ODDS_SENTENCE) : AIM_SENTENCES[aim] }}</p>
            </div>
            <StrategyPicker
              v-if="!aim"
              v-model="entry.strategy"
              :among="strategies"
              :error="quick.errorAt('strategy')"
            />
            <NoticeBox v-if="failure && failure.field !== 'strategy'" kind="error">{{
              failure.message
            }}</NoticeBox>
            <BestGuess
              v-else-if="!failure"
              :assistance="chosen?.solved ? undefined : chosen"
              :length="entry.setup.length"
              :used="assistance?.used"
              @pick="board?.offer($event)"
            />
          </PanelCard>
          <PanelCard
            v-if="assistance?.corrections.length"
            title="Or was it a slip?"
            note="One other colour would leave a listed answer."
          >
            <CorrectionList :corrections="assistance.corrections" />
          </PanelCard>
          <OtherGuesses
            v-if="assistance && assistance.remaining > 1"
            :assistance="chosen ?? assistance"
            :position="
              allows(entry.setup, 'study')
                ? { on: { settings: entry.setup }, day: entry.day, clues: entry.clues }
                : undefined
            "
            @pick="board?.offer($event)"
          />
        </template>
      </div>
    </div>

    <ModalDialog v-if="setupIsOpen" title="The game you are playing" @close="setupIsOpen = false">
      <div class="fields">
        <GameFields
          folded
          :variation="entry.setup"
          :failure="quick.failure"
          @choose="entry.setSetup(ownSetup($event))"
          @change="entry.setSetup(withVariation(entry.setup, $event))"
        />
        <SetupFields
          apart
          :model-value="entry.setup"
          :failure="quick.failure"
          @update:model-value="entry.setSetup"
        />
      </div>
      <NewerLists v-if="isWordle(entry.setup)" />
      <template #actions><button class="button primary" @click="setupIsOpen = false">Done</button></template>
    </ModalDialog>
  </div>
</template>

<style scoped>
.desk {
  grid-template-columns: minmax(320px, 2fr) minmax(0, 3fr);
  align-items: start;
}

.long {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
</style>
