<script setup lang="ts" generic="Row">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { until } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { textOf, type Column } from '@shared/present/table'
import { sortRows, type Sort } from './sort'
import TileRow from './TileRow.vue'
import WordText from './WordText.vue'

const {
  rows,
  columns,
  height = 440,
  presorted,
  wraps,
  onPick,
} = defineProps<{
  /** Names the table for screen readers. */
  label: string
  rows: readonly Row[]
  columns: readonly Column<Row>[]
  /** The most pixels that it takes before it scrolls. */
  height?: number
  /** The rows come in order already, as from SQL; the headings only set `sort`. */
  presorted?: boolean
  /** A long text takes more lines. Such rows differ in height and are all drawn, so this is for short tables. */
  wraps?: boolean
  isCurrent?: (row: Row) => boolean
  empty?: string
  /** `@pick`: a row was clicked, or Enter pressed on it. */
  onPick?: (row: Row) => void
}>()
const sort = defineModel<Sort>('sort')
defineSlots<Record<string, (props: { row: Row; index: number; column: Column<Row> }) => unknown>>()

const ROW_HEIGHT = 34
/** The table scrolls sideways sooner than squeeze a column that has no width of its own below this. */
const LEAST_WIDTH = '72px'
const minWidth = computed(() => `calc(${columns.map(({ width }) => width ?? LEAST_WIDTH).join(' + ')})`)

const MOST_WRAPPED = 500
const wrapped = computed(() => wraps && rows.length <= MOST_WRAPPED)

const scroller = useTemplateRef('scroller')
/** The row that the arrow keys move from. */
const cursor = ref(0)

const sorted = computed(() => {
  const column = columns.find(({ key }) => key === sort.value?.key)
  return column && !presorted ? sortRows(rows, column, sort.value!.descending) : rows
})

// Only the rows in sight are drawn, between two spacers that stand for the rest.
const virtual = useVirtualizer(
  computed(() => ({
    count: rows.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    initialRect: { width: 0, height },
    // The headings take the first row, and stay there.
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: wrapped.value ? rows.length : 8,
  })),
)
const shown = computed(() => virtual.value.getVirtualIndexes())
const tabStop = computed(() =>
  shown.value.includes(cursor.value) ? cursor.value : virtual.value.range?.startIndex,
)

watch([() => sort.value?.key, () => sort.value?.descending], () => scroller.value?.scrollTo({ top: 0 }))

function sortBy({ key, kind }: Column<Row>): void {
  sort.value = { key, descending: sort.value?.key === key ? !sort.value.descending : kind === 'number' }
}

function orderOf({ key }: Column<Row>): 'ascending' | 'descending' | undefined {
  if (sort.value?.key !== key) return undefined
  return sort.value.descending ? 'descending' : 'ascending'
}

function click({ target }: MouseEvent, row: Row): void {
  if (!(target as Element).closest('button, input, select, label')) onPick?.(row)
}

