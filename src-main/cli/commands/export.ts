import { resolve } from 'node:path'
import { InputError, optionalChoice } from '@shared/basics/input-error'
import { optionalNumber } from '@shared/basics/numbers'
import { OPENER_ORDERS } from '@shared/compare/openers'
import { CSV_LAYOUTS, isPicture, SUBJECTS } from '@shared/present/export-formats'
import { plural } from '@shared/basics/format'
import { exportJobs, formatOfFile, outlineReport } from '../../lab/history/export'
import { withOpener } from '../../lab/openers/openers'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { collect, splitWords } from '../flags/setup'
import { printResult } from '../output'
import { printPageIn } from '../printer'
import { parseIds } from '../runs/ids'

interface Flags extends CommonFlags {
  out: string
  title?: string
  notes?: boolean
  about?: string
  word?: string
  opener?: string[]
  allowUnlisted?: boolean
  sort?: string
  layout?: string
  chart?: string
}

/** Which chart was drawn, and what others there are. */
function chartsText(charts: readonly string[], chosen = 1): string {
  const lines = charts.map((title, i) => `\n  ${i + 1}  ${title}${i + 1 === chosen ? ' (this one)' : ''}`)
  return charts.length > 1 ? ` For another chart, give --chart its number:${lines.join('')}` : ''
}

export const command = defineCommand(
  'export',
  'Write a report or data. Several runs are compared with the first.',
  'export 1 2 --out report.pdf --title "What hard mode costs"',
  'export 1..4 --out summary.csv --layout runs',
  'export 1 2 --out guesses.png --chart 2',
)
  .argument('<ids...>', 'the runs; 3..9 is a range')
  .requiredOption('--out <file>', '.html, .pdf, .md, .csv, .json, .png or .svg')
  .option('--title <text>', 'for a report or a picture')
  .option('--notes', 'include your notes, which otherwise only JSON has')
  .option('--about <subject>', 'player, words (hardest and easiest), mistakes or tree')
  .option('--word <word>', "only that word's page")
  .option('--opener <words>', 'for a ranking: your own, as a,b; repeatable', collect)
  .option('--sort <order>', "what a ranking's verdict goes by: mean, losses or wins")
  .option('--allow-unlisted', 'take any letters as such an opener')
  .option('--layout <layout>', 'for CSV: words (default), runs or fmwm')
  .option('--chart <n>', 'for a picture: which chart (default: 1)')
  .action((texts: string[], flags: Flags) =>
    withLab(flags, async (lab) => {
      const { out: file } = flags
      const format = formatOfFile(file)
      const layout = optionalChoice('--layout', flags.layout, CSV_LAYOUTS)
      if (layout && format !== 'csv')
        throw new InputError('--layout is for CSV. Leave it out, or end --out in .csv.')
      const chart = optionalNumber('--chart', flags.chart, { min: 1, max: 10_000 })
      if (chart && !isPicture(format))
        throw new InputError('--chart is for PNG and SVG. Leave it out, or end --out in .png or .svg.')
      const { title, notes, word } = flags
      const about = optionalChoice('--about', flags.about, SUBJECTS)
      const pins = flags.opener?.map(splitWords)
      if ([word, about, pins].filter((each) => each !== undefined).length > 1)
        throw new InputError('Give only one of --word, --about and --opener.')
      const idle =
        format === 'json'
          ? { about, word, title, opener: pins }
          : format === 'csv'
            ? { title, about: about === 'player' || about === 'words' ? about : undefined }
            : {}
      const [stray] = Object.entries(idle).find(([, value]) => value !== undefined) ?? []
      if (stray)
        throw new InputError(
          `--${stray} is for a report or a picture, and ${format.toUpperCase()} holds only data. Leave it out.`,
        )
      const ids = parseIds(texts)
      for (const pin of pins ?? []) withOpener(lab, ids[0], pin, flags.allowUnlisted)
      const jobs = await exportJobs(lab, {
        ids,
        format,
        title,
        notes,
        about,
        word,
        pins,
        order: optionalChoice('--sort', flags.sort, OPENER_ORDERS),
        layout,
        chart,
        file,
        printer: printPageIn,
      })
      const charts =
        isPicture(format) && !flags.json ? (await outlineReport(lab, { ids, about, word })).charts : []
      printResult(
        flags,
        { file: resolve(file), format, ids: jobs.map(({ id }) => id) },
        () => `Wrote ${plural(jobs.length, 'run')} to ${file}.${chartsText(charts, chart)}`,
      )
    }),
  )
