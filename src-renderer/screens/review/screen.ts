import type { Screen } from '../../app/screens'

export default { title: 'Review', view: () => import('./ReviewScreen.vue') } satisfies Screen
