import { capitals } from '../basics/letters'
import { describePattern, type Clue } from '../game/pattern'
import { figuresOfTree, winsWithin, type Tree } from '../game/tree'
import type { SearchGoal } from '../input/goals'
import type { Job } from '../jobs/job'
import type { SearchOutcome, SearchSetup } from '../jobs/optimal'
import { capitalised, formatCount, formatList, formatOpener, formatPercent, plural } from '../basics/format'
import { describeGame, gamePhrase } from './settings'

export type Certainty = 'proven' | 'bound' | 'impossible' | 'none found'

/** A search's tree, with the figures that the tree alone cannot give. */
export type Found = SearchOutcome & Pick<Job, 'figures'>

/** A sure win is proven by its tree, however narrowly it was looked for. */
export function certaintyOf({ width, goal }: SearchSetup, { tree }: SearchOutcome): Certainty {
  if (tree) return width && goal !== 'any' ? 'bound' : 'proven'
  return width ? 'none found' : 'impossible'
}

export const winsOf = (tree: Tree, { limit, clues }: SearchSetup): number =>
  winsWithin(figuresOfTree(tree), limit - clues.length)

/** The limit that a tree keeps to. The goal `worst` finds its own. */
export const limitOf = (tree: Tree | undefined, { goal, limit, clues }: SearchSetup): number =>
  tree && goal === 'worst' ? clues.length + figuresOfTree(tree).worst : limit

const NAMES: Record<SearchGoal, { name: string; title: string }> = {
  mean: { name: 'Search', title: 'The best play' },
  worst: { name: 'Search for the safest play', title: 'The safest play' },
  any: { name: 'Search for a sure win', title: 'A sure win' },
  wins: { name: 'Search for the most wins', title: 'The most wins' },
}

/** `Search after SALET bbybb from CRONY on wordle, hard rules`. */
export function searchName(setup: SearchSetup): string {
  const { clues, opener, width, goal = 'mean', weighted } = setup
  const parts = [
    NAMES[goal].name,
    weighted && 'by weight',
    clues.length > 0 &&
      `after ${clues.map(({ guess, pattern }) => `${capitals(guess)} ${pattern}`).join(', ')}`,
    opener.length > 0 && `from ${formatOpener(opener)}`,
    describeGame(setup),
  ]
  return parts.filter(Boolean).join(' ') + (width ? `, width ${width}` : '')
}

export const clueInWords = ({ guess, pattern }: Clue): string =>
  `${capitals(guess)} (${describePattern(pattern)})`

/** The same start for a reader. */
function startPhrase(setup: SearchSetup, without?: string[]): string {
  const { clues, opener } = setup
  const parts = [
    clues.length > 0 && `after ${formatList(clues.map(clueInWords))}`,
    opener.length > 0 && `from ${opener.map(capitals).join(' then ')}`,
    gamePhrase(setup, without),
  ]
  return parts.filter(Boolean).join(' ')
}

const goalTitle = ({ goal = 'mean', weighted }: SearchSetup): string =>
  NAMES[goal].title + (weighted ? ' by weight' : '')

export const searchTitle = ({ name }: Job, setup: SearchSetup): string =>
  name === searchName(setup) ? `${goalTitle(setup)} ${startPhrase(setup)}` : name

/** What a search is called beside runs, which show its settings already. */
export const searchLabel = ({ id, name }: Job, setup: SearchSetup): string =>
  name === searchName(setup) ? `${goalTitle(setup)} (run ${id})` : name

export function searchHeadline(setup: SearchSetup, { tree, figures }: Found): string {
  const certainty = certaintyOf(setup, { tree })
  if (!tree) return `${certainty} within ${setup.limit}`
  const { total, mean, games } = figuresOfTree(tree)
  const guesses = `${mean.toFixed(4)} guesses${setup.dictionary.weighted ? ' unweighted' : ''} (${formatCount(total)} in all)`
  const results: Record<SearchGoal, string> = {
    mean: setup.weighted ? `${(figures.meanWeighted ?? mean).toFixed(4)} guesses by weight` : guesses,
    worst: `${limitOf(tree, setup)} at worst, ${guesses}`,
    any: `always within ${setup.limit}`,
    wins: `${formatCount(winsOf(tree, setup))} of ${formatCount(games)} within ${setup.limit}`,
  }
  return `${formatOpener(setup.opener.length > 0 ? setup.opener : [tree.guess])}, ${results[setup.goal ?? 'mean']}, ${certainty}`
}

