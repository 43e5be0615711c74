import { demand } from '@shared/game/variants'
import type { Dictionary } from '@shared/dictionary/dictionary'
import { nounOf } from '@shared/dictionary/generated'
import { printClue, wins, type Clue } from '@shared/game/pattern'
import { ruleBroken } from '@shared/game/rules'
import type { SearchGoal } from '@shared/input/goals'
import { atField, InputError } from '@shared/basics/input-error'
import { validate } from '@shared/game/schema'
import { searchSchema, type SearchInput } from '@shared/input/search'
import type { NewJob } from '@shared/jobs/kinds'
import type { Settings } from '@shared/jobs/settings'
import { searchName } from '@shared/present/search-verdict'
import type { Uses } from '../lab'
import { readClues, resolveGame } from '../settings/resolve'

export function readOpenClues(dictionary: Dictionary, typed: readonly Clue[], settings: Settings): Clue[] {
  const clues = readClues(dictionary, typed, settings)
  const won = clues.find(wins)
  if (won)
    throw new InputError(`${printClue(won)} wins the game, so there is nothing to search. Leave it out.`)
  return clues
}

function checkOpener({ opener, rules }: Settings, clues: Clue[]): void {
  const broken = opener.length > 0 && ruleBroken(rules, clues, opener[0])
  if (broken) throw new InputError(`${broken} Choose another word.`)
}

function checkWeighted(goal: SearchGoal, { dictionary }: Settings): void {
  if (goal !== 'mean')
    throw new InputError(
      `Weights count only towards the mean, and the goal is ${goal}. Leave out one or the other.`,
      'weighted',
    )
  if (!dictionary.weighted)
    throw new InputError(
      `A mean by weight needs to know how common each ${nounOf(dictionary.name)} is, and ${dictionary.name} has no weights. Use a weighted dictionary, such as everyday.`,
      'weighted',
    )
}

/** Checks a search, and gives its job without saving it. */
export async function draftSearch(
  lab: Uses<'lists' | 'scripts' | 'workers'>,
  input: SearchInput,
): Promise<NewJob<'optimal'>> {
  const { clues: typed, width, goal, weighted, count, ...game } = validate(searchSchema, input)
  if (count)
    throw new InputError('Only the shortest wins against an adversary are counted. Choose such a host.', {
      setting: 'host',
      value: 'adversary',
    })
  demand(game, 'search')
  const strategy = width ? `optimal:width=${width}` : 'optimal'
  const { settings, dictionary } = await resolveGame(
    lab,
    { ...game, ...(goal === 'worst' && { limit: undefined }), strategy, seed: 0 },
    typed.map(({ guess }) => guess),
  )
  if (weighted) checkWeighted(goal, settings)
  const clues = atField('clues', () => readOpenClues(dictionary, typed, settings))
  const sizes =
    clues.length > 0
      ? await lab.workers.request('poolSizes', { clues, commutative: settings.commutative }, { dictionary })
      : []
  const last = clues[sizes.indexOf(0)]
  if (last)
    throw new InputError(
      `No answer is left after ${printClue(last)}. Check the colours, and the dictionary.`,
      'clues',
    )
  const poolSize = sizes.at(-1) ?? dictionary.answers.length
  atField('opener', () => checkOpener(settings, clues))
  const setup = {
    ...settings,
    clues,
    width,
    poolSize,
    ...(goal !== 'mean' && { goal }),
    ...(weighted && { weighted }),
  }
  return { kind: 'optimal', name: searchName(setup), setup, dictionary }
}
