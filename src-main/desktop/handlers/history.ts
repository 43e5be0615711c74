import { basename } from 'node:path'
import type { Handlers } from '@shared/ipc/channel'
import type { HISTORY_CHANNELS } from '@shared/ipc/history'
import {
  FORMAT_NAMES,
  isPicture,
  type ExportFormat,
  type ReportOutline,
} from '@shared/present/export-formats'
import { compareJobs, compareWords, gamesAgainst } from '../../lab/history/compare'
import { exportText, jobsToExport, outlineReport, savePicture, saveText } from '../../lab/history/export'
import {
  annotate,
  deleteJobs,
  draftsAgain,
  historyPage,
  purgeJobs,
  restoreJobs,
  retitle,
} from '../../lab/history/history'
import { verify } from '../../lab/history/verify'
import { apart, holdGames, unpacked } from '../apart/apart'
import { Cancellable } from '../cancellable'
import type { Desktop } from '../desktop'
import { printPageIn } from '../printer'

export function historyHandlers({ lab, dialogs, send }: Desktop): Handlers<typeof HISTORY_CHANNELS> {
  const verifying = new Cancellable<number>()
  function askWhere(titles: (string | false)[], format: ExportFormat): Promise<string | undefined> {
    const name = `${titles.filter(Boolean).join(' - ').replaceAll('?', '')}.${format}`
    return dialogs.save({
      title: 'Export',
      name,
      filters: [{ name: FORMAT_NAMES[format], extensions: [format] }],
    })
  }
  const outline = (request: Parameters<typeof outlineReport>[1]): Promise<ReportOutline> =>
    holdGames(lab, request.ids) ? unpacked(apart(lab, 'outlineReport', request)) : outlineReport(lab, request)
  return {
    'history.page': (query) => historyPage(lab, query),
    'history.facets': () => lab.store.history.facets(),
    'history.annotate': ({ id, ...change }) => annotate(lab, id, change),
    'history.retitle': ({ id, title }) => retitle(lab, id, title),
    'history.delete': ({ ids }) => deleteJobs(lab, ids),
    'history.restore': ({ ids }) => restoreJobs(lab, ids),
    'history.purge': () => purgeJobs(lab),
    'history.again': async ({ id }) =>
      holdGames(lab, [id]) ? apart(lab, 'again', id) : (await lab.queue.start(draftsAgain(lab, id)))[0],

    'history.verify': ({ id }) =>
      holdGames(lab, [id])
        ? apart(lab, 'verify', id)
        : verifying.run(id, (signal) =>
            verify(lab, id, { signal, progress: (news) => send('job.progress', news) }),
          ),
    'history.stopVerifying': ({ id }) => verifying.cancel(id),

    'history.outline': outline,
    async 'history.export'(request) {
      const { format, chart = 1 } = request
      // A refusal should come before the user has chosen a file.
      jobsToExport(lab, request)
      const { title, charts } = await outline(request)
      const file = await askWhere(
        [request.title?.trim() || title, isPicture(format) && charts[chart - 1]],
        format,
      )
      if (!file) return undefined
      const text = holdGames(lab, request.ids)
        ? unpacked(apart(lab, 'exportText', request))
        : exportText(lab, request)
      await saveText(await text, { format, file, printer: printPageIn })
      return basename(file)
    },
    async 'chart.save'({ picture, format }) {
      const file = await askWhere([picture.about.subject, picture.title], format)
      if (file) await savePicture(lab, picture, { format, file, printer: printPageIn })
      return file && basename(file)
    },

    async 'history.import'() {
      const file = await dialogs.open({
        title: 'Import',
        filters: [{ name: FORMAT_NAMES.json, extensions: ['json'] }],
      })
      return file === undefined ? undefined : apart(lab, 'importJobs', file)
    },

    'compare.runs': ({ ids }) =>
      holdGames(lab, ids) ? apart(lab, 'compareJobs', ids) : compareJobs(lab, ids),
    'compare.words': ({ baseline, id }) => compareWords(lab, baseline, id),
    'compare.games': ({ baseline, id, target }) => gamesAgainst(lab, [baseline, id], target),
  }
}
