import { History } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'History',
  listed: { section: 'Laboratory', order: 2, icon: History },
  view: () => import('./HistoryScreen.vue'),
} satisfies Screen
