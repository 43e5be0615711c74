import type { Screen } from '../../app/screens'

export default { title: 'Dictionary', view: () => import('./DictionaryScreen.vue') } satisfies Screen
