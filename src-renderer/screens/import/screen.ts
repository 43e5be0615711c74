import type { Screen } from '../../app/screens'

export default { title: 'Import a list', view: () => import('./ImportScreen.vue') } satisfies Screen
