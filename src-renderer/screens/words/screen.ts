import { Search } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Words',
  listed: { section: 'Studies', order: 1, icon: Search },
  view: () => import('./WordsScreen.vue'),
} satisfies Screen
