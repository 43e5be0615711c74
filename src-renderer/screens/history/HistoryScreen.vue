<script setup lang="ts">
import { Archive, ChevronLeft, ChevronRight, FolderInput, Scale, Trash2, Undo2 } from '@lucide/vue'
import { useThrottleFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { isComparable } from '@shared/compare/difference'
import type { Job } from '@shared/jobs/job'
import { formatCount, plural } from '@shared/basics/format'
import EmptyState from '../../components/EmptyState.vue'
import ExportButton from '../../components/export/ExportButton.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke, on } from '../../ipc'
import { useAction, useQuery } from '../../requests'
import { backUp, restore } from '../../stores/backups'
import { useMessages } from '../../stores/messages'
import { useNavigation } from '../../stores/navigation'
import HistoryFilters from './HistoryFilters.vue'
import HistoryTable from './HistoryTable.vue'
import JobDialog from './JobDialog.vue'
import TitleDialog from './TitleDialog.vue'
import { useHistory } from './store'

const history = useHistory()
const messages = useMessages()
const navigation = useNavigation()

/** A large sweep changes its jobs hundreds of times a second. */
const REFRESH_MS = 250

const found = useQuery(() => invoke('history.page', history.query))
const facets = useQuery(() => invoke('history.facets'))
const refresh = useThrottleFn(() => [found, facets].forEach((query) => query.reload()), REFRESH_MS, true)
on('job.changed', () => void refresh())
on('history.changed', () => void refresh())
watch(
  () => found.value,
  (page) => history.tick(page?.jobs.filter(({ id }) => history.ticked.has(id)) ?? [], true),
)

const opened = shallowRef<Job>()
const isEmpty = computed(
  () => found.value?.count === 0 && !found.busy && !history.filtered && !history.deleted,
)
const comparable = computed(() => history.tickedIds.filter((id) => isComparable(history.ticked.get(id)!)))

const inSight = computed(
  () => found.value?.jobs.flatMap(({ id }) => (history.ticked.has(id) ? id : [])).sort((a, b) => a - b) ?? [],
)
const unseen = computed(() => history.ticked.size - inSight.value.length)
const retitled = shallowRef<Job>()

const importing = useAction(async () => {
  const jobs = await invoke('history.import')
  if (!jobs) return
  history.clearFilters()
  history.deleted = false
  messages.tell(`Imported ${plural(jobs.length, 'run')}`)
})

async function purge(): Promise<void> {
  const title = `Remove ${plural(facets.value?.deleted ?? 0, 'deleted run')} for good?`
  if (!(await messages.confirm({ title, text: 'This cannot be undone.', yes: 'Remove' }))) return
  await invoke('history.purge')
  history.deleted = false
}
</script>

<template>
  <div class="screen">
    <PageHeader :title="history.deleted ? 'Deleted runs' : 'History'">
      <template #actions>
        <template v-if="history.deleted">
          <button class="button danger" :disabled="!facets.value?.deleted" @click="purge">
            Remove all for good
          </button>
          <button class="button" @click="history.deleted = false">Back to the history</button>
        </template>
        <template v-else>
          <button v-if="facets.value?.deleted" class="button quiet" @click="history.deleted = true">
            {{ formatCount(facets.value.deleted) }} deleted
          </button>
          <button class="button" @click="importing.run()"><FolderInput />Import</button>
          <button v-if="isEmpty" class="button" @click="restore"><Archive />Restore a backup</button>
          <button
            v-else
            class="button"
            title="Runs, games, dictionaries and strategies, in one file"
            @click="backUp"
          >
            <Archive />Back up everything
          </button>
        </template>
      </template>
    </PageHeader>
    <NoticeBox v-if="importing.failure ?? found.failure" kind="error">
      {{ (importing.failure ?? found.failure)?.message }}
      <template v-if="importing.failure?.remedy?.command?.startsWith('restore')" #actions>
        <button class="button small" @click="((importing.failure = undefined), restore())">
          Restore a backup
        </button>
      </template>
    </NoticeBox>

    <EmptyState v-if="isEmpty" title="Nothing has been run yet" word="runs">
      Every experiment, ranking and search is kept here, whether it was started in this window or on the
      command line.
      <template #actions>
        <button class="button primary" @click="navigation.start('experiment')">Start an experiment</button>
      </template>
    </EmptyState>
    <template v-else>
      <HistoryFilters :facets="facets.value" />
      <PanelCard v-if="found.value">
        <div class="row tight">
          <p v-if="history.ticked.size === 0" class="muted">
            Tick runs to {{ history.deleted ? 'restore' : 'compare, export or delete' }} them.
          </p>
          <p v-else>
            <strong>{{ formatCount(history.ticked.size) }} ticked.</strong>{{ ' ' }}
            <template v-if="unseen > 0"
              >{{ formatCount(unseen) }} {{ unseen === 1 ? 'is' : 'are' }} not shown here.{{ ' ' }}</template
            >
            <button class="link" @click="history.ticked.clear()">Untick all</button>
          </p>
          <div class="row tight push">
            <button
              v-if="history.deleted"
              class="button primary"
              :disabled="history.ticked.size === 0"
              @click="history.restore(history.tickedIds)"
            >
              <Undo2 />Restore
            </button>
            <template v-else>
              <button class="button danger" :disabled="inSight.length === 0" @click="history.remove(inSight)">
                <Trash2 />{{
                  unseen > 0 && inSight.length > 0
                    ? `Delete the ${formatCount(inSight.length)} shown`
                    : 'Delete'
                }}
              </button>
              <ExportButton :ids="history.tickedIds" />
              <button
                class="button primary"
                :disabled="comparable.length < 2"
                :title="comparable.length < 2 ? 'Tick two or more finished runs' : undefined"
                @click="navigation.go('compare', { ids: comparable })"
              >
                <Scale />Compare
              </button>
            </template>
          </div>
        </div>
        <HistoryTable :jobs="found.value.jobs" @details="opened = $event" @retitle="retitled = $event" />
        <div class="row tight small">
          <p class="muted number" role="status">{{ plural(found.value.count, 'run') }}</p>
          <template v-if="found.value.pages > 1">
            <p class="muted number push">
              Page {{ formatCount(found.value.page) }} of {{ formatCount(found.value.pages) }}
            </p>
            <button
              class="button small icon"
              aria-label="Previous page"
              :disabled="found.value.page === 1"
              @click="history.page = found.value.page - 1"
            >
              <ChevronLeft />
            </button>
            <button
              class="button small icon"
              aria-label="Next page"
              :disabled="found.value.page === found.value.pages"
              @click="history.page = found.value.page + 1"
            >
              <ChevronRight />
            </button>
          </template>
        </div>
      </PanelCard>
    </template>
    <TitleDialog
      v-if="retitled"
      :job="retitled"
      :shown="found.value?.jobs ?? []"
      @close="retitled = undefined"
    />
    <JobDialog v-if="opened" :opened="opened" @close="opened = undefined" />
  </div>
</template>
