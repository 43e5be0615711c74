import type { Finished } from '../jobs/kinds'
import { sharedPuzzles, type LeagueSetup } from '../jobs/league'
import { duelOf, pairingsOf, standingsOf, type Duel, type Pairing, type Standing } from '../records/league'
import { FEWEST_TO_CALL, isTie, worthShowing } from '../statistics/gap'
import { commandLine } from './command'
import { formatCount, formatList, plural } from '../basics/format'
import type { CsvRow, Presentation, Section } from './presentation'
import { tableOf, type Column } from './table'
import { formatPlacing } from './placing'
import { theList } from './dictionary'
import { strategyTitle } from './players'

const TOO_CLOSE = 'too close to call'
const MOST_NAMED = 6
const PAIRINGS_SHOWN = 45

const withInterval = (value: number, ci95: number | null): string =>
  `${value.toFixed(2)}${ci95 === null ? '' : ` ± ${ci95.toFixed(2)}`}`
const intervalOf = ({ ci95, scores }: Standing): number | null => worthShowing(ci95, scores.length)

const formatLead = ({ difference, ci95, puzzles }: Duel): string =>
  withInterval(Math.abs(difference), worthShowing(ci95, puzzles))
const formatCall = (duel?: Duel): string =>
  !duel ? '' : isTie(duel) ? 'a tie' : `${formatLead(duel)}: ${duel.clear ? 'clear' : TOO_CLOSE}`

