<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeTooSlow, GAME_COLUMNS, STRATEGY_COLUMN, type WordPage } from '@shared/present/runs/word'
import { titleOfName } from '@shared/present/players'
import DataTable from '../../components/DataTable.vue'
import GameBoard from '../../components/GameBoard.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import PanelCard from '../../components/PanelCard.vue'
import { invoke } from '../../ipc'
import { useQuery } from '../../requests'

const props = defineProps<{ page: WordPage }>()

const games = useQuery(() => invoke('word.games', { id: props.page.job.id, word: props.page.word.word }))
const chosen = ref<string>()
const game = computed(
  () => games.value?.games.find(({ strategy }) => strategy === chosen.value) ?? games.value?.games[0],
)
</script>

<template>
  <PanelCard
    title="Each strategy's game"
    note="Click a strategy to see how it played. A random one shows one game of many."
  >
    <NoticeBox v-if="games.failure" kind="error">{{ games.failure.message }}</NoticeBox>
    <template v-else-if="games.value && game">
      <DataTable
        label="Strategies"
        :rows="games.value.games"
        :columns="[STRATEGY_COLUMN, GAME_COLUMNS.guesses]"
        :height="306"
        :is-current="(row) => row === game"
        @pick="chosen = $event.strategy"
      />
      <p v-if="games.value.tooSlow.length > 0" class="muted small">{{ describeTooSlow(games.value) }}</p>
      <h3>{{ titleOfName(game.strategy) }}</h3>
      <GameBoard :steps="game.steps" :limit="page.job.limit" size="small" />
    </template>
    <p v-else class="muted" role="status">Playing every strategy…</p>
  </PanelCard>
</template>
