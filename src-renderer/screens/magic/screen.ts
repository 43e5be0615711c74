import type { Screen } from '../../app/screens'

export default {
  title: 'Magic words',
  opens: ['magic'],
  view: () => import('./MagicScreen.vue'),
} satisfies Screen
