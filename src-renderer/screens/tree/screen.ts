import type { Screen } from '../../app/screens'

export default { title: 'Tree', opens: ['optimal'], view: () => import('./TreeScreen.vue') } satisfies Screen
