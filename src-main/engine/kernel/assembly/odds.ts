// AssemblyScript. Scores guesses against a pool whose words have weights.

import { scorePool } from './kernel'
import { codes, costs, counts, guesses, partWeights, patternCount, poolSize, scores, weights } from './pool'

/** Fills `partWeights`, and returns its end. */
export function weighParts(): usize {
  let end = partWeights
  for (let k: usize = 0, size = poolSize; k < size; k++) {
    const slot = counts + <usize>load<u32>(codes + k * 4) * 4
    const weight = load<f64>(weights + k * 8)
    const powers = f64x2(weight, weight * weight)
    const part = <usize>load<u32>(slot)
    if (part === 0) {
      store<u32>(slot, end)
      v128.store(end, powers)
      store<f64>(end, weight, 16)
      store<u32>(end, slot, 24)
      end += 32
    } else {
      v128.store(part, f64x2.add(v128.load(part), powers))
      v128.store64_lane(part, f64x2.pmax(v128.load64_zero(part, 16), powers), 0, 16)
    }
  }
  return end
}

/**
 * Writes a score for each of the first `count` words at `guesses`: the guesses needed after it, summed
 * by weight. A part needs two, less its likeliest word's share, plus the cost of its effective size.
 */
export function scoreOdds(count: usize): void {
  const won = counts + (patternCount - 1) * 4
  for (let k: usize = 0; k < count; k++) {
    scorePool(load<u32>(guesses + k * 4))
    let total: f64 = 0
    const end = weighParts()
    for (let part = partWeights; part < end; part += 32) {
      const slot = <usize>load<u32>(part, 24)
      store<u32>(slot, 0)
      if (slot === won) continue
      // A guess that tells nothing could be played for ever.
      if (end === partWeights + 32) total = Infinity
      const weight = load<f64>(part)
      total += 2 * weight - load<f64>(part, 16)
      if (weight * weight <= 2 * load<f64>(part, 8)) continue
      const size = (weight * weight) / load<f64>(part, 8)
      const cost = costs + <usize>size * 8
      total += weight * (load<f64>(cost) + (size - floor(size)) * (load<f64>(cost, 8) - load<f64>(cost)))
    }
    store<f64>(scores + k * 8, total)
  }
}
