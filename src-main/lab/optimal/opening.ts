import { score, wins, type Clue } from '@shared/game/pattern'
import { ruleBroken } from '@shared/game/rules'
import type { Tree } from '@shared/game/tree'
import type { Search } from './searcher'

/** A position at which the opener ends. */
export interface Part {
  /** Its patterns, with a space between them. */
  name: string
  /** Those that the opener gave. */
  clues: Clue[]
  size: number
}

export interface Opening {
  parts: Part[]
  /** The opener's guesses, summed over the pool. */
  total: number
  /** The whole tree, given the one that follows each part. */
  tree(next: Record<string, Tree>): Tree
}

interface Node {
  guess: string
  wins: boolean
  won?: string[]
  /** A part is given by its name. */
  next: [pattern: string, Node | string][]
}

let last: { pool: readonly string[]; key: string; opening: Opening } | undefined

/** A search's estimate and its plan ask for the same one, and scoring a whole list is a good part of a short search. */
export function openingOf(search: Search, pool: readonly string[]): Opening {
  const { opener, rules, start } = search
  const key = JSON.stringify([opener, rules, start.clues, start.feedback, start.commutative])
  if (last?.key !== key || last.pool.length !== pool.length || last.pool.some((word, k) => word !== pool[k]))
    last = { pool, key, opening: playOpener(search, pool) }
  return last.opening
}

/** Plays an opener against a pool. It ends early where one word is left, or where the rules forbid its next word. */
function playOpener({ opener, rules, start }: Search, pool: readonly string[]): Opening {
  const parts: Part[] = []
  let total = 0

  function play(words: readonly string[], before: Clue[]): Node {
    const [guess, following] = opener.slice(before.length)
    const node: Node = { guess, wins: false, next: [] }
    total += words.length
    for (const [pattern, part] of Map.groupBy(words, (answer) =>
      score(guess, answer, start.feedback, start.commutative),
    )) {
      if (wins({ guess, pattern })) {
        Object.assign(node, { wins: true }, start.commutative && { won: part })
        continue
      }
      const clues = [...before, { guess, pattern }]
      const goesOn = following && part.length > 1 && !ruleBroken(rules, [...start.clues, ...clues], following)
      const name = clues.map((clue) => clue.pattern).join(' ')
      if (!goesOn) parts.push({ name, clues, size: part.length })
      node.next.push([pattern, goesOn ? play(part, clues) : name])
    }
    // The saved tree lists its branches in this order.
    node.next.sort(([a], [b]) => (a < b ? -1 : 1))
    return node
  }

  const treeOf = ({ next, ...node }: Node, trees: Record<string, Tree>): Tree => ({
    ...node,
    next: Object.fromEntries(
      next.map(([pattern, to]) => [pattern, typeof to === 'string' ? trees[to] : treeOf(to, trees)]),
    ),
  })

  const root = play(pool, [])
  return { parts, total, tree: (trees) => treeOf(root, trees) }
}
