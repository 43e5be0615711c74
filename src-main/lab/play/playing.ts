import { describeDate } from '@shared/calendar/day'
import {
  couldBeGuess,
  DAILY_DICTIONARY,
  equationFault,
  indexOfWord,
  lengthFault,
} from '@shared/dictionary/dictionary'
import { capitals, spell } from '@shared/basics/letters'
import { allows, demand, variationOf, type Variation } from '@shared/game/variants'
import { atField, InputError } from '@shared/basics/input-error'
import type { SettingsInput } from '@shared/input/settings'
import { plainSettings, playOf } from '@shared/jobs/settings'
import { describePool, reasonFor, type Assistance } from '@shared/assistant/assistant'
import {
  isKept,
  isWon,
  PUZZLES,
  sharedGameOf,
  type GameInPlay,
  type Hint,
  type PuzzleChoice,
  type ToldHint,
} from '@shared/play/game'
import { DEFAULT_STRATEGY, ODDS_STRATEGY } from '@shared/strategies/registry'
import { Chance } from '../../engine/kernel/chance'
import type { GameStore, HiddenGame, Place } from '../../store/games'
import { findDay } from '../calendar/days'
import { knowing } from '@shared/calendar/used'
import { pastFor } from '../calendar/past'
import type { Uses } from '../lab'
import type { ChosenDictionary } from '../lists/lists'
import { withGuesses } from '../lists/unlisted'
import { resolveGame } from '../settings/resolve'
import { answerOfPuzzle, readTarget } from '../settings/targets'
import { hintAtLetter, withReply } from './hosting'

async function hide(
  lab: Uses<'store'>,
  chosen: ChosenDictionary,
  { puzzle, secret, day, ...reading }: PuzzleChoice,
  { seed, ...variation }: Variation & { seed: number },
): Promise<Pick<GameInPlay, 'puzzle' | 'date'> & { answer: string }> {
  if ([puzzle, secret, day].filter((given) => given !== undefined).length > 1)
    throw new InputError(
      'A puzzle number, a past day and a secret word each pick the answer. Give only one of them.',
      secret === undefined ? 'day' : 'secret',
    )
  if (day !== undefined) demand(variation, 'listed-target', 'day')
  if ((secret ?? puzzle) !== undefined) demand(variation, 'target', 'secret')
  if (!allows(variation, 'target')) return { puzzle: null, answer: chosen.dictionary.answers[0] }
  if (secret !== undefined)
    return {
      puzzle: null,
      answer: atField('secret', () => readTarget(chosen.dictionary, variation, secret, 'secret word')),
    }
  if (day !== undefined) {
    const { word, ...found } = await atField('day', () => findDay(lab, day, reading))
    // The refusal does not name the word, which can still be played on another dictionary.
    if (indexOfWord(chosen.dictionary.guesses, word) < 0)
      throw new InputError(
        `${chosen.facts.name} lacks the answer of ${describeDate(found.date)}. Play it on ${DAILY_DICTIONARY}.`,
        'day',
      )
    return { ...found, answer: word }
  }
  puzzle ??= PUZZLES.min + Math.floor(Chance.of(seed).fraction() * PUZZLES.max)
  return { puzzle, answer: answerOfPuzzle(chosen, puzzle, variation) }
}

const isOver = (game: GameInPlay): boolean => isWon(game) || game.clues.length >= game.limit

/** The game that is being played in one place. Every move is saved at once, so it outlives the process. */
export class Playing {
  private readonly games: GameStore

  constructor(
    private readonly lab: Uses<'store' | 'lists' | 'scripts' | 'workers'>,
    private readonly place: Place,
  ) {
    this.games = lab.store.games
  }

  current(): GameInPlay | undefined {
    return this.games.inPlay(this.place)?.game
  }

  isBegun(): boolean {
    const game = this.current()
    return game !== undefined && !game.end && game.clues.length > 0
  }

  /** A game that has been begun is given up, since walking away from it is no better than losing. */
  async start(input: SettingsInput, choice: PuzzleChoice = {}): Promise<GameInPlay> {
    const { lab, games } = this
    const { settings, dictionary } = await resolveGame(lab, input)
    const { answer, ...which } = await hide(lab, { dictionary, facts: settings.dictionary }, choice, settings)
    const game: GameInPlay = {
      ...variationOf(settings),
      dictionary: settings.dictionary,
      spelling: dictionary.spelling,
      alphabet: await lab.workers.request('alphabet', null, { dictionary }),
      rules: settings.rules,
      limit: settings.limit,
      ...which,
      clues: [],
      hints: 0,
    }
    lab.store.together(() => {
      if (this.isBegun()) this.giveUp()
      lab.store.dictionaries.keep(dictionary)
      games.keepInPlay(this.place, { game, answer })
    })
    return game
  }

