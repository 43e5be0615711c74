import { describe, expect, it } from 'vitest'
import { HISTORY_SORTS } from '@shared/jobs/history'
import { captionOf, underHeadings } from '@shared/present/history'
import { jobTitle } from '@shared/present/names'
import {
  annotate,
  deleteJobs,
  historyPage,
  purgeJobs,
  restoreJobs,
} from '../../../src-main/lab/history/history'
import { verify } from '../../../src-main/lab/history/verify'
import { pack } from '../../../src-main/store/blob'
import { commandLine } from '../command'
import { testLab } from '../lab'

async function history() {
  const scene = testLab()
  await scene.run({ strategies: ['hybrid', 'sacrifice:threshold=1..2'], lengths: [4, 5] })
  return { ...scene, ids: (query = {}) => historyPage(scene.lab, query).jobs.map(({ id }) => id) }
}

describe('the history', () => {
  it('is filtered and paged, newest first', async () => {
    const { lab, ids } = await history()
    expect(ids()).toEqual([6, 5, 4, 3, 2, 1])
    expect(ids({ strategy: 'sacrifice', length: 4 })).toEqual([5, 3])
    expect(ids({ strategy: 'sacrifice:threshold=1' })).toEqual([4, 3])
    expect(ids({ kind: 'magic' })).toEqual([])
    expect(historyPage(lab, { pageSize: 4, page: 9 })).toMatchObject({
      count: 6,
      page: 2,
      pages: 2,
      jobs: [{ id: 2 }, { id: 1 }],
    })
    expect(lab.store.history.facets()).toMatchObject({ strategies: ['hybrid', 'sacrifice'], lengths: [4, 5] })
  })

  it('is sorted by any column, with unfinished jobs after those that have a figure', async () => {
    const { lab, start, ids } = await history()
    lab.queue.cancel((await start())[0].id)
    for (const sort of HISTORY_SORTS)
      expect([1, 2, 3].flatMap((page) => ids({ sort, page, pageSize: 3 })).sort()).toEqual([
        1, 2, 3, 4, 5, 6, 7,
      ])
    const means = (descending) =>
      historyPage(lab, { sort: 'mean', descending }).jobs.map(({ figures }) => figures.mean)
    const sorted = means(false).slice(0, 6).sort()
    expect([means(false), means(true)]).toEqual([
      [...sorted, undefined],
      [...sorted.toReversed(), undefined],
    ])
  })

  it('is searched for plain words in any case, in names, notes and settings', async () => {
    const { lab, ids } = await history()
    annotate(lab, 1, { name: 'ÉTÉ 100%', notes: "it's for Zoë" })
    for (const search of ['été', '%', "IT'S hybrid", 'zoe\u0308']) expect(ids({ search })).toEqual([1])
    for (const search of ['_', "' OR 1=1 --", 'été sacrifice']) expect(ids({ search })).toEqual([])
  })

  it('is searched for headings, titles and numbers', async () => {
    const { lab, run, ids } = await history()
    await run({
      strategies: ['rank-both'],
      dictionaries: [{ answers: 'wordle', guesses: 'wordle' }],
      rules: ['hard'],
    })
    const lines = underHeadings(historyPage(lab, {}).jobs)
    expect(ids({ search: lines[1].heading.title })).toEqual([6, 5, 4, 3, 2, 1])
    expect(jobTitle(lines[0].job)).toBe('Rank by Both on the Wordle list under hard rules')
    for (const search of [jobTitle(lines[0].job), 'new york times 2022', 'rank-both wordle', '#7', 'run 7'])
      expect(ids({ search }), search).toEqual([7])
    expect(captionOf(lines[2]).text).toBe('Sacrifice at threshold 2, 5 letters')
    expect(ids({ search: captionOf(lines[2]).text })).toContain(6)
    expect(ids({ search: 'wordle 2' })).toEqual([])
  })

  it('deletes all or none, undoes that, and never uses an id again', async () => {
    const { lab, run, ids } = await history()
    expect(() => deleteJobs(lab, [1, 99])).toThrow('no run 99')
    deleteJobs(lab, [5, 6, 6])
    expect([ids(), ids({ deleted: true })]).toEqual([
      [4, 3, 2, 1],
      [6, 5],
    ])
    expect(() => lab.store.jobs.get(5)).toThrow('it was deleted')
    expect(() => restoreJobs(lab, [5, 1])).toThrow('Run 1 is not among the deleted')
    restoreJobs(lab, [5])
    expect(await verify(lab, 5)).toMatchObject({ verified: true })
    expect(purgeJobs(lab)).toBe(1)
    expect(lab.store.db.prepare('SELECT count(*) FROM job_details').pluck().get()).toBe(5)
    expect((await run())[0].id).toBe(7)
  })

  it('sweeps out what was deleted over 30 days ago', async () => {
    const { lab, ids } = await history()
    const backdate = lab.store.db.prepare('UPDATE jobs SET deleted_at = ? WHERE id = ?')
    for (const [id, days] of [
      [1, 31],
      [2, 29],
    ])
      backdate.run(new Date(Date.now() - days * 86_400_000).toISOString(), id)
    deleteJobs(lab, [3])
    expect(ids({ deleted: true })).toEqual([3, 2])
  })
})

