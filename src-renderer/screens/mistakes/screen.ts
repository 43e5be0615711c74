import type { Screen } from '../../app/screens'

export default { title: 'Against optimal play', view: () => import('./MistakesScreen.vue') } satisfies Screen
