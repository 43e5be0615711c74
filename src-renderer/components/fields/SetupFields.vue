<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { NEWER_LISTS } from '@shared/dictionary/catalogue'
import {
  DAILY_DICTIONARY,
  TODAYS_DICTIONARY,
  wholeDictionary,
  type DictionaryChoice,
} from '@shared/dictionary/dictionary'
import { describeLength } from '@shared/dictionary/generated'
import { listedName } from '@shared/dictionary/pegs'
import { RULES_SENTENCES } from '@shared/game/rules'
import type { Failure } from '@shared/basics/input-error'
import { BOUNDS } from '@shared/basics/numbers'
import { plural } from '@shared/basics/format'
import { inNounOf } from '@shared/present/nouns'
import { useChosenList } from '../../stores/chosen-list'
import { useDictionaryList } from '../../stores/dictionary-list'
import ColoursField from './ColoursField.vue'
import NumberField from './NumberField.vue'
import SelectField from './SelectField.vue'
import { rulesOptionsFor, type GameSetup } from './game-setup'

/** `failure` is shown beside the field that it names. A dictionary chosen `apart` does not follow the user to other screens. */
const props = defineProps<{ without?: readonly (keyof GameSetup)[]; failure?: Failure; apart?: boolean }>()
const setup = defineModel<GameSetup>({ required: true })
const dictionaries = useDictionaryList()

const FIRST = [DAILY_DICTIONARY, TODAYS_DICTIONARY, ...NEWER_LISTS.map(({ id }) => id)]
const placeOf = ({ id }: { id: string }): number => (FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length)
const dictionaryOptions = computed(() =>
  dictionaries.entries
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map(({ id, title }) => ({ value: id, label: title })),
)
const lengths = computed(() => dictionaries.find(listedName(setup.value.dictionary.answers))?.lengths ?? [])
const lengthOptions = computed(() =>
  lengths.value.map(({ length }) => ({
    value: length,
    label: describeLength(setup.value.dictionary.answers, length),
  })),
)
const size = computed(() => {
  const counts = lengths.value.find(({ length }) => length === setup.value.length)
  if (listedName(setup.value.dictionary.answers) !== setup.value.dictionary.answers) return undefined
  return counts && `${plural(counts.answers, 'answer')}, ${plural(counts.guesses, 'guess', 'guesses')}`
})

const shows = (field: keyof GameSetup): boolean => !props.without?.includes(field)
const errorAt = (field: string): string | undefined =>
  props.failure?.field === field ? props.failure.message : undefined
const change = (part: Partial<GameSetup>): void => void (setup.value = { ...setup.value, ...part })

function chooseList(dictionary: DictionaryChoice, wanted: number): void {
  const length = dictionaries.lengthFor(dictionary.answers, wanted)
  change({ dictionary, length })
  if (!props.apart && !setup.value.variant) useChosenList().choose(dictionary.answers, length)
}

// An edit may have taken a list's last word of this length.
watchEffect(() => {
  const length = dictionaries.lengthFor(setup.value.dictionary.answers, setup.value.length)
  if (length !== setup.value.length) change({ length })
})
</script>

<template>
  <SelectField
    v-if="shows('dictionary')"
    class="double"
    label="Dictionary"
    :model-value="listedName(setup.dictionary.answers)"
    :options="dictionaryOptions"
    :help="size"
    :error="errorAt('dictionary')"
    @update:model-value="chooseList(wholeDictionary($event), setup.length)"
  />
  <ColoursField
    v-if="shows('dictionary')"
    :model-value="setup.dictionary"
    @update:model-value="change({ dictionary: $event })"
  />
  <SelectField
    v-if="shows('length')"
    label="Length"
    :model-value="setup.length"
    :options="lengthOptions"
    :error="errorAt('length')"
    @update:model-value="chooseList(setup.dictionary, $event)"
  />
  <SelectField
    v-if="shows('rules')"
    label="Rules"
    :model-value="setup.rules"
    :options="rulesOptionsFor(setup)"
    :help="inNounOf(setup.dictionary.answers, RULES_SENTENCES[setup.rules])"
    :error="errorAt('rules')"
    @update:model-value="change({ rules: $event })"
  />
  <NumberField
    v-if="shows('limit')"
    label="Guess limit"
    :model-value="setup.limit"
    :bounds="BOUNDS.limit"
    :error="errorAt('limit')"
    @update:model-value="$event !== undefined && change({ limit: $event })"
  />
</template>