async function press(event: KeyboardEvent): Promise<void> {
  const index = cursor.value
  const page = Math.ceil(height / ROW_HEIGHT) - 2
  const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -index, End: rows.length }
  const picks = event.key === 'Enter' || event.key === ' '
  if (!picks && !(event.key in moves)) return
  event.preventDefault()
  if (picks) return onPick?.(sorted.value[index])

  cursor.value = Math.max(0, Math.min(rows.length - 1, index + moves[event.key as keyof typeof moves]))
  virtual.value.scrollToIndex(cursor.value)
  await until(() => shown.value.includes(cursor.value)).toBe(true)
  await nextTick()
  scroller.value?.querySelector<HTMLElement>('tr[tabindex="0"]')?.focus()
}
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    :class="{ wrapped }"
    :style="{ maxHeight: `${height}px`, '--row': `${ROW_HEIGHT}px` }"
    :tabindex="onPick ? undefined : 0"
  >
    <table :aria-label="label" :aria-rowcount="rows.length + 1" :style="{ minWidth }">
      <thead>
        <tr aria-rowindex="1">
          <th
            v-for="column in columns"
            :key="column.key"
            scope="col"
            :class="{ number: column.kind === 'number' }"
            :style="{ width: column.width }"
            :aria-sort="orderOf(column)"
          >
            <slot :name="`head-${column.key}`" :row="rows[0]" :index="0" :column="column">
              <template v-if="column.sortable === false">{{ column.title }}</template>
              <button v-else type="button" :title="column.title" @click="sortBy(column)">
                <span>{{ column.title }}</span>
                <component :is="sort?.descending ? ArrowDown : ArrowUp" v-if="orderOf(column)" />
              </button>
            </slot>
          </th>
        </tr>
      </thead>
      <tbody
        :style="{
          '--above': `${(shown[0] ?? 0) * ROW_HEIGHT}px`,
          '--below': `${(rows.length - (shown[0] ?? 0) - shown.length) * ROW_HEIGHT}px`,
        }"
      >
        <tr
          v-for="i in shown"
          :key="i"
          :aria-rowindex="i + 2"
          :aria-current="isCurrent?.(sorted[i]) || undefined"
          :tabindex="onPick ? (i === tabStop ? 0 : -1) : undefined"
          @focus="cursor = i"
          @click="click($event, sorted[i])"
          @keydown.self="press"
        >
          <td v-for="column in columns" :key="column.key" :class="{ number: column.kind === 'number' }">
            <slot :name="column.key" :row="sorted[i]" :index="i" :column="column">
              <span v-if="column.clues?.(sorted[i]).length" class="clues">
                <TileRow
                  v-for="({ guess, pattern }, turn) in column.clues(sorted[i])"
                  :key="turn"
                  :word="guess"
                  :pattern="pattern"
                  size="small"
                />
              </span>
              <WordText v-else-if="column.kind === 'word'" :word="textOf(column, sorted[i])" />
              <template v-else>{{ textOf(column, sorted[i]) }}</template>
            </slot>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="rows.length === 0" class="none muted">{{ empty ?? 'Nothing to show.' }}</p>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  overflow: auto;
  overflow-anchor: none;
}

table {
  width: 100%;
  border-spacing: 0;
  table-layout: fixed;
  font-size: var(--text-s);
}

tbody::before,
tbody::after {
  content: '';
  display: table-row;
  height: var(--above);
}

tbody::after {
  height: var(--below);
}

th,
td {
  height: var(--row);
  padding: 0 var(--space-2);
  overflow: hidden;
  border-bottom: 1px solid var(--line);
  text-align: start;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.wrapped td:not(.number) {
  padding-block: 3px;
  line-height: 1.25;
  white-space: normal;
  overflow-wrap: anywhere;
}

.wrapped th > button {
  line-height: 1.15;
  text-align: inherit;
  white-space: normal;
}

:is(th, td).number {
  text-align: end;
}

th {
  position: sticky;
  top: 0;
  z-index: 1;
  border-color: var(--line-strong);
  background: var(--surface);
  color: var(--muted);
  font-weight: 550;
}

th > button {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  max-width: 100%;
  outline-offset: 0;
  vertical-align: middle;
}

th > button > span {
  overflow: hidden;
  text-overflow: ellipsis;
}

th.number > button {
  flex-direction: row-reverse;
}

th[aria-sort],
th > button:hover {
  color: var(--ink);
}

th svg.lucide {
  width: 13px;
}

tr[tabindex] {
  outline-offset: -2px;
  cursor: pointer;
}

tr[tabindex]:hover {
  background: var(--well);
}

tbody tr[aria-current] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}

.none {
  padding: var(--space-5);
  text-align: center;
}

.clues {
  display: flex;
  gap: var(--space-3);
}

.clues > * {
  flex: none;
}
</style>
