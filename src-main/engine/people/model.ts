import fitted from './fitted.json'
import words from './readiness.tsv?raw'

/** A word comes to mind more or less readily as an opener, a second guess, a later one, and a test of fresh letters. */
export const STAGE = { opener: 0, second: 1, later: 2, fresh: 3 }
export const STAGES = Object.keys(STAGE).length
/** `readiness.tsv` holds natural logarithms, as whole numbers of this step. */
export const STEP = 0.125

/** The fitted numbers. docs/internals/models.md explains them, and `scripts/fit-people.js` makes them. */
export interface Model {
  /** For each habit but the first, what each cue adds to its log odds. Hard rules leave no fresh word to play. */
  habits: Record<'normal' | 'hard', number[][]>
  /** For each stage, what each of a word's traits adds to its log readiness, where that was not measured. */
  traits: number[][]
  /** English words of five letters, commonest first, and their log readiness at each stage, word after word. */
  words: string[]
  readiness: Float64Array
}

let model: Model | undefined

export function fittedModel(): Model {
  if (model) return model
  const rows = words.trimEnd().split('\n')
  const readiness = new Float64Array(rows.length * STAGES)
  const names = rows.map((row, k) => {
    const cells = row.split('\t')
    for (let stage = 0; stage < STAGES; stage++)
      readiness[k * STAGES + stage] = STEP * Number(cells[stage + 1])
    return cells[0]
  })
  return (model = { ...fitted, words: names, readiness })
}