/** What the tree does, as the goal would have it told. */
function achievement(setup: SearchSetup, tree: Tree, { meanWeighted }: Job['figures']): string {
  const { width, clues, opener, goal = 'mean' } = setup
  const { total, mean, games, worst } = figuresOfTree(tree)
  const limit = limitOf(tree, setup)
  const within = `within ${plural(limit, 'guess', 'guesses')}`
  const first = opener.length > 0 ? '' : ` starts with ${capitals(tree.guess)} and`
  const best = `the best play${width ? ' found' : ''}${first}`
  const needs = (each: number): string =>
    `needs ${each.toFixed(4)} ${clues.length > 0 ? 'more ' : ''}guesses a game`
  const inAll = `${formatCount(total)} for ${plural(games, 'answer')}`

  if (goal === 'any')
    return `every game can be won ${within}. One way${first} ${needs(mean)}, which may not be the fewest.`
  if (goal === 'wins') {
    const wins = winsOf(tree, setup)
    const won =
      wins === games
        ? 'every game'
        : `${formatCount(wins)} of ${plural(games, 'game')} (${formatPercent(wins / games)})`
    return `${best} wins ${won} ${within}.`
  }
  if (goal === 'worst') {
    const fewer =
      limit > clues.length + 1
        ? `, and ${width ? 'no way was found' : 'no way of playing does it'} within ${limit - 1}`
        : ''
    return `every game can be won ${within}${fewer}. At that limit ${best} ${needs(mean)}: ${inAll}.`
  }
  if (setup.weighted)
    return `${best} ${needs(meanWeighted ?? mean)} when ${setup.dictionary.odds ? 'likely' : 'common'} words count for more: ${mean.toFixed(4)} when all count alike, and ${worst} at worst.`
  return `${best} ${needs(mean)}: ${inAll}, and ${worst} at worst.`
}

export function searchVerdict(setup: SearchSetup, { tree, figures }: Found): string {
  const { width, limit, goal = 'mean' } = setup
  const start = capitalised(startPhrase(setup, goal === 'mean' && tree ? [] : ['limit']))
  const tried = width && `Only ${plural(width, 'guess was', 'guesses were')} tried at each position`
  if (!tree) {
    const wins = `always wins within ${plural(limit, 'guess', 'guesses')}`
    return tried
      ? `${start}, no way was found that ${wins}. ${tried}, so there may still be one.`
      : `${start}, no way of playing ${wins}. This is proven.`
  }
  const doubt = `${tried}, so this is ${goal === 'wins' ? 'a lower' : 'an upper'} bound.`
  const unweighted = setup.dictionary.weighted && !setup.weighted
  const byWeight = figures.meanWeighted
    ? ` By weight, this tree needs ${figures.meanWeighted.toFixed(4)}.`
    : ''
  const weighing = unweighted ? ` Every answer counts once here, however rare.${byWeight}` : ''
  const certainty = goal === 'any' ? '' : ` ${tried ? doubt : 'This is proven.'}`
  return `${start}, ${achievement(setup, tree, figures)}${certainty}${weighing}`
}

const METHODS: Record<SearchGoal, string> = {
  mean: 'A branch-and-bound search for the decision tree with the smallest total of guesses, among those that win every game within the limit.',
  worst:
    'Each limit was tried in turn, until some decision tree won every game within it. A branch-and-bound search then found the smallest total of guesses at that limit.',
  any: 'A search for any decision tree that wins every game within the limit, which stops at the first.',
  wins: 'A branch-and-bound search for the decision tree that wins the most games within the limit. Games past the limit are played on with the word left that tells the others apart best, so the total is only this tree’s.',
}

export function searchMethod({ goal = 'mean', weighted, width, opener }: SearchSetup): string {
  return [
    METHODS[goal],
    weighted && 'Each game counts by its answer’s weight.',
    opener.length > 1 &&
      'The opener ends early where one word is left, or where the rules forbid its next word.',
    width
      ? `Only the ${width} most promising guesses were tried at each position.`
      : goal !== 'any' && 'Every legal guess was searched, or ruled out by a bound.',
    'Other trees may do as well.',
  ]
    .filter(Boolean)
    .join(' ')
}
