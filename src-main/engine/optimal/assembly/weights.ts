import { record, Slice, slice } from './arena'
import { Position } from './position'
import { orderOf } from './sort'
import { spend } from './work'

/** Of the answers, as whole numbers. */
export let weights = changetype<Slice<f64>>(0)

export function reserveWeights(answers: i32): void {
  weights = slice<f64>(answers)
}

export function weightOfPool(position: Position): f64 {
  let sum: f64 = 0
  for (let i = 0; i < position.size; i++) sum += weights[position.wordAt(i)]
  return sum
}

/** A pool's rows and their weights, the heaviest first. */
@unmanaged
export class Heaviest {
  whole: f64
  rows: Slice<i32>
  weights: Slice<f64>
}

export function heaviestFirst(position: Position): Heaviest {
  const keys = slice<f64>(position.size)
  for (let i = 0; i < position.size; i++) keys[i] = -weights[position.wordAt(i)]
  const sorted = record<Heaviest>()
  sorted.whole = weightOfPool(position)
  sorted.rows = orderOf(keys, position.size)
  sorted.weights = slice<f64>(position.size)
  for (let i = 0; i < position.size; i++) {
    sorted.weights[i] = -keys[sorted.rows[i]]
    sorted.rows[i] = position.pool[sorted.rows[i]]
  }
  spend(100.0 * position.size)
  return sorted
}
