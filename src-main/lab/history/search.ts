import { listTitle } from '@shared/dictionary/titles'
import { experimentTitle } from '@shared/present/names'
import { titleOfName } from '@shared/present/players'
import type { TitlesOf } from '../../store/history'
import type { Store } from '../../store/store'
import type { Uses } from '../lab'

/** By the ids of their jobs, whose settings never change. A search is made again for each letter typed. */
const HEADINGS = new WeakMap<Store, (ids: string) => string>()

function remembering(work: (key: string) => string): (key: string) => string {
  const known = new Map<string, string>()
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!
}

/** A search finds a job by all that the history shows of it, and by its dictionary's title and present id. */
export function titlesIn({ store, lists }: Uses<'store' | 'lists'>): TitlesOf {
  if (!HEADINGS.has(store))
    HEADINGS.set(
      store,
      remembering((ids) => experimentTitle(store.jobs.startedWith(parseInt(ids)))),
    )
  const headingOf = HEADINGS.get(store)!
  const headings = new Map(
    store.history.untitled().map(({ experiment, ids }) => [experiment, headingOf(ids)]),
  )
  const entries = lists.entries()
  const ofStrategy = remembering(titleOfName)
  const ofDictionary = remembering((name) => {
    const parts = name.split(/[ :,]/)
    const used = entries.filter(({ id, formerly = [] }) =>
      [id, ...formerly].some((each) => parts.includes(each)),
    )
    return [listTitle({ name }), ...used.flatMap(({ id, title }) => [id, title])].join(' ')
  })
  return (experiment, strategy, dictionary) =>
    `${headings.get(experiment) ?? ''} ${ofStrategy(strategy)} ${ofDictionary(dictionary)}`
}
