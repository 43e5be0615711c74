import { join } from 'node:path'
import { score } from '@shared/game/pattern'
import { recordKey } from '@shared/records/record'
import { dueGames, reviewRound, coachedSoFar } from '../../src-main/lab/coach/coach'
import { openLab } from '../../src-main/lab/open/open-lab'
import { spawnHere } from '../../src-main/lab/workers/here'
import { chatOf } from './chats'
import type { Bench } from './harness'
import { WORDLE } from './peers'
import { time } from './rows'
import { inWindow, type Window } from './window'

const GAMES = 50_000

type Call = (name: string, input?: unknown, file?: string) => Promise<ReturnType<typeof JSON.parse>>

/** The longest wait between two turns of the main process's event loop, during any of the calls. */
async function longestPause(
  { electron, page }: Window,
  calls: (call: Call) => Promise<void>,
): Promise<number> {
  let longest = { wall: 0, processor: 0, name: '' }
  const watch = await electron.evaluateHandle(() => {
    const now = () => [
      performance.now() / 1e3,
      (process.threadCpuUsage().user + process.threadCpuUsage().system) / 1e6,
    ]
    const watch = { last: now(), longest: [0, 0] }
    setInterval(() => {
      const times = now()
      watch.longest = times.map((time, k) => Math.max(watch.longest[k], time - watch.last[k]))
      watch.last = times
    }, 2).unref()
    return watch
  })
  await calls(async (name, input, file) => {
    await electron.evaluate(
      ({ dialog }, [watch, file]) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: file })
        watch.longest = [0, 0]
      },
      [watch, file],
    )
    // Playwright's own copy of a large reply would take longer than the call, so its long lists are cut.
    const { value, failure } = JSON.parse(
      await page.evaluate(
        async ([name, input]) => {
          const result = await window.guesswork.call(name, input)
          return JSON.stringify(result, (_, each) => (Array.isArray(each) ? each.slice(0, 50) : each))
        },
        [name, input],
      ),
    )
    if (failure) throw new Error(`${name}: ${failure.message}`)
    const [wall, processor] = await watch.evaluate(({ longest }) => longest)
    longest = {
      ...(wall > longest.wall ? { wall, name } : longest),
      processor: Math.max(processor, longest.processor),
    }
    return value
  })
  console.error(`  The longest was in ${longest.name}. By processor time it is ${time(longest.processor)}.`)
  return longest.wall
}

/** Puts a result in the history, opens it there and exports it. */
async function keep(bench: Bench, call: Call, channel: string, input: unknown): Promise<number> {
  const { id, kind } = await call(channel, input)
  await call('job.result', { id, kind })
  await call('history.export', { ids: [id], format: 'html' }, join(bench.scratch, 'report.html'))
  return id
}

/** Forty friends' chat, from its import until one of them is forgotten. */
export const pauseInALeague = (bench: Bench): Promise<number> =>
  inWindow(bench, 'league', (window) =>
    longestPause(window, async (call) => {
      const { added } = await call('games.open', undefined, bench.file('chat.txt', chatOf(GAMES)))
      if (added !== GAMES) throw new Error(`The chat gave ${added} games.`)
      await call('players.list')
      await call('league.draft', {})
      await keep(bench, call, 'league.keep', {})
      await call('games.records', { player: 'Player 7' })
      await call('players.forget', { player: 'Player 7' })
    }),
  )

/** To review so many games would take hours, so one is reviewed and the rest are given its lesson. */
async function fillCoach(bench: Bench): Promise<void> {
  bench.command('review --dictionary wordle salet mummy round --save', { home: 'coach' })
  const lab = openLab({ home: join(bench.scratch, 'coach'), spawn: spawnHere, workers: 1 })
  await reviewRound(lab, dueGames(lab, {}, new Map()), new Map())
  const [lesson] = coachedSoFar(lab, {}, new Map()).setup!.lessons
  const [
    {
      game: { id: _, ...first },
      dictionary,
    },
  ] = lab.store.games.standing()
  const games = Array.from({ length: GAMES - 1 }, (_, k) => {
    const answer = WORDLE.answers[k % WORDLE.answers.length]
    const words = ['salet', 'aahed', answer]
    const patterns = words.map((word) => score(word, answer))
    return {
      game: { ...first, source: 'played' as const, puzzle: k + 1, title: 'Archive', words, answer, patterns },
      dictionary,
    }
  })
  lab.store.games.addAll(games)
  lab.store.together(() => {
    // The newest few are left for the coach itself.
    for (const { basis, game, day } of dueGames(lab, {}, new Map(), GAMES).next.slice(0, -2))
      lab.store.lessons.keep(basis, { ...lesson, id: game.id, day })
  })
  lab.close()
}

/** One player's games: the record, the coach, and one game more. */
export async function pauseInACoach(bench: Bench): Promise<number> {
  await fillCoach(bench)
  return inWindow(bench, 'coach', (window) =>
    longestPause(window, async (call) => {
      const [record] = await call('games.records')
      await call('games.keep', { record: recordKey(record) })
      await call('coach.get', {})
      await keep(bench, call, 'coach.keep', {})
      await call('games.type', { settings: {}, guesses: ['crane', 'round'] })
    }),
  )
}
