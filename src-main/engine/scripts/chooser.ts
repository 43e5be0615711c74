import type { Play } from '@shared/jobs/settings'
import { BUDGET } from '@shared/strategies/budget'
import type { Script } from '@shared/strategies/script'
import { optionsOf, strategyOf } from '@shared/strategies/strategy'
import type { Word } from '../kernel/kernel'
import type { Lexicon } from '../kernel/lexicon'
import type { Chooser } from '../strategies/chooser'
import type { Position } from '../position/position'
import { blaming, describePosition, legalWord } from './faults'
import { factsOf, numbersIn, positionFunctions, topWord, wordsOf } from './host'
import { loadScript, type Log } from './load'
import { Sandbox } from './sandbox'

/** The lists that a script seems to read, and that are the same at every turn. Only its speed depends on this. */
function listsUsed({ source, from }: Script, { rules }: Play): string {
  const named = ['answers', 'guesses', 'parts'].filter((name) => source.includes(name))
  const used = from === 'any' ? [...named.filter((name) => name !== 'parts'), 'guesses'] : named
  return used.filter((name) => name !== 'guesses' || rules === 'normal').join()
}

/** A script, ready to play one dictionary. Once it has failed, its sandbox is spent. */
export async function scriptChooser(
  script: Script,
  lexicon: Lexicon,
  play: Play,
  log: Log,
  steps: number = BUDGET.steps,
): Promise<Chooser> {
  const { name, from } = script
  const sandbox = await Sandbox.start()
  const { probe: _, ...options } = optionsOf(strategyOf(play))
  let current: Position
  // What it logs while it loads was shown when it was first checked.
  let muted = true

  const functions = positionFunctions(sandbox, lexicon, play, () => current)
  const heard: Log = { ...log, wanted: () => !muted && log.wanted() }
  const decide = blaming(
    name,
    () => '',
    () => {
      const guest = loadScript(sandbox, script, heard, functions)
      guest('prepare')(listsUsed(script, play))
      return guest('decide')
    },
  )
  const forget = sandbox.checkpoint()
  muted = false

  function choose(position: Position): Word {
    forget()
    current = position
    sandbox.allow(steps)
    const reply = decide(factsOf(position, play, options))
    if (!from) return legalWord(position, String(reply))
    return topWord(position, wordsOf(position, from), numbersIn(reply))
  }

  const chooser: Chooser = {
    choose(position) {
      chooser.spent = true
      const guess = blaming(
        name,
        () => describePosition(current),
        () => choose(position),
      )
      chooser.spent = false
      return guess
    },
  }
  return chooser
}
