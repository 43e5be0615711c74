import { Flag } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Openers',
  listed: { section: 'Studies', order: 2, icon: Flag },
  opens: ['openers'],
  view: () => import('./OpenersScreen.vue'),
} satisfies Screen
