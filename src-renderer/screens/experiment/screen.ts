import { FlaskConical } from '@lucide/vue'
import type { Screen } from '../../app/screens'

export default {
  title: 'Experiment',
  listed: { section: 'Laboratory', order: 1, icon: FlaskConical },
  view: () => import('./ExperimentScreen.vue'),
} satisfies Screen
