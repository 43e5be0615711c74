import { basename } from 'node:path'
import { capitals } from '@shared/basics/letters'
import { FORMAT_NAMES, PAGE_FORMATS } from '@shared/present/export-formats'
import type { Handlers } from '@shared/ipc/channel'
import type { PLAY_CHANNELS } from '@shared/ipc/play'
import { consult, spellGuess } from '../../lab/play/assistant'
import { saveContrast } from '../../lab/history/export'
import { contrast } from '../../lab/play/contrast'
import { Playing } from '../../lab/play/playing'
import { checkGame, reviewCopy, reviewGame } from '../../lab/play/reviews'
import { apart, unpacked } from '../apart/apart'
import type { Desktop } from '../desktop'
import { printPageIn } from '../printer'

export function playHandlers({ lab, dialogs, changingGames }: Desktop): Handlers<typeof PLAY_CHANNELS> {
  const playing = new Playing(lab, 'window')
  return {
    'assistant.consult': (query) => consult(lab, { ...query, commonFirst: true }),
    'assistant.read': ({ settings, word }) => spellGuess(lab, settings, word),
    async 'assistant.misfit'({ clues, ...typed }) {
      const { game } = await checkGame(lab, { ...typed, guesses: clues.map(({ guess }) => guess) })
      return game.clues.findIndex(({ pattern }, row) => pattern !== clues[row].pattern)
    },

    'play.current': () => playing.current(),
    // A game that ends joins the record. Any other move is made here, so that typing never waits for a worker.
    'play.start': ({ settings, ...choice }) =>
      playing.isBegun() ? apart(lab, 'start', settings, choice) : playing.start(settings, choice),
    'play.guess': ({ word, anyway }) =>
      playing.wouldEnd(word, anyway) ? apart(lab, 'guess', word, anyway) : playing.guess(word, anyway),
    'play.hint': ({ hint }) => playing.hint(hint),
    'play.give-up': () => apart(lab, 'giveUp'),

    'guesses.contrast': (input) => contrast(lab, input),
    async 'guesses.export'(input) {
      const file = await dialogs.save({
        title: 'Export',
        name: `${input.guesses.map(capitals).join(' against ')}.pdf`,
        filters: PAGE_FORMATS.map((format) => ({ name: FORMAT_NAMES[format], extensions: [format] })),
      })
      if (file) await saveContrast(lab, input, file, printPageIn)
      return file && basename(file)
    },

    'review.game': async ({ id, day }) => reviewCopy(lab, await unpacked(apart(lab, 'game', id)), day),
    'review.typed': async (game) => reviewGame(lab, await checkGame(lab, game)),

    'games.records': (whose) => apart(lab, 'datedRecords', whose?.player),
    'games.type': (game) => apart(lab, 'addTyped', game),
    'games.remove': ({ id }) => changingGames(apart(lab, 'removeGames', [id])),
    'games.restore': ({ ids }) => changingGames(apart(lab, 'restoreGames', ids)),
    'games.keep': ({ record }) => apart(lab, 'keepRecord', record),
  }
}
