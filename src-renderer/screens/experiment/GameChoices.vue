<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { DEFAULT_LENGTH, wholeDictionary } from '@shared/dictionary/dictionary'
import { WORD_LENGTHS } from '@shared/basics/letters'
import { RULES_SENTENCES } from '@shared/game/rules'
import { rulesOptionsFor } from '../../components/fields/game-setup'
import GameFields from '../../components/fields/GameFields.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import FormField from '../../components/fields/FormField.vue'
import TextField from '../../components/fields/TextField.vue'
import UseAnyway from '../../components/fields/UseAnyway.vue'
import { useChosenList } from '../../stores/chosen-list'
import { useDictionaryList } from '../../stores/dictionary-list'
import DictionaryRow from './DictionaryRow.vue'
import { useDraft } from './draft'
import { forGame, varied } from './form'

const draft = useDraft()
const dictionaries = useDictionaryList()

/** The lengths that every chosen dictionary has. */
const offered = computed(() =>
  WORD_LENGTHS.filter((length) =>
    draft.form.dictionaries.every(
      ({ answers }) =>
        dictionaries.find(answers.split(':')[0])?.lengths.some((each) => each.length === length) ?? true,
    ),
  ),
)
const implied = computed(() =>
  draft.form.lengths.length > 0
    ? undefined
    : dictionaries.lengthFor(draft.form.dictionaries[0].answers, DEFAULT_LENGTH),
)
const lengthHelp = computed(() =>
  offered.value.length === 1
    ? 'For other lengths, choose a dictionary that has them, such as English or Everyday English.'
    : 'With none chosen, a dictionary is played at five letters, or at the only length that it has.',
)

/** Keeps to the lengths that can still be played, or picks one. */
function choose(answers: string): void {
  const id = answers.replace(/:guesses$/, '')
  const kept = draft.form.lengths.filter((length) => offered.value.includes(length))
  const usual = dictionaries.lengthFor(id)
  const picked = offered.value.includes(usual) ? usual : offered.value[0]
  draft.form.lengths = kept.length > 0 || picked === undefined || picked === DEFAULT_LENGTH ? kept : [picked]
  if (draft.form.dictionaries.length === 1) useChosenList().choose(id, draft.form.lengths[0])
}

function addDictionary(): void {
  const chosen = draft.form.dictionaries
  const unused = dictionaries.entries.find(({ id }) => !chosen.some(({ answers }) => answers === id))
  chosen.push(unused ? wholeDictionary(unused.id) : { ...chosen.at(-1)! })
}
</script>

<template>
  <PanelCard title="The game" note="Which words can be hidden, and what may be guessed.">
    <template #actions>
      <button type="button" class="button small" @click="addDictionary"><Plus />Add a dictionary</button>
    </template>
    <GameFields
      :variation="draft.form.variation"
      :failure="draft.job.failure"
      @choose="draft.form = forGame(draft.form, $event)"
      @change="draft.form = varied(draft.form, $event)"
    />
    <DictionaryRow
      v-for="(_, i) in draft.form.dictionaries"
      :key="i"
      v-model="draft.form.dictionaries[i]"
      role="group"
      :aria-label="`Dictionary ${i + 1}`"
      :removable="draft.form.dictionaries.length > 1"
      @choose="choose"
      @remove="draft.form.dictionaries.splice(i, 1)"
    />
    <NoticeBox v-if="draft.errorAt('dictionaries')" kind="error">{{
      draft.errorAt('dictionaries')
    }}</NoticeBox>

    <FormField label="Word lengths" :help="lengthHelp" :error="draft.errorAt('lengths')" group>
      <div class="lengths number">
        <label v-for="length in WORD_LENGTHS" :key="length" :class="{ implied: length === implied }">
          <input
            v-model="draft.form.lengths"
            type="checkbox"
            :value="length"
            :aria-label="`${length} letters`"
            :disabled="!offered.includes(length) && !draft.form.lengths.includes(length)"
          />{{ length }}
        </label>
      </div>
    </FormField>

    <FormField label="Rules" :error="draft.errorAt('rules')" group>
      <div class="fields">
        <label v-for="{ value, label } in rulesOptionsFor(draft.form.variation)" :key="value" class="rules">
          <input v-model="draft.form.rules" type="checkbox" :value="value" />
          {{ label }}
          <span class="muted">{{ RULES_SENTENCES[value] }}</span>
        </label>
      </div>
    </FormField>

    <div class="fields">
      <FormField
        v-slot="{ control }"
        label="Openers"
        help="One on each line. Several words on a line are played in turn."
        :error="draft.errorAt('openers')"
      >
        <textarea
          v-model="draft.form.openers"
          v-bind="control"
          class="word"
          placeholder="None: the strategy chooses"
        />
        <UseAnyway
          :failure="draft.job.failure"
          @use="draft.form.dictionaries.forEach((each) => (each.allowUnlisted = true))"
        />
        <label v-if="draft.form.openers.trim()" class="check small">
          <input v-model="draft.form.alsoWithoutOpener" type="checkbox" />Also let the strategy choose
        </label>
      </FormField>
      <TextField
        v-model="draft.form.limits"
        label="Guess limits"
        help="A longer game counts as lost. Try several with 5, 6 or 4..8."
        :error="draft.errorAt('limits')"
      />
    </div>
  </PanelCard>
</template>

<style scoped>
.lengths {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

.lengths label {
  position: relative;
  display: grid;
  place-items: center;
  width: 36px;
  height: 36px;
  border: 1.5px solid var(--line-strong);
  border-radius: 5px;
  font-weight: 650;
}

.lengths .implied {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.lengths label:has(:checked) {
  border-color: transparent;
  background: var(--tile-g);
  color: var(--on-tile-g);
}

.lengths label:has(:disabled) {
  opacity: 0.3;
}

.lengths input[type='checkbox'] {
  appearance: none;
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
}

.lengths input:enabled {
  cursor: pointer;
}

.rules {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: var(--space-2);
  cursor: pointer;
}

.rules > span {
  grid-column: 2;
  font-size: var(--text-xs);
}

textarea {
  field-sizing: content;
  resize: none;
}
</style>
