import { hardestFirst, type RatedWord } from '@shared/compare/ratings'
import { DIFFICULTY_PRECISION } from '@shared/input/studies'
import { SIDES } from '@shared/dictionary/dictionary'
import { CUT_OFF } from '@shared/game/rules'
import { InputError, parseChoice } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import type { Job } from '@shared/jobs/job'
import type { MagicTerms } from '@shared/jobs/magic'
import { describeAppearances } from '@shared/present/runs/calendar'
import { difficultyVerdict, WORD_COLUMNS, wordVerdict } from '@shared/present/difficulty'
import { plural } from '@shared/basics/format'
import { magicWordTable, targetMagicVerdict } from '@shared/present/magic'
import { wordReasons, wordSections } from '@shared/present/runs/word'
import { draftDifficulty, strategyGames, wordPage } from '../../lab/difficulty/difficulty'
import type { Lab } from '../../lab/lab'
import { magicOfWord } from '../../lab/magic/magic'
import { findGames, replayOfRun } from '../../lab/run/replays'
import { defineCommand, withLab } from '../command'
import { addSetupFlags, STUDIED_GAME, readSettings, type SetupFlags } from '../flags/setup'
import { readSavedRun, readShown, showOption } from '../flags/study'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { jobFooter, paragraphs, presentationText } from '../terminal/presentation'
import { bold, dim } from '../terminal/style'
import { table, wrap } from '../terminal/table'

interface Flags extends SetupFlags {
  precision?: string
  samples?: string
  exact?: boolean
  run?: string
  show?: string
  games?: string
  took?: string
  order?: string
  from?: string
}

const GAMES_SHOWN = 5

/** The id of the run that rates the words: a saved one, or one played now. */
async function rate(lab: Lab, flags: Flags, target?: string): Promise<number> {
  const saved = readSavedRun(flags, ['precision', 'samples', 'exact'])
  if (saved !== undefined) return saved
  const draft = await draftDifficulty(lab, {
    precision: optionalNumber('--precision', flags.precision, BOUNDS.precision),
    samples: optionalNumber('--samples', flags.samples, BOUNDS.samples),
    exact: flags.exact,
    target,
    ...(await readSettings(lab, flags)),
  })
  return (await runJobs(lab, [draft], flags))[0].id
}

const footer = (job: Job): string =>
  jobFooter(
    job,
    job.figures.exact ? 'exact' : `${plural(job.figures.samples!, 'game')} a word, seed ${job.seed}`,
  )

/** The hardest words, then a few of the easiest. */
function ratingText(job: Job, rated: RatedWord[], shown: number): string {
  const easiest = rated.slice(shown).slice(-Math.ceil(shown / 4))
  const { rank, word, mean, lost } = WORD_COLUMNS
  const lines = table([...rated.slice(0, shown), ...easiest], [rank, word, mean, lost]).split('\n')
  const hidden = rated.length - (lines.length - 1)
  if (hidden > 0) lines.splice(shown + 1, 0, dim(`… ${plural(hidden, 'other')}`))
  return paragraphs(bold(wrap(difficultyVerdict(job, rated))), lines.join('\n'), footer(job))
}

async function printRating(lab: Lab, flags: Flags): Promise<void> {
  const stray = (['games', 'took', 'order', 'from'] as const).find((flag) => flags[flag] !== undefined)
  if (stray) throw new InputError(`--${stray} is for one word's page. Name a word, as in: difficulty night`)
  const shown = readShown(flags)
  const run = lab.store.jobs.finished(await rate(lab, flags), 'run')
  const [{ job }, rated] = [run, hardestFirst(run)]
  printResult(flags, { id: job.id, seed: job.seed, exact: job.figures.exact, words: rated }, () =>
    ratingText(job, rated, shown),
  )
}

async function printWord(lab: Lab, flags: Flags, word: string): Promise<void> {
  const shown = readShown(flags)
  const most = optionalNumber('--games', flags.games, { min: 1, max: 10_000 }) ?? GAMES_SHOWN
  const took = optionalNumber('--took', flags.took, { min: 1, max: CUT_OFF })
  const terms: MagicTerms = {
    order: optionalNumber('--order', flags.order, BOUNDS.order) ?? 1,
    from: parseChoice('--from', flags.from ?? 'answers', SIDES),
    pool: 'answers',
  }
  const id = await rate(lab, flags, word)
  const page = await wordPage(lab, id, word)
  const [games, strategies, magic] = await Promise.all([
    findGames(lab, replayOfRun(lab, id, word), most, took),
    strategyGames(lab, id, word),
    magicOfWord(lab, id, word, terms),
  ])
  const { job, word: difficulty, among, lookAlikes, rare, wrongAt, days } = page
  printResult(
    flags,
    {
      id,
      seed: job.seed,
      difficulty,
      beside: page.beside && { strategy: page.beside.strategy, ...page.beside.words[difficulty.word] },
      among,
      lookAlikes,
      rare,
      wrongAt,
      reasons: wordReasons(page),
      days,
      games,
      strategies,
      magic,
    },
    () =>
      paragraphs(
        presentationText(
          {
            verdict: `${wordVerdict(page)} ${describeAppearances(days)}`.trim(),
            sections: [
              ...wordSections(page, games, strategies),
              { title: 'Magic words', note: targetMagicVerdict(terms, magic), table: magicWordTable(magic) },
            ],
          },
          shown,
        ),
        footer(job),
      ),
  )
}

export const command = addSetupFlags(
  defineCommand(
    'difficulty',
    'Rate every answer, or show all about one. The default strategy is random.',
    'difficulty',
    'difficulty --opener least --exact',
    'difficulty night --took 7 --order 2',
  ),
  STUDIED_GAME,
)
  .argument('[word]', "show this word's page")
  .option('--precision <x>', `sample until every interval is this narrow (default: ${DIFFICULTY_PRECISION})`)
  .option('--samples <n>', 'or so many games per word')
  .option('--exact', 'or compute exact expectations')
  .option('--run <id>', "use a saved run's games")
  .addOption(showOption())
  .optionsGroup("One word's page")
  .option('--games <n>', `its games to list (default: ${GAMES_SHOWN})`)
  .option('--took <n>', 'only games of n guesses')
  .option('--order <m>', 'the order of its magic words (default: 1)')
  .option('--from <words>', 'magic words among answers or guesses (default: answers)')
  .action((word: string | undefined, flags: Flags) =>
    withLab(flags, (lab) => (word === undefined ? printRating(lab, flags) : printWord(lab, flags, word))),
  )
