<script setup lang="ts">
import { CopyPlus, X } from '@lucide/vue'
import { computed, useId } from 'vue'
import { whyNotStrategy } from '@shared/game/variants'
import type { StrategyDescription } from '@shared/strategies/description'
import { strategiesThat } from '@shared/strategies/registry'
import { playedIn, strategyTitle, titleOfName } from '@shared/present/players'
import { describeNamed, splitStrategy, strategiesByFamily } from '../../components/fields/strategy-text'
import StrategyOptions from '../../components/fields/StrategyOptions.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import TermText from '../../components/TermText.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'
import { useNavigation } from '../../stores/navigation'
import { useStrategyList } from '../../stores/strategy-list'
import { useDraft } from './draft'

const draft = useDraft()
const navigation = useNavigation()
const saved = useStrategyList()
const id = useId()

const copies = useQuery(() =>
  Promise.all(draft.form.scripts.map((text) => invoke('strategies.inspect', text))),
)
const scripts = computed(() => [...(copies.value ?? []), ...saved.scripts])
const describe = (name: string): StrategyDescription => describeNamed(name, scripts.value)
const isCopy = (name: string): boolean => draft.form.scripts.some((copy) => copy.name === name)
const dropCopy = (name: string): void =>
  void (draft.form.scripts = draft.form.scripts.filter((copy) => copy.name !== name))

const names = computed(() => draft.form.strategies.map((text) => splitStrategy(text).name))
const hasOptions = (name: string): boolean => Object.keys(describe(name).options).length > 0
const playable = computed(() => strategiesThat((traits) => !whyNotStrategy(traits, draft.form.variation)))

/** Options with a range have no one title, and their fields tell them. */
function chosenTitle(i: number): string {
  const script = scripts.value.find(({ name }) => name === names.value[i])
  const played = { strategy: draft.form.strategies[i], script }
  return playedIn(played) ? strategyTitle(played) : titleOfName(names.value[i])
}

function toggle(name: string): void {
  const others = draft.form.strategies.filter((_, i) => names.value[i] !== name)
  draft.form.strategies = names.value.includes(name) ? others : [...others, name]
}
</script>

<template>
  <PanelCard title="Strategies" note="How each guess is chosen.">
    <template #actions>
      <button type="button" class="button small" @click="navigation.go('strategies')">Make your own</button>
    </template>
    <div class="grid panes">
      <div class="catalogue">
        <fieldset
          v-for="family in strategiesByFamily(
            scripts.map(({ name }) => name),
            playable,
          )"
          :key="family.title"
        >
          <legend class="eyebrow">{{ family.title }}</legend>
          <label v-for="name in family.names" :key="name">
            <input
              type="checkbox"
              :aria-label="titleOfName(name)"
              :aria-describedby="id + name"
              :checked="names.includes(name)"
              @change="toggle(name)"
            />
            <strong>{{ titleOfName(name) }}</strong>
            <span :id="id + name" class="muted small"><TermText :text="describe(name).sentence" /></span>
          </label>
        </fieldset>
      </div>
      <div class="chosen stack tight">
        <NoticeBox v-if="draft.errorAt('strategies')" kind="error">{{
          draft.errorAt('strategies')
        }}</NoticeBox>
        <div
          v-for="(name, i) in names"
          :key="`${i} ${name}`"
          class="strategy"
          role="group"
          :aria-label="titleOfName(name)"
        >
          <div class="line">
            <div>
              <h3>{{ chosenTitle(i) }}</h3>
              <p class="muted small">Origin: {{ describe(name).origin }}</p>
              <p v-if="isCopy(name)" class="muted small">
                This is the script as its run played it.
                <button v-if="saved.names.includes(name)" type="button" class="link" @click="dropCopy(name)">
                  Use the saved one
                </button>
              </p>
            </div>
            <button
              v-if="hasOptions(name)"
              type="button"
              class="button quiet small icon push"
              title="Add it again, to try other options"
              aria-label="Add it again, to try other options"
              @click="draft.form.strategies.splice(i + 1, 0, draft.form.strategies[i])"
            >
              <CopyPlus />
            </button>
            <button
              type="button"
              class="button quiet small icon"
              title="Remove"
              aria-label="Remove"
              @click="draft.form.strategies.splice(i, 1)"
            >
              <X />
            </button>
          </div>
          <details v-if="hasOptions(name)" :open="i === names.length - 1">
            <summary class="small">Options</summary>
            <div class="fields">
              <StrategyOptions v-model="draft.form.strategies[i]" :scripts="scripts" />
            </div>
          </details>
        </div>
        <p class="muted small">A number can be a range, such as 0..4, to try each value.</p>
      </div>
    </div>
  </PanelCard>
</template>

<style scoped>
.panes {
  grid-template: 420px / repeat(2, minmax(0, 1fr));
}

.panes > * {
  overflow-y: auto;
}

.catalogue {
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

legend {
  padding: var(--space-3) var(--space-3) var(--space-1);
}

label {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: var(--space-2);
  padding: 6px var(--space-3);
  cursor: pointer;
}

label:hover {
  background: var(--well);
}

label:has(:checked) {
  background: var(--accent-soft);
}

label > span {
  grid-column: 2;
}

.strategy {
  padding: var(--space-2) var(--space-2) var(--space-3) var(--space-4);
  border-radius: var(--radius);
  background: var(--paper);
}

.line {
  display: flex;
}

.line > div {
  flex: 1;
  overflow-wrap: anywhere;
}

summary {
  margin-top: var(--space-1);
}

.fields {
  --least: 130px;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-2) 0 0;
}
</style>
