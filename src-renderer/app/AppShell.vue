<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import NoticeBox from '../components/NoticeBox.vue'
import { on } from '../ipc'
import { useApp } from '../stores/app'
import { backUp, restore } from '../stores/backups'
import { useNavigation } from '../stores/navigation'
import AboutBox from './AboutBox.vue'
import MessageLayer from './MessageLayer.vue'
import { SCREEN_TITLES, type StartScreen } from '../stores/screens'
import ShortcutLayer from './ShortcutLayer.vue'
import SideBar from './SideBar.vue'
import UnsavedWork from './UnsavedWork.vue'
import { VIEWS } from './views'

const app = useApp()
const navigation = useNavigation()
const page = useTemplateRef('page')
const shortcuts = useTemplateRef('shortcuts')
const aboutIsOpen = ref(false)

on('menu.screen', (name) => navigation.start(name as StartScreen))
const COMMANDS = {
  about: () => void (aboutIsOpen.value = true),
  actions: () => shortcuts.value?.open(),
  back: navigation.back,
  forward: navigation.forward,
  backUp,
  restore,
}
on('menu.command', (command) => COMMANDS[command]())

const MOUSE_BUTTONS: Record<number, () => void> = { 3: navigation.back, 4: navigation.forward }
useEventListener('mouseup', ({ button }) => MOUSE_BUTTONS[button]?.())

watch(
  () => navigation.current.key,
  () => {
    document.title = `${SCREEN_TITLES[navigation.current.screen]} – Guesswork`
    page.value?.scrollTo(0, 0)
    page.value?.focus()
  },
  { immediate: true },
)
</script>

<template>
  <div class="shell">
    <SideBar @about="COMMANDS.about" @actions="COMMANDS.actions" />
    <main ref="page" tabindex="0" :data-screen="navigation.current.screen">
      <div class="page">
        <NoticeBox v-for="(notice, i) in app.notices" :key="notice" kind="warning">
          {{ notice }}
          <template #actions>
            <button class="button small" @click="app.notices.splice(i, 1)">Dismiss</button>
          </template>
        </NoticeBox>
        <UnsavedWork />
        <component
          :is="VIEWS[navigation.current.screen]"
          :key="navigation.current.key"
          v-bind="navigation.current.parameters"
        />
      </div>
    </main>
    <AboutBox v-if="aboutIsOpen" @close="aboutIsOpen = false" />
    <ShortcutLayer ref="shortcuts" />
    <MessageLayer />
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 196px minmax(0, 1fr);
  height: 100vh;
}

.shell > :first-child {
  grid-row: span 2;
}

main {
  position: relative;
  overflow-y: auto;
  outline: none;
  scrollbar-gutter: stable;
  scroll-padding-block: var(--space-5) 96px;
}

.page {
  container: page / inline-size;
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  max-width: 1280px;
  margin: 0 auto;
  padding: var(--space-6);
}
</style>
