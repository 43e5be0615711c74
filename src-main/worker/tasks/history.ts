import type { Comparison } from '@shared/present/comparing/compared'
import type { Contender, WordDifference } from '@shared/compare/difference'
import type { Finished } from '@shared/jobs/kinds'
import type { PuzzlePage } from '@shared/play/puzzle-page'
import type { Picture } from '@shared/present/drawing'
import type { PictureFormat, ReportOutline } from '@shared/present/export-formats'
import type { WantedGame } from '@shared/present/shown-games'
import type { Archive, ArchiveFile, ToArchive } from '../../reports/archive'
import type { HandoutReport, ReportRequest } from '../../reports/print'
import type { Context, Task } from './task'

export const historyTasks = {
  inLab: (call: unknown, { inLab }: Context): Promise<unknown> => inLab!(call),

  compare: async (contenders: Contender[]): Promise<Comparison> =>
    (await import('@shared/present/comparing/compared')).compare(contenders),

  compareWords: async ([baseline, other]: Contender[]): Promise<WordDifference[]> =>
    (await import('@shared/compare/difference')).wordDifferences(baseline, other),

  gamesWanted: async (runs: Finished<'run'>[]): Promise<WantedGame[]> =>
    (await import('@shared/present/shown-games')).gamesWanted(runs),

  printReport: async (request: ReportRequest): Promise<string> =>
    (await import('../../reports/print')).printReport(request),

  reportOutline: async ({
    results,
    choices,
    study,
  }: Pick<ReportRequest, 'results' | 'choices' | 'study'>): Promise<Omit<ReportOutline, 'hasNotes'>> => {
    const { outlineOf, reportsOn } = await import('../../reports/documents')
    return outlineOf(await reportsOn(results, [], choices, study))
  },

  printPicture: async ({ picture, format }: { picture: Picture; format: PictureFormat }): Promise<string> =>
    (await import('../../reports/charts/picture')).printPicture(picture, format),

  printHandout: async (request: HandoutReport): Promise<string> =>
    (await import('../../reports/print')).printHandout(request),

  printPuzzlePage: async (page: PuzzlePage): Promise<string> =>
    (await import('../../reports/puzzle-page')).printPuzzlePage(page),

  printArchive: async (archive: ToArchive): Promise<string> =>
    (await import('../../reports/archive')).printArchive(archive),

  printBackup: async (archive: ToArchive): Promise<string> =>
    (await import('../../reports/read-archive')).printBackup(archive),

  readArchive: async (file: ArchiveFile): Promise<Archive> =>
    (await import('../../reports/read-archive')).readArchive(file),
} satisfies Record<string, Task>
