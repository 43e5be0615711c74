import { Library } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Dictionaries',
  listed: { section: 'Library', order: 1, icon: Library },
  view: () => import('./DictionariesScreen.vue'),
} satisfies Screen
