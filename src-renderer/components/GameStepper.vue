<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'

/** Leafs through `count` games, round and round. */
defineProps<{ count: number }>()
const index = defineModel<number>({ required: true })
</script>

<template>
  <button class="button small icon" aria-label="Previous game" @click="index = (index + count - 1) % count">
    <ChevronLeft />
  </button>
  <button class="button small icon" aria-label="Next game" @click="index = (index + 1) % count">
    <ChevronRight />
  </button>
</template>
