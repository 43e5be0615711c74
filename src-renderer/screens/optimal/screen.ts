import { Network } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Optimal',
  listed: { section: 'Studies', order: 3, icon: Network },
  view: () => import('./OptimalScreen.vue'),
} satisfies Screen
