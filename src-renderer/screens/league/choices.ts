import { StorageSerializers, useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

/** A strategy in the league, with its run and the days that this played. */
interface Joined {
  strategy: string
  run: number
  days: string[]
}

/** The league as the user left it. A strategy stays in it through a restart, too. */
export const useLeagueChoices = defineStore('league-choices', () => ({
  game: ref<string>(),
  ticked: shallowRef<string[]>(),
  last: ref(0),
  joined: useLocalStorage<Joined | null>('league.joined', null, { serializer: StorageSerializers.object }),
}))
