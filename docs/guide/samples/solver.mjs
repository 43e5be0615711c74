// A made-up solver. It plays the possible answer whose letters are in the most other possible answers.
import { stdin, stdout } from 'node:process'
import { createInterface } from 'node:readline'

const lettersOf = (word) => [...new Set(word)]

function choose(pool) {
  const counts = {}
  for (const letter of pool.flatMap(lettersOf)) counts[letter] = (counts[letter] ?? 0) + 1
  const worth = (word) => lettersOf(word).reduce((sum, letter) => sum + counts[letter], 0)
  return pool.reduce((best, word) => (worth(word) > worth(best) ? word : best))
}

for await (const line of createInterface({ input: stdin })) {
  const { pool } = JSON.parse(line)
  if (pool) stdout.write(`${choose(pool)}\n`)
}
