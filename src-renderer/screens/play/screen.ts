import { Gamepad2 } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Play',
  listed: { section: 'Games', order: 2, icon: Gamepad2 },
  view: () => import('./PlayScreen.vue'),
} satisfies Screen
