import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { dayOf, puzzleOfDate, today } from '@shared/calendar/day'
import { wholeDictionary } from '@shared/dictionary/dictionary'
import { describeRecord, recordKey } from '@shared/records/record'
import { printShare, shareKey } from '@shared/shares/shared-game'
import { fullLeague, keepLeague } from '../../../src-main/lab/league/league'
import { addShares, addTypedGame, keepRecord, readShares } from '../../../src-main/lab/play/my-games'
import {
  chooseMe,
  findPlayer,
  listPlayers,
  mergePlayers,
  renamePlayer,
  separateName,
} from '../../../src-main/lab/play/players'
import { checkGame } from '../../../src-main/lab/play/reviews'
import { forgetPlayer } from '../../../src-main/lab/record/forgetting'
import { MIGRATIONS } from '../../../src-main/store/migrate'
import { commandLine } from '../command'
import { testLab } from '../lab'
import { scratchFolder } from '../scratch'
import { result, season, share, whatsApp } from './chats'

const CHAT = season({ Ann: [3, 4, 2], Bob: [3, null, undefined, 5] })

function myGames(home?) {
  const { lab } = testLab(home)
  async function add(text, me?) {
    const { games } = await readShares(lab, { text })
    if (me)
      chooseMe(
        lab,
        me,
        games.flatMap(({ player }) => player ?? []),
      )
    return (await addShares(lab, games)).added
  }
  const counts = () => listPlayers(lab).map(({ name, me, games }) => `${me ? '*' : ''}${name} ${games}`)
  return { lab, add, counts }
}

describe('whose a game is', () => {
  test("a text's only player is the user, until a chat shows otherwise", async () => {
    const { add, counts } = myGames()
    await add(season({ Bob: [3] }))
    expect(counts()).toEqual(['*Bob 1'])
    expect(await add(CHAT, 'ann')).toBe(5)
    await add(whatsApp([['Bob', share(5, 2)]]))
    await add(share(6, 2))
    expect(counts()).toEqual(['*Ann 4', 'Bob 4'])
  })

  test('once the user is known, or has a nameless game in the text, its only name is a friend’s', async () => {
    const { lab, add, counts } = myGames()
    await addShares(lab, [result(1, 3), result(1, 4, { player: 'Dan' })])
    await add(season({ Ann: [3], Cat: [4] }), 'Ann')
    await add(season({ Bob: [5] }))
    expect(counts()).toEqual(['*Ann 2', 'Bob 1', 'Cat 1', 'Dan 1'])
  })

  test('a renamed contact is known by their old results, and the user is told', async () => {
    const { lab, add, counts } = myGames()
    await add(CHAT, 'Ann')
    const renamed = async (scores) =>
      (await addShares(lab, (await readShares(lab, { text: season(scores) })).games)).renamed
    expect(await renamed({ Ann: [3], Robert: [3, null, 2, 5], Cat: [3, 2] })).toEqual([
      { name: 'Robert', player: 'Bob', puzzles: 3, merged: true },
    ])
    expect(await renamed({ Ann: [3], Bob: [3], Kit: [3, 2] })).toMatchObject([
      { player: 'Cat', merged: false },
    ])
    expect(counts()).toEqual(['*Ann 3', 'Bob 4', 'Cat 2', 'Kit 2'])
  })

  test('the user can say that the only player was a friend', async () => {
    const { lab, add, counts } = myGames()
    await add(share(5, 2))
    await add(season({ Bob: [3] }))
    separateName(lab, 'Bob')
    await add(season({ Bob: [3, 4] }))
    expect(counts()).toEqual(['*You 1', 'Bob 2'])
  })

  test('a wrong choice can be put right, and a mistyped one is refused', async () => {
    const { add, counts } = myGames()
    await add(CHAT, 'Bob')
    await expect(add(CHAT, 'Anne')).rejects.toThrow('Did you mean "Ann"?')
    expect(await add(CHAT, 'Ann')).toBe(0)
    expect(counts()).toEqual(['*Ann 3', 'Bob 3'])
  })

  test("a friend's equal grids do not take the user's games", async () => {
    const { lab, add, counts } = myGames()
    await add(`${share(988, 3)}\n${share(989, 2)}`)
    await add(season({ Ann: [undefined, undefined, 4], Bob: [3, 2] }), 'Ann')
    forgetPlayer(lab, findPlayer(lab, 'Bob'))
    expect(counts()).toEqual(['*Ann 3'])
  })
})

