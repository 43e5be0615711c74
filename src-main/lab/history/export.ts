import { extname } from 'node:path'
import { lengthOf } from '@shared/basics/letters'
import { InputError, parseChoice } from '@shared/basics/input-error'
import { reportedTogether } from '@shared/compare/questions'
import { validate } from '@shared/game/schema'
import { playsTheSame } from '@shared/jobs/engine-version'
import type { Job } from '@shared/jobs/job'
import type { Finished } from '@shared/jobs/kinds'
import type { ContrastInput } from '@shared/input/contrast'
import { plainSettings } from '@shared/jobs/settings'
import type { Contrast } from '@shared/present/contrast'
import type { Picture } from '@shared/present/drawing'
import {
  EXPORT_FORMATS,
  isPicture,
  PAGE_FORMATS,
  reportChoicesSchema,
  type ExportFormat,
  type PictureFormat,
  type ReportChoices,
  type ReportOutline,
} from '@shared/present/export-formats'
import { formatList } from '@shared/basics/format'
import { experimentTitle, jobTitle } from '@shared/present/names'
import type { ShownGame } from '@shared/present/shown-games'
import type { Study } from '@shared/present/kinds/studies'
import { writeWhole } from '../../files/write'
import type { ToArchive } from '../../reports/archive'
import type { Uses } from '../lab'
import { withSearchesAsRuns } from '../optimal/as-run'
import { gamesAgainst } from './compare'
import { distinct, partsOf } from './history'
import { printPage, type Printer } from './print-folder'
import { confirming } from '@shared/jobs/vet-figures'
import { isAboutWords } from '@shared/present/runs/words'

export interface Export extends ReportChoices {
  /** Runs are compared with the first of them. */
  ids: readonly number[]
  format: ExportFormat
  file: string
  printer?: Printer
}

export function formatOfFile(file: string): ExportFormat {
  const format = EXPORT_FORMATS.find((each) => extname(file).toLowerCase() === `.${each}`)
  if (format) return format
  const endings = formatList(EXPORT_FORMATS.map((each) => `.${each}`)).replace(' and ', ' or ')
  throw new InputError(`The format cannot be told from the name "${file}". End it in ${endings}.`)
}

/** The jobs to export, once it is known that the format can hold them. */
export function jobsToExport(
  lab: Uses<'store'>,
  { ids, format, layout, word }: Pick<Export, 'ids' | 'format' | 'layout' | 'word'>,
): Job[] {
  const remedy = 'Let it finish, or resume it; or export it as JSON, which keeps unfinished work.'
  const { jobs: stored } = lab.store
  const isWanted = (id: number): boolean =>
    word === undefined || stored.get(id).dictionary.length === lengthOf(word.trim().normalize('NFC'))
  // A word's page needs only the length of a vetting that has it.
  const parts = ids.flatMap((id) =>
    partsOf(lab, id).some(isWanted) ? partsOf(lab, id).filter(isWanted) : id,
  )
  const jobs = distinct(parts).map((id) => (format === 'json' ? stored.get(id) : stored.done(id, remedy)))
  const other = layout === 'fmwm' && jobs.find(({ kind }) => kind !== 'run')
  if (other)
    throw new InputError(
      `The FMWM columns are for runs of a strategy, and run ${other.id} is not one. Choose another layout.`,
    )
  return jobs
}

function archiveOf(lab: Uses<'store'>, jobs: readonly Job[]): ToArchive {
  const { store } = lab
  const hashes = new Set(jobs.map(({ dictionary }) => dictionary.hash))
  const saved = jobs.map(({ id }) =>
    store.atOnce(() => {
      const job = store.jobs.read(id)
      return { ...job, chunks: [...store.jobs.chunks(job)] }
    }),
  )
  return { saved, dictionaries: [...hashes].map((hash) => store.dictionaries.get(hash)) }
}

async function gamesToShow(
  lab: Uses<'store' | 'workers'>,
  results: readonly Finished[],
  { about }: ReportChoices,
): Promise<ShownGame[]> {
  const runs = results.filter((result) => result.kind === 'run')
  const reported = about === 'words' ? runs.map((run) => [run]) : reportedTogether(runs)
  const wanted = await Promise.all(reported.map((each) => lab.workers.request('gamesWanted', each)))
  const games: ShownGame[] = []
  for (const { id, target } of wanted.flat()) {
    // An engine that plays differently would show a game that the run never played.
    if (!playsTheSame(lab.store.jobs.get(id))) continue
    games.push({ id, ...(await gamesAgainst(lab, [id], target))[0] })
  }
  return games
}

