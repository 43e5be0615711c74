import { figuresOfTree, type Tree } from '@shared/game/tree'
import type { Advance } from '@shared/jobs/job'
import type { SearchStanding } from '@shared/jobs/optimal'
import { formatCount } from '@shared/basics/format'
import { sum } from '@shared/statistics/intervals'
import { prefixed } from '../jobs/in-turn'
import { strayChunk, type Begun, type Chunk } from '../jobs/plan'
import { isOver } from '../jobs/scheduler'
import { amongGuesses } from './among-guesses'
import { openingOf, type Opening, type Part } from './opening'
import type { Search, SearchChunk, Searcher } from './searcher'

/** Small parts share a chunk until their sizes, squared, add up to this. */
const CHUNK_WEIGHT = 10_000
/** From this size, a part gets the same tree whether one worker searches it or all do. */
export const DIVISIBLE_FROM = 48

/**
 * The largest part goes first, because it takes longest. The smallest go next, since one that cannot be won ends
 * the search at once. The rest go from the largest down, so that the workers finish together.
 */
function groupParts(parts: Part[]): Part[][] {
  const rising = parts.toSorted((a, b) => a.size - b.size)
  const groups = rising.length > 0 ? [rising.splice(-1)] : []
  let weight = Infinity
  for (const part of rising) {
    if (weight >= CHUNK_WEIGHT) weight = 0
    if (weight === 0) groups.push([])
    groups.at(-1)!.push(part)
    weight += part.size ** 2
  }
  return [...groups.slice(0, 2), ...groups.slice(2).reverse()]
}

/** Roughly in proportion to the time that parts take. */
const effortOf = (parts: Part[]): number => sum(parts.map(({ size }) => size ** 3))

/** With the first guesses given, the parts that they leave are searches of their own. */
export class FromOpener implements Searcher {
  private readonly opening: Opening
  private readonly left: Map<string, Part[]>
  /** The parts that were too much for one worker, by the prefix of their chunks. */
  private readonly divided = new Map<string, { part: Part; searcher: Searcher }>()
  private readonly trees: Record<string, Tree> = {}
  private solvedTotal = 0
  private hopeless: boolean

  constructor(
    private readonly search: Search,
    private readonly pool: readonly string[],
  ) {
    const { start, below, playsOn } = search
    this.opening = openingOf(search, pool)
    this.left = new Map(groupParts(this.opening.parts).map((group) => [`parts from ${group[0].name}`, group]))
    const mayLose = playsOn || (start.measure === 'losses' && below === undefined)
    this.hopeless = !mayLose && start.clues.length >= (start.limit ?? Infinity)
  }

  *wanted(): Iterable<Chunk<SearchChunk>> {
    if (this.hopeless) return
    const { rules, start, below, playsOn } = this.search
    const guessesLeft = (start.limit ?? Infinity) - start.clues.length
    for (const [key, parts] of this.left) {
      const leaves = parts.map(({ name, clues, size }) => ({
        name,
        clues,
        divisible: size >= DIVISIBLE_FROM && (guessesLeft - clues.length > 2 || playsOn === true),
      }))
      yield { key, task: 'searchLeaves', input: { rules, start, below, playsOn, leaves } }
    }
    for (const [prefix, { searcher }] of this.divided) yield* prefixed(prefix, searcher)
  }

  absorb(key: string, result: SearchChunk): void {
    const parts = this.left.get(key)
    if (!parts) return this.absorbDivided(key, result)
    if (Array.isArray(result)) throw strayChunk(key)
    const { next } = result
    this.left.delete(key)
    for (const part of parts) {
      if (next && !next[part.name]) this.divide(part)
      else this.settle(part, next?.[part.name])
    }
  }

  advance(begun: Begun = () => 0): Advance {
    const total = this.pool.length
    const bound = this.bound()
    const effortLeft = sum([
      ...this.left.entries().map(([key, parts]) => effortOf(parts) * (1 - begun(key))),
      ...this.divided
        .entries()
        .map(
          ([prefix, { part, searcher }]) =>
            effortOf([part]) * (1 - searcher.advance((key) => begun(prefix + key)).fraction!),
        ),
    ])
    return {
      done: total - sum(this.sizesLeft()),
      total,
      unit: 'answers',
      note: bound === undefined ? undefined : `no total below ${formatCount(bound)}`,
      fraction: 1 - effortLeft / (effortOf(this.opening.parts) || 1),
    }
  }

  standing(): SearchStanding {
    const complete = !this.hopeless && this.sizesLeft().length === 0
    return { bound: this.bound(), tree: complete ? this.opening.tree(this.trees) : undefined }
  }

  private divide(part: Part): void {
    const { start } = this.search
    const search = { ...this.search, start: { ...start, clues: [...start.clues, ...part.clues] } }
    this.divided.set(`after ${part.name}: `, { part, searcher: amongGuesses(search, part.size) })
  }

  private absorbDivided(key: string, result: SearchChunk): void {
    const prefix = key.slice(0, key.indexOf(': ') + 2)
    // A chunk that a part had come to do without can still arrive after its end.
    if (!this.divided.has(prefix)) return
    const { part, searcher } = this.divided.get(prefix)!
    searcher.absorb(key.slice(prefix.length), result)
    if (!isOver(searcher)) return
    this.divided.delete(prefix)
    this.settle(part, searcher.standing().tree)
  }

  private settle({ name }: Part, tree?: Tree): void {
    this.hopeless ||= !tree
    if (!tree) return
    this.trees[name] = tree
    this.solvedTotal += figuresOfTree(tree).total
  }

  private sizesLeft(): number[] {
    const parts = [...this.left.values(), ...this.divided.values().map(({ part }) => part)].flat()
    return parts.map(({ size }) => size)
  }

  private bound(): number | undefined {
    const { measure, commutative } = this.search.start
    if (measure || commutative) return undefined
    return this.opening.total + this.solvedTotal + sum(this.sizesLeft().map((size) => 2 * size - 1))
  }
}