test('a friend who is forgotten leaves the history, and the disk, and the others stay', async () => {
  const { lab, add } = myGames()
  const { jobs, games, history } = lab.store
  const keep = (owner?) => keepRecord(lab, recordKey(games.records(owner)[0]))
  const league = (...players) => keepLeague(lab, fullLeague(lab, { players }).setup)
  await add(share(5, 2))
  await add(season({ Zebedee: [6, 6] }))
  const mine = await keep()
  await add(season({ Ann: [3, 4, 2], Cat: [2, 2, 2], Zebedee: [6, 6] }), 'Ann')
  renamePlayer(lab, 'Zebedee', 'Zeb')
  const [, three, without] = [
    await league('Ann', 'Zeb'),
    await league('Ann', 'Cat', 'Zeb'),
    await league('Ann', 'Cat'),
  ]
  history.delete([(await keep('Zeb')).id])

  expect(forgetPlayer(lab, findPlayer(lab, 'Zeb'))).toEqual({ name: 'Zeb', games: 2, saved: 5 })
  expect(jobs.selectAny('1').map(({ id, name, figures }) => [id, name.slice(0, 18), figures.games])).toEqual([
    [mine.id, expect.stringMatching(/^My 1 game /), 1],
    [three.id, 'Wordle league on 3', 6],
    [without.id, 'Wordle league on 3', 6],
  ])
  expect(JSON.stringify([three, without].map(({ id }) => jobs.read(id)))).not.toContain('Zeb')
  expect(/Zebedee|Zeb's/.test(readFileSync(join(lab.home, 'guesswork.db'), 'latin1'))).toBe(false)
})

describe('a game counts once', () => {
  const [BARE, WHOLE] = ['Wordle 988 3/6', share(988, 3)]

  test.each([
    ['before', BARE, WHOLE],
    ['after', WHOLE, BARE],
  ])('when its bare score is pasted %s its grid', async (_, first, second) => {
    const { lab, add } = myGames()
    expect([await add(first), await add(second)]).toEqual([1, 0])
    const [{ games }] = lab.store.games.records()
    expect(games).toMatchObject([result(988, 3)])
    lab.store.games.remove([games[0].id])
    expect([await add(first), await add(second)]).toEqual([0, 0])
    expect(lab.store.games.records()).toEqual([])
    // Another result of that puzzle is not the one that was removed.
    expect(await add(share(988, 4))).toBe(1)
  })

  const ROUND = ['salet', 'mummy', 'round']
  const roundShare = (puzzle) =>
    printShare(result(puzzle, 3, { patterns: ['bbbbb', 'bybbb', 'ggggg'] }), { title: 'Wordle' })
  const type = async (lab, guesses, list = 'wordle') =>
    addTypedGame(lab, await checkGame(lab, { settings: { dictionary: wholeDictionary(list) }, guesses }))

  test.each(['before', 'after'])('when it is typed in %s its share text is pasted', async (when) => {
    const { lab, add } = myGames()
    const puzzle = puzzleOfDate(today())
    if (when === 'before') await type(lab, ROUND)
    await add(whatsApp([['Ann', roundShare(988)]]))
    await add(roundShare(puzzle))
    if (when === 'after') expect((await type(lab, ROUND)).added).toBe(false)
    const [{ games, dictionary }, ...others] = lab.store.games.records()
    expect([dictionary.name, others]).toEqual(['daily', []])
    expect(games.map(({ puzzle, words }) => [puzzle, words]).sort()).toEqual([
      [puzzle, ROUND],
      [988, undefined],
    ])
  })

  test('but an equal grid of a day with another answer is another game', async () => {
    const { lab, add, counts } = myGames()
    lab.store.calendar.put([dayOf('2024-03-03', 'state')])
    await type(lab, ROUND)
    await add(roundShare(988))
    expect(counts()).toEqual(['*You 2'])
  })

  test('when it is played again: the first attempt stands, and the second can be reviewed', async () => {
    const { lab, add } = myGames()
    await add(share(988, 5))
    expect(await add(share(988, 2))).toBe(0)
    await type(lab, ROUND)
    const again = await type(lab, ['round'], 'daily')
    expect(lab.store.games.records()).toMatchObject([{ games: [{ guesses: 3 }, { guesses: 5 }] }])
    expect(lab.store.games.get(again.id).game.words).toEqual(['round'])
  })

  test('when a text with no names had it wrong: the result under the user’s name stands', async () => {
    const { lab } = myGames()
    await addShares(lab, [result(988, 5)])
    await addShares(lab, [result(988, 3, { player: 'Ann' })])
    expect(lab.store.games.records()).toMatchObject([{ games: [{ guesses: 3 }] }])
  })

  test("when Wordle's statistics count it too", async () => {
    const { lab, add, counts } = myGames()
    const statistics = (games) =>
      Array.from({ length: games }, (_, k) => result(null, 3, { patterns: [], counted: k + 1 }))
    await add(share(988, 3))
    expect((await addShares(lab, statistics(3))).added).toBe(2)
    expect((await addShares(lab, statistics(4))).added).toBe(1)
    expect([await add(share(989, 3)), await add(share(puzzleOfDate(today()) + 2, 3))]).toEqual([0, 1])
    expect(counts()).toEqual(['*You 5'])
  })

  /** The older release read any text as one person's Wordle. The newer one then read it again, with its names. */
  function releasedWith(early, later) {
    const home = scratchFolder()
    copyFileSync('test/fixtures/042bca1/guesswork.db', join(home, 'guesswork.db'))
    const db = new Sqlite(join(home, 'guesswork.db'))
    for (const script of MIGRATIONS.slice(4, 9)) db.exec(script)
    db.pragma('user_version = 9')
    const insert = db.prepare(
      'INSERT OR IGNORE INTO my_games (identity, added_at, dictionary, game, player) SELECT ?, added_at, dictionary, ?, ? FROM my_games WHERE id = 1',
    )
    const text = (game) => JSON.stringify({ ...game, source: 'pasted', rules: 'normal' })
    for (const game of early) insert.run(shareKey(game), text(game), null)
    for (const game of later) insert.run(text(game), text(game), game.player ?? '')
    db.close()
    return myGames(home)
  }

  test('when a release stored a whole chat without its names, and then with them', () => {
    const named = [result(988, 3, { player: 'Ann' }), result(988, 4, { player: 'Bob' })]
    const { counts } = releasedWith([result(988, 3), result(988, 4)], named)
    // The fixture has three games of its own.
    expect(counts()).toEqual(['*You 3', 'Ann 1', 'Bob 1'])
    expect(releasedWith([result(988, 4)], named).counts()).toEqual(['*You 4', 'Ann 1', 'Bob 1'])
  })

  test("when a release took Termo's for Wordle's", () => {
    const { lab } = releasedWith([result(790, 4)], [result(790, 4, { title: 'Termo', hard: true })])
    expect(lab.store.games.records()).toMatchObject([
      { title: 'Termo', games: [{ hard: true }] },
      { games: { length: 3 } },
    ])
  })
})

test('each kind of game and each language has its own record', async () => {
  const { lab } = myGames()
  const bare = (more) => result(7, 8, { patterns: [], limit: 9, variant: 'quordle', ...more })
  await addShares(lab, [
    result(7, 3),
    result(7, 3, { title: 'Guesswork' }),
    result(7, 3, { title: 'Guesswork (french)' }),
    bare({ title: 'Quordle' }),
    bare({ title: 'Guesswork' }),
  ])
  expect(lab.store.games.records().map((each) => `${describeRecord(each)}: ${each.games.length}`)).toEqual([
    'Quordle, 5 letters, limit 9: 2',
    'French, 5 letters, limit 6: 1',
    'Daily Wordle, 5 letters, limit 6: 2',
  ])
})

test('players are renamed, merged, separated and forgotten', async () => {
  const { lab, add, counts } = myGames()
  await add(`${CHAT}\n${season({ Bobby: [3, undefined, 6] })}`, 'Ann')
  expect(() => renamePlayer(lab, 'Bobby', 'Bob')).toThrow('merge the two')
  mergePlayers(lab, 'Bobby', 'Bob')
  renamePlayer(lab, 'Bob', 'Robert')
  renamePlayer(lab, 'Ann', 'Annie')
  expect(await add(CHAT)).toBe(0)
  expect(counts()).toEqual(['*Annie 3', 'Robert 4'])
  separateName(lab, 'Bobby')
  expect(counts()).toEqual(['*Annie 3', 'Bobby 2', 'Robert 3'])
  forgetPlayer(lab, findPlayer(lab, 'bob'))
  mergePlayers(lab, 'Annie', 'Bobby')
  expect(counts()).toEqual(['*Bobby 3'])
})

test('the command line keeps nothing of a chat but results, names and dates', () => {
  const { run, json, file, home, refusal } = commandLine()
  const chat = file('chat.txt', `${CHAT}\nmy secret recipe\n${whatsApp([['Silent Sam', 'hello']])}`)
  expect(run(['shares', chat, '--save']).stderr).toContain('--me NAME')
  expect(json('games').records).toEqual([])
  expect(json('players', 'me', 'Ann').players).toMatchObject([{ name: 'Ann', me: true }, { name: 'Bob' }])
  expect(json('shares', chat, '--save')).toMatchObject({ added: 0, me: 'Ann', runs: [{ games: 3 }] })
  expect(json('games', '--player', 'Bob', '--save').records).toMatchObject([
    { player: 'Bob', figures: { mean: 5 }, run: 2 },
  ])
  expect(refusal('games', '--player', 'Rob')).toContain('Did you mean "Bob"?')
  expect(readFileSync(join(home, 'guesswork.db'), 'latin1')).not.toMatch(/secret recipe|Silent Sam/)
})
