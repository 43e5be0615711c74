// Which words the daily game picks, and how often. docs/internals/models.md explains it.

/** What `scripts/fit-daily.js` prints for the answers to the end of 2025. */
export const FITTED = { slopes: [0.49, -0.96], newShare: 0.052, plainFactor: 0.0065 }

const ENDINGS = [
  [/s$/, ''],
  [/([hosxz])es$/, '$1'],
  [/ie[ds]$/, 'y'],
  [/ed$/, 'e'],
  [/ed$/, ''],
  [/(.)\1ed$/, '$1'],
]

/** Whether a word is only another with -S or -ED added. OASIS, SHRED, GENUS and MOPED are more than that. */
export function isPlainForm(english, word) {
  if (!/[^s]s$|ed$/.test(word)) return false
  const stems = ENDINGS.filter(([ending]) => ending.test(word)).map(([end, to]) => word.replace(end, to))
  const own = english.partsOfSpeech(word)
  if (own.includes('noun') && /(us|is|ed)$/.test(word)) return false
  if (own.length > 0 && word.endsWith('s'))
    return stems.some((stem) => english.partsOfSpeech(stem).length > 0)
  // No list has the singular of some new words, such as NEWBS.
  return stems.some(english.has) || /[^aiou]s$/.test(word)
}

/** Both are 0 for the commonest words: past a point, being commoner still makes a word no likelier. */
export function featuresOf(english, word) {
  const count = english.count(word)
  return [Math.log((count + 1) / (count + 51)), Math.max(0, english.size(word) - 35) / 10]
}

/** How like an answer a word is, from 0 to 1, by how common it is. */
export function commonness(english, word, { slopes, plainFactor } = FITTED) {
  const score = featuresOf(english, word).reduce((sum, feature, i) => sum + feature * slopes[i], 0)
  return Math.exp(score) * (isPlainForm(english, word) ? plainFactor : 1)
}

export function dailyLists(english) {
  const listed = new Set(english.wordleAnswers)
  const guesses = [
    ...new Set([...english.wordleGuesses, ...english.words.filter(({ length }) => length === 5)]),
  ]
  const others = guesses.filter((word) => !listed.has(word) && !isPlainForm(english, word))
  return { listed, others, guesses }
}

/** Each answer's weight, where a word of the 2022 list weighs 1. */
export function dailyWeights(english) {
  const { listed, others } = dailyLists(english)
  const total = others.reduce((sum, word) => sum + commonness(english, word), 0)
  const scale = (listed.size * FITTED.newShare) / (1 - FITTED.newShare) / total
  return new Map([
    ...Array.from(listed, (word) => [word, 1]),
    ...others.map((word) => [word, scale * commonness(english, word)]),
  ])
}
