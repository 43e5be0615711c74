import { Trophy } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'My games',
  listed: { section: 'Games', order: 3, icon: Trophy },
  view: () => import('./MyGamesScreen.vue'),
} satisfies Screen
