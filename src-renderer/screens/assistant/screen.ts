import { Lightbulb } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Assistant',
  listed: { section: 'Games', order: 1, icon: Lightbulb },
  view: () => import('./AssistantScreen.vue'),
} satisfies Screen
