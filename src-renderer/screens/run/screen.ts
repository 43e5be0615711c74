import type { Screen } from '../../app/screens'

export default { title: 'Run', opens: ['run'], view: () => import('./RunScreen.vue') } satisfies Screen
