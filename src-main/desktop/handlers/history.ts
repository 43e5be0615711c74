import { basename } from 'node:path'
import type { Handlers } from '@shared/ipc/channel'
import type { HISTORY_CHANNELS } from '@shared/ipc/history'
import { FORMAT_NAMES, isPicture, type ExportFormat } from '@shared/present/export-formats'
import { compareJobs, compareWords, gamesAgainst } from '../../lab/history/compare'
import { exportJobs, jobsToExport, outlineReport, savePicture } from '../../lab/history/export'
import {
  annotate,
  deleteJobs,
  draftsAgain,
  historyPage,
  purgeJobs,
  restoreJobs,
  retitle,
} from '../../lab/history/history'
import { importJobs } from '../../lab/history/import'
import { verify } from '../../lab/history/verify'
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
  return {
    'history.page': (query) => historyPage(lab, query),
    'history.facets': () => lab.store.history.facets(),
    'history.annotate': ({ id, ...change }) => annotate(lab, id, change),
    'history.retitle': ({ id, title }) => retitle(lab, id, title),
    'history.delete': ({ ids }) => deleteJobs(lab, ids),
    'history.restore': ({ ids }) => restoreJobs(lab, ids),
    'history.purge': () => purgeJobs(lab),
    'history.again': async ({ id }) => (await lab.queue.start(draftsAgain(lab, id)))[0],

    'history.verify': ({ id }) =>
      verifying.run(id, (signal) =>
        verify(lab, id, { signal, progress: (news) => send('job.progress', news) }),
      ),
    'history.stopVerifying': ({ id }) => verifying.cancel(id),

    'history.outline': (request) => outlineReport(lab, request),
    async 'history.export'(request) {
      const { format, chart = 1 } = request
      // A refusal should come before the user has chosen a file.
      jobsToExport(lab, request)
      const { title, charts } = await outlineReport(lab, request)
      const file = await askWhere(
        [request.title?.trim() || title, isPicture(format) && charts[chart - 1]],
        format,
      )
      if (file) await exportJobs(lab, { ...request, file, printer: printPageIn })
      return file && basename(file)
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
      return file === undefined ? undefined : importJobs(lab, file)
    },

    'compare.runs': ({ ids }) => compareJobs(lab, ids),
    'compare.words': ({ baseline, id }) => compareWords(lab, baseline, id),
    'compare.games': ({ baseline, id, target }) => gamesAgainst(lab, [baseline, id], target),
  }
}
