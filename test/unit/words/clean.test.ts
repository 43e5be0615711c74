import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readAny } from '../../../src-main/words/import/any'
import { readClean } from '../../../src-main/words/import/clean'

it('reads a clean list just as the full reader does, or leaves it to that', async () => {
  const letters = fc.string({ unit: fc.constantFrom(...'abcdez'), minLength: 1, maxLength: 16 })
  const line = fc.oneof(
    { arbitrary: letters, weight: 12 },
    fc.constantFrom('', 'word', 'words', 'const', 'total', 'true', 'Cat', 'a b'),
  )
  const name = fc.constantFrom('list.txt', 'WORD.LST', 'words', 'list.csv', 'list.dic')
  let clean = 0
  const holds = async (name, lines, ending) => {
    const file = { name, bytes: Buffer.from(lines.join(ending)) }
    const read = readClean(file)
    if (!read) return
    clean++
    expect(read).toEqual(await readAny(file, {}, {}))
  }
  await fc.assert(fc.asyncProperty(name, fc.array(line), fc.constantFrom('\n', '\r\n', '\r'), holds), {
    seed: 3,
    numRuns: 2000,
  })
  expect(clean).toBeGreaterThan(200)
})