const someOf = (names: readonly string[]): string =>
  formatList(
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} others`]
      : names,
  )

/** The leader must be clear of everyone, and not only of the next. */
function verdictOf(standings: readonly Standing[]): string {
  const [leader, ...rest] = standings.filter(({ bot }) => !bot)
  const against = ({ scores }: Standing): Duel => duelOf(leader.scores, scores)
  const told = ({ name, mean }: Standing): string => `${name} (${mean.toFixed(2)})`
  const where = `on the ${plural(leader.scores.length, 'puzzle')} that ${rest.length > 1 ? `all ${rest.length + 1}` : 'both'} played`
  const close = rest.filter((each) => !against(each).clear)
  const people =
    close.length > 0
      ? `${close.map(against).every(isTie) ? 'A tie' : 'Too close to call'} between ${someOf([leader, ...close].map(told))} ${where}: more games would tell.`
      : `${leader.name} leads with ${leader.mean.toFixed(2)} guesses a game ${where}, ${formatLead(against(rest[0]))} ahead of ${rest[0].name}.`

  const bot = standings.find((each) => each.bot)
  if (!bot) return people
  const duel = against(bot)
  const standing = duel.clear
    ? `${formatLead(duel)} ${duel.difference < 0 ? 'ahead of' : 'behind'} ${leader.name}`
    : `which is ${isTie(duel) ? 'a tie' : TOO_CLOSE} against ${leader.name}`
  return `${people} The strategy ${bot.name} takes ${bot.mean.toFixed(2)}, ${standing}.`
}

function warningsOf({ entrants, others }: LeagueSetup): string[] {
  const undated = sharedPuzzles(entrants.filter(({ bot }) => !bot)).length - sharedPuzzles(entrants).length
  return [
    others.length > 0 && `Not in this table: ${someOf(others)}.`,
    undated > 0 &&
      `The calendar has no past answer for ${plural(undated, 'shared puzzle')}, which the table leaves out.`,
  ].filter((warning) => warning !== false)
}

export const STANDING_COLUMNS: Column<Standing>[] = [
  { key: 'rank', title: 'Rank', kind: 'number', width: '56px' },
  { key: 'name', title: 'Player', text: ({ name, bot }) => (bot ? `${name} (strategy)` : name) },
  {
    key: 'mean',
    title: 'Mean guesses',
    kind: 'number',
    width: '116px',
    text: (standing) => withInterval(standing.mean, intervalOf(standing)),
  },
  { key: 'losses', title: 'Lost', kind: 'number', width: '52px' },
  {
    key: 'lead',
    title: 'Lead over the next',
    width: '204px',
    value: ({ overNext }) => overNext?.difference,
    text: ({ overNext }) => formatCall(overNext),
  },
]

const PERCENTILE: Column<Standing> = {
  key: 'percentile',
  title: 'Percentile',
  kind: 'number',
  width: '120px',
  value: ({ placing }) => placing?.percentile,
  text: ({ placing }) => (placing ? formatPlacing(placing) : '–'),
}

export const PAIRING_COLUMNS: Column<Pairing>[] = [
  { key: 'first', title: 'Player' },
  { key: 'second', title: 'Against' },
  { key: 'puzzles', title: 'Puzzles', kind: 'number', width: '80px' },
  {
    key: 'tally',
    title: 'Won–tied–lost',
    kind: 'number',
    width: '120px',
    value: ({ tally }) => tally[0],
    text: ({ tally }) => tally.map(formatCount).join('–'),
  },
  { key: 'difference', title: 'Lead', width: '216px', text: formatCall },
]

function sectionsOf({ entrants }: LeagueSetup, standings: Standing[]): Section[] {
  const placed = standings.some(({ placing }) => placing)
  const table = tableOf(standings, STANDING_COLUMNS.toSpliced(4, 0, ...(placed ? [PERCENTILE] : [])))
  const inOrder = standings.map(({ name, bot }) =>
    entrants.find((each) => each.name === name && bot === Boolean(each.bot))!,
  )
  const rows = standings.map((standing) => ({
    label: standing.name,
    value: standing.mean,
    ci95: intervalOf(standing),
    text: withInterval(standing.mean, intervalOf(standing)),
  }))
  return [
    {
      title: 'League table',
      note: `A lead is judged puzzle by puzzle, so it can be clear where 95% intervals overlap.${placed ? ' A percentile is a place among a model of people, on all the puzzles that the player played.' : ''}`,
      table,
    },
    {
      title: 'Mean guesses',
      note: 'Lower is better. Whiskers are 95% intervals.',
      chart: {
        kind: 'dots',
        xTitle: 'Mean guesses',
        yTitle: 'Player',
        rows,
        table: { ...table, columns: STANDING_COLUMNS.slice(1, 3) },
      },
      inBrief: '',
    },
    {
      title: 'Head to head',
      note: 'Each pair, on all the puzzles that those two played.',
      table: tableOf(pairingsOf(inOrder), PAIRING_COLUMNS, PAIRINGS_SHOWN),
    },
  ]
}

export const leagueName = ({ title, entrants }: LeagueSetup): string =>
  `${title} league on ${plural(sharedPuzzles(entrants).length, 'puzzle')}`

export function leagueHeadline({ entrants }: LeagueSetup): string {
  const [leader, ...rest] = standingsOf(entrants).filter(({ bot }) => !bot)
  const close = rest.map(({ scores }) => duelOf(leader.scores, scores)).filter(({ clear }) => !clear)
  return close.length === 0 ? `${leader.name} leads` : close.every(isTie) ? 'A tie' : 'Too close to call'
}

export function presentLeague(setup: LeagueSetup, title = leagueName(setup)): Presentation {
  const { entrants, limit, mixedLimits, strategy, last, dictionary } = setup
  const [standings, puzzles] = [standingsOf(entrants), sharedPuzzles(entrants)]
  const people = entrants.filter(({ bot }) => !bot).map(({ name }) => name)
  const span = puzzles.length > 1 ? `from ${puzzles[0]} to ${puzzles.at(-1)}` : `number ${puzzles[0]}`
  return {
    title,
    verdict: verdictOf(standings),
    warnings: warningsOf(setup),
    settings: {
      Game: setup.title,
      'Shared puzzles': `${formatCount(puzzles.length)}, ${span}`,
      Limit: mixedLimits ? 'Each puzzle’s own' : `${limit} guesses`,
      ...(strategy && { Strategy: `${strategyTitle(setup)}, on ${theList(dictionary)}, under normal rules` }),
    },
    sections: sectionsOf(setup, standings),
    method: `Players are ranked by their mean on the puzzles that all of them played. A loss counts as ${mixedLimits ? 'one guess past its limit' : `${limit + 1} guesses`}, and where someone has two results for a puzzle, the first counts. Intervals are 95%, by Student's t. A lead is clear when the interval of the differences, puzzle by puzzle, leaves out zero, on at least ${FEWEST_TO_CALL} puzzles. Among many pairs of equal players, about one in twenty would still look clear. A result that was never posted is not seen, so a player who keeps quiet about losses looks better.`,
    credits: strategy ? dictionary.credits : [],
    commands: [
      commandLine(['league'], {
        game: setup.title,
        player: people,
        last,
        strategy: strategy || undefined,
        save: true,
      }),
    ],
  }
}

export const present = ({ job, setup }: Finished<'league'>): Presentation => presentLeague(setup, job.name)

export const rows = ({ setup }: Finished<'league'>): CsvRow[] =>
  standingsOf(setup.entrants).map(({ rank, name, bot, scores, mean, ci95, losses, overNext, placing }) => ({
    rank,
    player: name,
    bot,
    puzzles: scores.length,
    mean,
    ci95,
    losses,
    lead: overNext?.difference ?? null,
    leadCi95: overNext?.ci95 ?? null,
    leadClear: overNext?.clear ?? null,
    percentile: placing?.percentile ?? null,
  }))

export const fields = ({ setup }: Pick<Finished<'league'>, 'setup'>): Record<string, unknown> => ({
  game: setup.title,
  puzzles: sharedPuzzles(setup.entrants),
  standings: standingsOf(setup.entrants).map(({ scores: _, overNext = null, placing, ...row }) => ({
    ...row,
    percentile: null,
    ...placing,
    overNext,
  })),
  pairings: pairingsOf(setup.entrants),
  others: setup.others,
})