describe('verifying', () => {
  it('notices two words whose results were swapped, though every figure is the same', async () => {
    const { lab, run } = testLab()
    await run({ strategies: ['random'], samples: 10 })
    expect(await verify(lab, 1)).toMatchObject({ verified: true })
    const outcome = lab.store.jobs.read(1).outcome
    outcome.tally.games.reverse()
    lab.store.db.prepare('UPDATE job_details SET outcome = ?').run(pack(outcome))
    expect(await verify(lab, 1)).toMatchObject({
      verified: false,
      finding: expect.stringContaining('details'),
    })
  })

  it('fails the command when a stored figure is wrong', () => {
    const command = commandLine()
    command.text('run')
    testLab(command.home).lab.store.db.exec("UPDATE jobs SET figures = json_set(figures, '$.mean', 3)")
    const { status, stdout, stderr } = command.run(['runs', 'verify', '1', '--json'])
    expect([status, JSON.parse(stdout).verified, stderr]).toEqual([
      1,
      false,
      expect.stringContaining('does not verify'),
    ])
  })
})

describe('the runs command', () => {
  it('lists, shows, names, deletes and restores', () => {
    const { json, text, refusal } = commandLine()
    const ids = (...args) => json('runs', ...args).runs.map(({ id }) => id)
    expect(text('runs')).toContain('Nothing has been run yet')
    const { runs } = json(
      'run',
      '--strategy',
      'hybrid',
      '--strategy',
      'max-frequency',
      '--strategy',
      'letter-sum',
    )
    expect(json('runs', 'show', '2').runs).toEqual([runs[1]])
    expect(json('runs').runs[0]).not.toHaveProperty('words')
    expect(ids('--sort', 'mean', '--page-size', '1')).toEqual([1])

    text('runs', 'rename', '2', 'Mine\x1b[2J')
    text('runs', 'notes', '2', 'For the article')
    expect(text('runs', '--search', 'article')).toMatch(/2 .* Mine\\u001b\[2J +wordle +3\.783/)
    expect(text('runs', 'delete', '1..2')).toContain('guesswork runs restore 1..2')
    expect(ids('restore', '1')).toEqual([1])
    expect(ids()).toEqual([3, 1])

    expect(refusal('runs', 'shwo')).toContain('Did you mean "show"?')
    expect(refusal('runs', '--sort', 'meen')).toContain('Did you mean "mean"?')
    expect(refusal('runs', 'resume', '1')).toContain('already done')
  })

  it('runs again with only the changes given, though the file has gone', () => {
    const { json, file } = commandLine()
    const list = file('list.txt', 'fight light might night right sight tight crane'.replaceAll(' ', '\n'))
    const [first] = json(
      'run',
      '--answers',
      list,
      '--strategy',
      'random',
      '--samples',
      '7',
      '--opener',
      'crane',
    ).runs
    file('list.txt', '')
    expect(json('runs', 'again', '1').runs).toMatchObject([{ id: 2, words: first.words }])
    const changed = {
      strategy: 'sage',
      opener: ['crane'],
      seed: first.seed,
      samples: 7,
      dictionaryHash: first.dictionaryHash,
    }
    expect(json('runs', 'again', '1', '--strategy', 'sage', '--limit', '3..4').runs).toMatchObject([
      { ...changed, limit: 3 },
      { ...changed, limit: 4 },
    ])
  })
})
