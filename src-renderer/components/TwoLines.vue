<script setup lang="ts">
/** Fits a table's row. A long text wraps once; with a `note`, each gets one line. */
defineProps<{ text: string; note?: string }>()
</script>

<template>
  <span class="lines">
    <bdi :class="{ wraps: !note }">{{ text }}</bdi>
    <bdi v-if="note" class="note muted">{{ note }}</bdi>
  </span>
</template>

<style scoped>
.lines {
  display: grid;
  line-height: 15px;
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
}

.wraps {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  white-space: normal;
  overflow-wrap: anywhere;
}

.note {
  font-size: var(--text-xs);
}
</style>
