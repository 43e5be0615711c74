import type { Screen } from '../../app/screens'

export default { title: 'Word', view: () => import('./WordScreen.vue') } satisfies Screen
