import { InputError } from '@shared/basics/input-error'
import { formatMegabytes } from '@shared/basics/format'
import { helpOfCode } from '../position/kept-part'
import type { Word, Words } from '../kernel/kernel'
import type { Position } from '../position/position'
import binary from './assembly/index.ts?wasm'

/** See assembly/index.ts. */
interface Exports extends Record<'cells' | 'stride' | 'pool' | 'kept' | 'found', WebAssembly.Global> {
  memory: WebAssembly.Memory
  reserve(rows: number, columns: number): void
  setLabels(most: number): void
  takeSamples(rows: number): void
  lastTwo(size: number): number
  lastThree(size: number, most: number): number
}

const CLOSED = 0xffff
/** Past this, a count no longer fits the table's 16 bits, or the table a WebAssembly memory. */
const LARGEST = { rows: 0xfffe, bytes: 2 ** 30 - 64 }

let module: WebAssembly.Module | undefined

/** Counts the ways to win in two or three guesses, from any position that follows a start. It knows no rules. */
export class Endgames {
  /** No guess splits any pool from here on into more parts. */
  readonly mostParts: number = 0
  private readonly wasm: Exports
  private readonly rowOf: Int32Array
  private readonly pool: Int32Array
  private readonly kept: Uint16Array
  private readonly found: Uint32Array

  constructor({ lexicon, pool }: Position, memory: number) {
    const { guesses, kernel } = lexicon
    const [bytes, budget] = [2 * pool.length * guesses.length, Math.min(memory, LARGEST.bytes)]
    if (bytes > budget || pool.length > LARGEST.rows)
      throw new InputError(
        `A search against an adversary would need about ${formatMegabytes(bytes)} of memory here, and a worker's budget is ${formatMegabytes(budget)}. Choose an opener, or a smaller dictionary.`,
      )
    module ??= new WebAssembly.Module(binary)
    const wasm = (this.wasm = new WebAssembly.Instance(module).exports as unknown as Exports)
    wasm.reserve(pool.length, guesses.length)
    const { buffer } = wasm.memory
    const stride: number = wasm.stride.value
    this.pool = new Int32Array(buffer, wasm.pool.value, pool.length)
    this.kept = new Uint16Array(buffer, wasm.kept.value, stride)
    this.found = new Uint32Array(buffer, wasm.found.value, 2 * stride)
    this.rowOf = new Int32Array(guesses.length)
    pool.forEach((word, row) => (this.rowOf[word] = row))

    const cells = new Uint16Array(buffer, wasm.cells.value, pool.length * stride)
    const help = helpOfCode(lexicon)
    for (const guess of guesses) {
      const parts = kernel.partition(pool, guess).sort((a, b) => help(a.code) - help(b.code))
      this.mostParts = Math.max(this.mostParts, parts.length)
      for (let label = 1; label < parts.length; label++)
        for (const word of parts[label].words) cells[this.rowOf[word] * stride + guess] = label
    }
    wasm.setLabels(this.mostParts)
    wasm.takeSamples(pool.length)
  }

  /** The guesses that tell all of two or more words apart. */
  inTwo(pool: Words): number {
    this.load(pool)
    return this.wasm.lastTwo(pool.length)
  }

  /** The first `most` of the `legal` guesses after which the pool is won in two, each with its ways. */
  inThree(pool: Words, legal: Words, most: number): { guess: Word; ways: number }[] {
    this.load(pool)
    this.kept.fill(CLOSED)
    for (let k = 0; k < legal.length; k++) this.kept[legal[k]] = 0
    const count = this.wasm.lastThree(pool.length, Math.min(most, legal.length))
    return Array.from({ length: count }, (_, k) => ({
      guess: this.found[2 * k],
      ways: this.found[2 * k + 1],
    }))
  }

  private load(pool: Words): void {
    for (let k = 0; k < pool.length; k++) this.pool[k] = this.rowOf[pool[k]]
  }
}
