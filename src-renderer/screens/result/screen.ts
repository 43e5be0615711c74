import type { Screen } from '../../app/screens'

export default { title: 'Result', view: () => import('./ResultScreen.vue') } satisfies Screen
