import type { Clue, Pattern } from './pattern'

/** A decision tree: what to play, and what to do after each pattern that it can give. */
export interface Tree {
  guess: string
  /** Whether the guess can be the answer here. */
  wins: boolean
  next: Record<Pattern, Tree>
}

export interface TreeFigures {
  answers: number
  /** Guesses, summed over the answers. */
  total: number
  worst: number
}

export function figuresOf({ wins, next }: Tree): TreeFigures {
  const figures = { answers: Number(wins), total: Number(wins), worst: 1 }
  for (const pattern in next) {
    const { answers, total, worst } = figuresOf(next[pattern])
    figures.answers += answers
    figures.total += total + answers
    figures.worst = Math.max(figures.worst, worst + 1)
  }
  return figures
}

/** Every game that the tree plays, in the order of its patterns. The last clue of each is all green. */
export function gamesOf({ guess, wins, next }: Tree, length: number): Clue[][] {
  const won = 'g'.repeat(length)
  return [...Object.keys(next), ...(wins ? [won] : [])].sort().flatMap((pattern) => {
    const rests = pattern === won ? [[]] : gamesOf(next[pattern], length)
    return rests.map((rest) => [{ guess, pattern }, ...rest])
  })
}

/** The part of the tree that these clues lead to, unless they leave it. */
export function follow(tree: Tree, clues: readonly Clue[]): Tree | undefined {
  let node: Tree | undefined = tree
  for (const { guess, pattern } of clues) node = node?.guess === guess ? node.next[pattern] : undefined
  return node
}
