import { Scale } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Compare',
  listed: { section: 'Laboratory', order: 3, icon: Scale },
  view: () => import('./CompareScreen.vue'),
} satisfies Screen
