<script setup lang="ts">
import { ref } from 'vue'
import type { DictionaryEntry } from '@shared/dictionary/dictionary'
import { entryTitle } from '@shared/present/dictionary'
import TextField from '../../components/fields/TextField.vue'
import ModalDialog from '../../components/ModalDialog.vue'
import NoticeBox from '../../components/NoticeBox.vue'
import { invoke } from '../../ipc'
import { useAction } from '../../requests'

const { entry } = defineProps<{ entry: DictionaryEntry }>()
const emit = defineEmits<{ close: []; saved: [id: string] }>()

const name = ref(entry.id)
const title = ref(entry.title === entry.id ? '' : entry.title)

const save = useAction(async () => {
  const { id } = await invoke('dictionaries.edit', { id: entry.id, name: name.value, title: title.value })
  emit('saved', id)
})
</script>

<template>
  <ModalDialog :title="`Rename ${entryTitle(entry)}`" @close="emit('close')">
    <form id="rename" class="stack" @submit.prevent="save.run()">
      <TextField
        v-model="name"
        label="Name"
        help="Results and the command line call it this."
        :error="save.errorAt('id')"
      />
      <TextField
        v-model="title"
        label="Title"
        placeholder="The same as its name"
        help="Pickers and its vetting show this."
      />
    </form>
    <NoticeBox v-if="save.failure && save.failure.field !== 'id'" kind="error">{{
      save.failure.message
    }}</NoticeBox>
    <template #actions>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" form="rename">Rename</button>
    </template>
  </ModalDialog>
</template>
