<script setup lang="ts">
import { ClipboardPaste, Keyboard } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, shallowRef } from 'vue'
import { chatFiles } from '@shared/input/chat-files'
import { openBlob } from '@shared/input/zip'
import type { UserFile } from '@shared/input/user-file'
import type { AddedChat } from '@shared/ipc/friends'
import EmptyState from '../../components/EmptyState.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import SegmentedControl from '../../components/SegmentedControl.vue'
import { invoke, on } from '../../ipc'
import { useQuery } from '../../requests'
import { useNavigation } from '../../stores/navigation'
import DropTarget from '../import/DropTarget.vue'
import ChatDialog from './ChatDialog.vue'
import PlayerList from './PlayerList.vue'
import PlayerRecords from './PlayerRecords.vue'
import TypeDialog from './TypeDialog.vue'

const LiveCoach = defineAsyncComponent(() => import('../coach/LiveCoach.vue'))
const LiveLeague = defineAsyncComponent(() => import('../league/LiveLeague.vue'))
const HandedOut = defineAsyncComponent(() => import('./HandedOut.vue'))

const VIEWS = [
  { value: 'records', label: 'Records' },
  { value: 'coach', label: 'Coach' },
  { value: 'league', label: 'League' },
  { value: 'players', label: 'Players' },
]

/** `shown` is the key of one of the records of `player`, who is the user unless named; or a hand-out's name. */
const { view = 'records' } = defineProps<{ view?: string; player?: string; shown?: string }>()
const navigation = useNavigation()
const dialog = ref<'chat' | 'type'>()
const dropped = shallowRef<UserFile[]>()

const players = useQuery(() => invoke('players.list'))
on('games.changed', players.reload)
on('history.changed', players.reload)

const handouts = useQuery(() => players.value && invoke('handouts.names'))
const views = computed(() =>
  handouts.value?.length ? [...VIEWS, { value: 'handouts', label: 'Handed out' }] : VIEWS,
)

const anyGames = computed(() => players.value?.some(({ games }) => games > 0) || handouts.value?.length)
const knowsMe = computed(() => players.value?.some(({ me }) => me))

function openChat(files?: UserFile[]): void {
  dropped.value = files
  dialog.value = 'chat'
}

const readChat = (file: File): Promise<UserFile[]> => chatFiles(openBlob(file.name, file))

function show({ players, records, me, handout }: AddedChat): void {
  if (handout) return navigation.amend({ view: 'handouts', shown: handout })
  const player = me === undefined && players.length === 1 ? players[0].name : undefined
  navigation.amend({ view: players.length > 1 ? 'league' : 'records', player, shown: records[0] })
}
</script>

<template>
  <DropTarget
    class="screen"
    label="Drop a chat or a spreadsheet to add its games"
    :read="readChat"
    @file="openChat"
  >
    <PageHeader title="My games">
      <template v-if="view === 'handouts'"
        >The puzzles that you handed out, and how their players did.</template
      >
      <template v-else>Your games and your friends': played here, typed in, or read from a chat.</template>
      <template v-if="anyGames" #actions>
        <button class="button" @click="dialog = 'type'"><Keyboard />Type a game</button>
        <button class="button primary" @click="openChat()"><ClipboardPaste />Add a chat</button>
      </template>
    </PageHeader>

    <NoticeBox v-if="players.failure" kind="error">{{ players.failure.message }}</NoticeBox>
    <template v-else-if="players.value && anyGames">
      <SegmentedControl
        label="View"
        :model-value="view"
        :options="views"
        @update:model-value="navigation.amend({ view: $event })"
      />
      <NoticeBox v-if="!knowsMe && view === 'records'">
        None of these players is known as you.
        <template #actions>
          <button class="button small" @click="navigation.amend({ view: 'players' })">Say which is</button>
        </template>
      </NoticeBox>
      <LiveLeague v-if="view === 'league'" :players="players.value" @add="openChat()" />
      <HandedOut
        v-else-if="view === 'handouts' && handouts.value?.length"
        :names="handouts.value"
        :shown="shown"
        @add="openChat()"
      />
      <LiveCoach
        v-else-if="view === 'coach'"
        :players="players.value"
        :player="player"
        @type="dialog = 'type'"
      />
      <PlayerList v-else-if="view === 'players'" :players="players.value" />
      <PlayerRecords v-else :players="players.value" :player="player" :shown="shown" />
    </template>
    <EmptyState
      v-else-if="players.value && handouts.value"
      word="yours"
      title="Are you better than your friends? Than the bot?"
    >
      Paste the results that you have shared, or drop a whole chat here. Everyone gets a record, and a place
      in the league.
      <template #actions>
        <button class="button primary" @click="openChat()"><ClipboardPaste />Add a chat</button>
        <button class="button" @click="dialog = 'type'"><Keyboard />Type a game</button>
        <button class="button" @click="navigation.go('play')">Play one now</button>
      </template>
    </EmptyState>

    <ChatDialog v-if="dialog === 'chat'" :dropped="dropped" @added="show" @close="dialog = undefined" />
    <TypeDialog v-if="dialog === 'type'" @close="dialog = undefined" />
  </DropTarget>
</template>
