<script setup lang="ts">
import NoticeBox from '../../components/NoticeBox.vue'
import PageHeader from '../../components/PageHeader.vue'
import { useImportDraft } from './draft'
import DropTarget from './DropTarget.vue'
import ImportReview from './ImportReview.vue'
import ImportSource from './ImportSource.vue'

const draft = useImportDraft()
</script>

<template>
  <DropTarget class="screen" @file="draft.choose">
    <PageHeader title="Import a list">
      Any words of 2 to 15 letters, in any alphabet. You see how they were read before anything is saved.
      <template v-if="draft.answers" #actions>
        <button class="button" @click="draft.choose()">Start again</button>
      </template>
    </PageHeader>
    <NoticeBox v-if="draft.listed" class="addresses">
      Save <b>{{ draft.listed.answers.url }}</b> with a browser, and choose it here.
      <template v-if="draft.listed.guesses"
        >Then add <b>{{ draft.listed.guesses.url }}</b> as its guesses.</template
      >
    </NoticeBox>
    <ImportReview v-if="draft.answers" :answers="draft.answers" />
    <ImportSource v-else />
  </DropTarget>
</template>

<style scoped>
.addresses {
  overflow-wrap: anywhere;
}
</style>
