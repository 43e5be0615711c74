import type { Screen } from '../../app/screens'

export default { title: 'Sheet', view: () => import('./SheetScreen.vue') } satisfies Screen
