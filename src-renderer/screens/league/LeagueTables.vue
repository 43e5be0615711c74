<script setup lang="ts">
import { computed } from 'vue'
import type { LeagueSetup } from '@shared/jobs/league'
import { aboutReport } from '@shared/present/about'
import { presentLeague } from '@shared/present/league'
import ChartFrame from '../../charts/ChartFrame.vue'
import DataTable from '../../components/DataTable.vue'
import PanelCard from '../../components/PanelCard.vue'

const { setup } = defineProps<{ setup: LeagueSetup }>()
const league = computed(() => presentLeague(setup))
</script>

<template>
  <p class="verdict" role="status">{{ league.verdict }}</p>
  <p v-if="league.warnings?.length" class="muted">{{ league.warnings.join(' ') }}</p>
  <template v-for="({ title, note, table, chart }, i) in league.sections" :key="title">
    <PanelCard v-if="table" :title="title" :note="note">
      <template v-if="i === 0" #actions><slot name="actions" /></template>
      <DataTable :label="title" :rows="table.rows" :columns="table.columns" wraps />
    </PanelCard>
    <ChartFrame v-else-if="chart" v-bind="{ title, note, chart }" :about="aboutReport(league)" />
    <slot v-if="i === 0" />
  </template>
  <p class="muted small">{{ league.method }}</p>
</template>
