import { DEFAULT_DICTIONARY, wholeDictionary } from '@shared/dictionary/dictionary'
import { InputError } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { openingFromGuesses } from '../../lab/fmwm/fmwm'
import type { Lab } from '../../lab/lab'
import { defineCommand, withLab } from '../command'
import { addSetupFlags, STUDIED_GAME, readSettings } from '../flags/setup'
import { chooseOpener, chooseStrategy, chooseTarget, type FmwmFlags } from '../fmwm/flags'
import { printGames, readCounts } from '../fmwm/games'
import { printMagic } from '../fmwm/magic'

async function fmwm(lab: Lab, flags: FmwmFlags): Promise<void> {
  const order = optionalNumber('-m', flags.m, BOUNDS.order)
  const { samples, took } = readCounts(flags)
  if (flags.p !== undefined && !flags.a) throw new InputError('-p goes on with -a. Add -a, or leave out -p.')
  const settings = await readSettings(lab, flags)
  const { dictionary } = await lab.lists.dictionary(
    settings.dictionary ?? wholeDictionary(DEFAULT_DICTIONARY),
    settings.length,
  )
  const target = await chooseTarget(flags, dictionary)

  if (order !== undefined) {
    // The mode plays no part here, but it goes into the file's name.
    if (flags.r !== undefined) await chooseStrategy(flags, settings.strategy)
    const [from, pool] = [flags.v, flags.z].map((all) => (all ? 'guesses' : 'answers'))
    return printMagic(lab, flags, { ...settings, target, order, from, pool })
  }

  const opener = (await chooseOpener(flags, dictionary)) ?? settings.opener
  const chosen = await chooseStrategy(flags, settings.strategy)
  const strategy = flags.v && !opener?.length ? openingFromGuesses(chosen) : chosen
  const run = { ...settings, strategy, opener, samples, target, after: flags.p, fullPool: flags.z }
  return printGames(lab, flags, run, took)
}

export const command = addSetupFlags(
  defineCommand(
    'fmwm',
    'Stand in for the Finite Monkey Wordle Machine.',
    'fmwm -l -n -t feast -r 0 -x 4',
    'fmwm -a -s least -r 0 -x 400 -w',
    'fmwm -t feast -m 1',
  ),
  STUDIED_GAME,
)
  .option('-t <word>', 'one target')
  .option('-a', 'every answer is a target')
  .option('-p <word>', 'with -a, start after this word')
  .option('-s <word>', 'a fixed first guess')
  .option('-n', 'a random first guess')
  .option('-r <mode>', '0 random, 1 rank-occurrence, 2 rank-position, 3 rank-both')
  .option('-x <n>', 'games per target (default: 100)')
  .option('-l', 'list every game')
  .option('-q <n>', 'list only games won in n')
  .option('-d', 'list every pool as well')
  .option('-m <order>', 'find magic words of this order')
  .option('-v', 'take random first guesses and magic words from all guesses')
  .option('-z', 'every allowed guess is a possible answer')
  .option('-w', 'also write a CSV file here')
  .action((flags: FmwmFlags) => withLab(flags, (lab) => fmwm(lab, flags)))