async function studyFor(
  lab: Uses<'store' | 'workers' | 'unsaved'>,
  jobs: Job[],
  choices: ReportChoices,
): Promise<Study | undefined> {
  const { word, about, pins } = choices
  if (word === undefined && about !== 'mistakes' && about !== 'tree' && !pins?.length) return undefined
  return (await import('./studies')).studyOf(lab, jobs, choices)
}

/** A report on one run gives the reasons for its hardest words, or its solver's gap to the optimum. */
async function additionFor(
  lab: Uses<'store' | 'workers' | 'unsaved' | 'scheduler'>,
  [run, other]: readonly Finished[],
  { about }: ReportChoices,
): Promise<Study | undefined> {
  if (other || run.kind !== 'run') return undefined
  if (about ? about === 'words' : isAboutWords(run.job))
    return { about: 'words', hardest: await (await import('../people/words')).hardestWords(lab, run) }
  const gap = run.job.script && (await (await import('../mistakes/gap')).gapOfRun(lab, run.job.id))
  return gap && { about: 'gap', gap }
}

type Printing = Pick<Export, 'format' | 'file' | 'printer'>

export async function saveText(text: string, { format, file, printer }: Printing): Promise<void> {
  await writeWhole(
    file,
    format === 'pdf' || format === 'png' ? await printPage(text, format, printer!) : text,
  )
}

/** A PDF or a PNG comes as the page to draw it from. */
export async function exportText(
  lab: Uses<'store' | 'workers' | 'unsaved' | 'scheduler'>,
  request: Omit<Export, 'file'>,
): Promise<string> {
  const jobs = jobsToExport(lab, request)
  const { format } = request
  if (format === 'json') return lab.workers.request('printArchive', archiveOf(lab, jobs))
  const choices = validate(reportChoicesSchema, request)
  const finished = jobs
    .map(({ id }) => lab.store.jobs.finished(id))
    .map((each) => (each.kind === 'vet' ? confirming(each, lab.store.saved.confirmed()) : each))
  const results = format === 'csv' ? finished : withSearchesAsRuns(lab, finished)
  const games = format === 'csv' || isPicture(format) ? [] : await gamesToShow(lab, results, choices)
  return lab.workers.request('printReport', {
    format,
    choices,
    results,
    games,
    study:
      (await studyFor(lab, jobs, choices)) ??
      (games.length > 0 ? await additionFor(lab, finished, choices) : undefined),
  })
}

export async function exportJobs(
  lab: Uses<'store' | 'workers' | 'unsaved' | 'scheduler'>,
  request: Export,
): Promise<Job[]> {
  const jobs = jobsToExport(lab, request)
  await saveText(await exportText(lab, request), request)
  return jobs
}

/** The title and the charts that a report on these jobs would have. Unfinished jobs have no report. */
export async function outlineReport(
  lab: Uses<'store' | 'workers' | 'unsaved'>,
  { ids, about, word }: Pick<Export, 'ids' | 'about' | 'word'>,
): Promise<ReportOutline> {
  const jobs = jobsToExport(lab, { ids, format: 'json', word })
  const hasNotes = jobs.some(({ notes }) => notes)
  if (jobs.some(({ state }) => state !== 'done'))
    return { title: jobs.length === 1 ? jobTitle(jobs[0]) : experimentTitle(jobs), charts: [], hasNotes }
  const results = jobs.map(({ id }) => lab.store.jobs.finished(id))
  const study = await studyFor(lab, jobs, { about, word })
  return { ...(await lab.workers.request('reportOutline', { results, choices: { about }, study })), hasNotes }
}

/** A chart from the window, drawn as a report's would be. */
export async function savePicture(
  lab: Uses<'workers'>,
  picture: Picture,
  to: Printing & { format: PictureFormat },
): Promise<void> {
  await saveText(await lab.workers.request('printPicture', { picture, format: to.format }), to)
}

/** Two guesses set against each other, in the format of the file's ending. */
export async function saveContrast(
  lab: Uses<'store' | 'lists' | 'scripts' | 'workers'>,
  input: ContrastInput,
  file: string,
  printer: Printer,
): Promise<Contrast> {
  const format = parseChoice("The file's ending", extname(file).slice(1).toLowerCase(), PAGE_FORMATS)
  const { contrast, gameOfContrast } = await import('../play/contrast')
  const found = await contrast(lab, input)
  const { facts, rules, limit } = await gameOfContrast(lab, input)
  const settings = { ...plainSettings(facts), rules, limit }
  await saveText(await lab.workers.request('printContrast', { found, settings, format }), {
    format,
    file,
    printer,
  })
  return found
}
