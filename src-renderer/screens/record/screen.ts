import type { Screen } from '../../app/screens'

export default {
  title: 'Record',
  opens: ['record'],
  view: () => import('./RecordScreen.vue'),
} satisfies Screen
