import { capitals } from '../../basics/letters'
import type { Game } from '../../game/games'
import { printClue } from '../../game/pattern'
import type { Tree } from '../../game/tree'
import type { Finished } from '../../jobs/kinds'
import { sum } from '../../statistics/intervals'
import { commandLine } from '../command'
import { wordVerdict } from '../difficulty'
import { formatCount } from '../../basics/format'
import {
  gapSentence,
  MISTAKE_COLUMNS,
  MISTAKE_COST_NOTE,
  mistakesVerdict,
  noteOn,
  type Mistakes,
  type OptimumGap,
} from '../runs/mistakes'
import { runTitle } from '../names'
import { pinnedSection, rows as rankingRows, type Pinned } from '../openers'
import { knowledgeNotes } from '../own-list'
import type { CsvRow, Presentation } from '../presentation'
import { playersSection } from '../run'
import { tableOf } from '../table'
import { gameRows, wholeTreeSection } from '../tree'
import { wordFigures, wordReasons, wordSections, type StrategyGames, type WordPage } from '../runs/word'
import type { HardWord } from '../../compare/ratings'
import { reasonsSection, whyHard } from '../runs/words'

/** What is worked out from one saved job on request, and is reported in place of that job. */
export type Study =
  | { about: 'word'; page: WordPage; games: Game[]; strategies: StrategyGames }
  | { about: 'words'; hardest: HardWord[] }
  | { about: 'mistakes'; found: Mistakes }
  | { about: 'tree'; tree: Tree }
  | { about: 'gap'; gap: OptimumGap }
  | { about: 'pins'; ranking: Finished<'openers'>; pinned: Pinned }

const MISTAKES_LISTED = 50

function presentMistakes(found: Mistakes, { job, setup }: Finished): Partial<Presentation> {
  const { mistakes, games, total, bestTotal, proven } = found
  const table = tableOf(mistakes, MISTAKE_COLUMNS, MISTAKES_LISTED)
  const costs = [...Map.groupBy(mistakes, ({ clues }) => clues.length + 1)].sort(([a], [b]) => a - b)
  const byTurn = costs.map(([turn, made]) => ({
    turn,
    positions: made.length,
    cost: sum(made.map(({ cost }) => cost)),
  }))
  const chart = {
    kind: 'bars' as const,
    xTitle: 'Guess',
    yTitle: 'Extra guesses in all',
    labels: byTurn.map(({ turn }) => String(turn)),
    series: [{ label: 'Extra guesses', values: byTurn.map(({ cost }) => Math.max(0, cost)) }],
    table: tableOf(byTurn, [
      { key: 'turn', title: 'Guess', kind: 'number' },
      { key: 'positions', title: 'Positions', kind: 'number' },
      { key: 'cost', title: 'Extra guesses', kind: 'number' },
    ]),
  }
  return {
    title: `Where it loses: ${runTitle(job)}`,
    verdict: mistakesVerdict(found),
    figures: [
      { label: 'This run', value: (total / games).toFixed(3), note: 'guesses a game' },
      {
        label: proven ? 'Optimal play' : 'Best play found',
        value: (bestTotal / games).toFixed(3),
        note: 'guesses a game',
      },
      { label: 'Mistakes', value: formatCount(mistakes.length), note: 'positions with a better guess' },
    ],
    sections: [
      {
        title: 'Where it loses most',
        note: `${MISTAKE_COST_NOTE}${proven ? '' : ' One marked ≈ is not proven.'}`,
        table,
      },
      { title: 'The cost of each turn', ...(mistakes.length > 0 && { chart }) },
      playersSection([setup]),
    ],
    method:
      'The run was played against every answer, and each of its guesses was held against the best that a search found in that position. The costs add up to the difference between the two totals.',
  }
}

/** `whole` is the report on the job itself, whose settings, credits and commands a study shares. */
export function presentStudy(study: Study, result: Finished, whole: Presentation): Presentation {
  switch (study.about) {
    case 'words':
      return { ...whole, sections: [reasonsSection(result.job, study.hardest), ...whole.sections] }
    case 'gap':
      return { ...whole, verdict: `${whole.verdict} ${gapSentence(study.gap)}` }
    case 'tree':
      return result.kind === 'optimal'
        ? whole
        : { ...whole, sections: [...whole.sections, wholeTreeSection(study.tree)] }
    case 'pins': {
      const opener = study.pinned.own.map((each) => each.opener.join())
      return {
        ...whole,
        sections: [pinnedSection(study.ranking, study.pinned), ...whole.sections],
        commands: [...whole.commands, commandLine(['openers'], { run: 'RUN-ID', opener })],
      }
    }
    case 'mistakes':
      return {
        ...whole,
        ...presentMistakes(study.found, result),
        commands: [...whole.commands, commandLine(['mistakes', 'RUN-ID'], {})],
      }
    case 'word': {
      const { page, games, strategies } = study
      return {
        ...whole,
        title: `How hard is ${capitals(page.word.word)}?`,
        verdict: wordVerdict(page),
        warnings: knowledgeNotes([page.job]),
        figures: wordFigures(page),
        sections: [...wordSections(page, games, strategies), playersSection([result.setup])],
      }
    }
  }
}

export function rowsOfStudy(study: Study, length: number): CsvRow[] {
  switch (study.about) {
    case 'words':
      return study.hardest.map((each) => ({ word: each.word, mean: each.mean, reasons: whyHard(each) }))
    case 'gap':
      return []
    case 'tree':
      return gameRows(study.tree, length)
    case 'pins':
      return rankingRows(study.ranking, study.pinned.own)
    case 'mistakes':
      return study.found.mistakes.map((mistake) => {
        const { clues, poolSize, played, best, cost, risksLoss, proven } = mistake
        return {
          clues: clues.map(printClue).join(' '),
          words: poolSize,
          played,
          best,
          cost,
          risksLoss,
          proven,
          why: noteOn(mistake),
        }
      })
    case 'word': {
      const { word, games, mean, ci95, losses, rank } = study.page.word
      const lookAlikes = study.page.lookAlikes.flatMap(({ words }) => words).join(' ')
      return [
        {
          word,
          mean,
          ci95,
          losses,
          rank,
          games: Math.round(sum(games)),
          lookAlikes,
          reasons: wordReasons(study.page).join(' '),
        },
      ]
    }
  }
}