  guess(typed: string, anyway = false): GameInPlay {
    return this.change((hidden) => {
      const next = this.afterGuess(hidden, typed, anyway)
      return isOver(next.game) ? this.ended(next) : next
    })
  }

  wouldEnd(typed: string, anyway = false): boolean {
    return isOver(this.afterGuess(this.inProgress(), typed, anyway).game)
  }

  giveUp(): GameInPlay {
    return this.change((hidden) => {
      if (hidden.game.clues.length === 0) throw new InputError('Make a guess before you give up.')
      return this.ended(hidden)
    })
  }

  async hint(hint: Hint): Promise<string> {
    const { text, ...pointer } = await this.makeHint(hint, this.inProgress())
    this.change(({ game, answer }) => {
      const hinted = [...(game.hinted ?? []), { hint, turn: game.clues.length, ...pointer }]
      return { game: { ...game, hints: game.hints + 1, hinted }, answer }
    })
    return text
  }

  private async makeHint(hint: Hint, hidden: HiddenGame): Promise<ToldHint> {
    if (hint === 'letter') return hintAtLetter(hidden)
    const { game } = hidden
    const { rules, limit, clues } = game
    const listed = {
      dictionary: this.lab.store.dictionaries.get(game.dictionary.hash),
      facts: game.dictionary,
    }
    const { dictionary, facts } = withGuesses(
      listed,
      clues.map(({ guess }) => guess),
    )
    const play = playOf({
      ...plainSettings(facts),
      ...variationOf(game),
      strategy: facts.odds ? ODDS_STRATEGY : DEFAULT_STRATEGY,
      rules,
      limit,
    })
    const past = await pastFor(this.lab, game, facts, {}, game.date ?? null)
    const assistance = (await this.lab.workers.request(
      'consult',
      {
        play,
        clues,
        odds: facts.odds,
        commonFirst: true,
        aim: hint === 'count' ? 'ranking' : allows(game, 'aim') ? 'never-lose' : undefined,
      },
      { dictionary: knowing(dictionary, past) },
    )) as Assistance
    if (hint === 'count') return { text: describePool(assistance) }
    const [{ word }] = assistance.suggestions
    return { text: `Try ${capitals(word)}. ${reasonFor(assistance)}`, word }
  }

  /** Nobody else has checked a word played here, so even an open dictionary takes an unlisted one only `anyway`. */
  private afterGuess(hidden: HiddenGame, typed: string, anyway: boolean): HiddenGame {
    const { game } = hidden
    const dictionary = this.lab.store.dictionaries.get(game.dictionary.hash)
    const guess = spell(typed, dictionary.spelling)
    if (indexOfWord(dictionary.guesses, guess) < 0) {
      // No nearest word is offered here: it could give the answer away.
      const cause =
        lengthFault(dictionary, typed, 'guess') ??
        equationFault(dictionary, typed, 'guess') ??
        `${capitals(guess)} is not in the word list.`
      if (!couldBeGuess(dictionary, guess)) throw new InputError(cause)
      if (!anyway && !dictionary.spelling.equations && !game.dictionary.choice.allowUnlisted)
        throw new InputError(cause, { setting: 'allowUnlisted' })
    }
    return withReply(hidden, guess, dictionary)
  }

  private inProgress(): HiddenGame {
    const hidden = this.games.inPlay(this.place)
    if (!hidden || hidden.game.end) throw new InputError('No game is in progress. Start a new one.')
    return hidden
  }

  private change(play: (hidden: HiddenGame) => HiddenGame): GameInPlay {
    return this.lab.store.together(() => {
      const next = play(this.inProgress())
      this.games.keepInPlay(this.place, next)
      return next.game
    })
  }

  private ended({ game, answer }: HiddenGame): HiddenGame {
    if (!isKept(game)) return { game: { ...game, end: { answer } }, answer }
    const { rules, hints, hinted, clues, dictionary, date } = game
    const words = clues.map(({ guess }) => guess)
    const { id } = this.games.add(
      { ...sharedGameOf(game), source: 'played', rules, words, answer, hints, hinted, date },
      dictionary,
    )
    return { game: { ...game, end: { answer, id } }, answer }
  }
}
