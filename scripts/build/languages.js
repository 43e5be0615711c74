// Which words each language's daily game picks, and how often. docs/internals/models.md explains it.
import { LANGUAGES, readLanguage } from './language-sources.js'

/** What `scripts/fit-languages.js` prints: a slope for each of `featuresOf`. */
const SLOPES = {
  spanish: [-4.86, 1.96, 0.54, 1.2, -0.01, -3.59, -2.59, -1.03, 0.0],
  french: [-2.92, 1.17, 1.37, 0.76, 0.79, -5.6, -0.0, 0.5, 0.0],
  german: [-2.53, 0.78, 0.76, 0.5, 0.08, -3.61, -1.02, -3.11, 0.0],
  portuguese: [-4.34, 3.0, 0.13, 1.39, 0.25, -4.57, -1.38, -2.0, 0.0],
  italian: [-1.57, 0.53, 0.16, 0.82, -0.03, -3.29, 0.0, 0.12, 1.56],
  dutch: [-3.29, 0.28, 1.26, 3.52, -0.69, -3.35, -1.29, -0.61, 0.0],
}

/** Past this rank, being commoner still makes a word no likelier. */
const COMMON = 2000
const RAREST = 60_000

export const featuresOf = (language, word) => [
  1,
  ...language.ranks(word).flatMap((rank) => (rank ? [1, Math.log(RAREST / (rank + COMMON))] : [0, 0])),
  Number(!language.inLexicon(word)),
  Number(language.isPlainForm(word)),
  Number(language.isName(word)),
  Number(!language.inLexicon(word) && language.isOnline(word)),
]

/** The chance that a word with these features is on the game's list of answers. */
export const chanceOf = (features, slopes) =>
  1 / (1 + Math.exp(-features.reduce((sum, feature, i) => sum + feature * slopes[i], 0)))

function listOf(description) {
  const { id, credit } = description
  const language = readLanguage(description)
  const weigh = (word) => Number(chanceOf(featuresOf(language, word), SLOPES[id]).toPrecision(2))
  const notice = `${credit}. Shortened and respelled for Guesswork; see THIRD-PARTY-NOTICES.txt for the licences.`
  return [id, [language.words, weigh, notice]]
}

/** Each language's words, weighted by their chance. */
export const languageLists = () => Object.fromEntries(LANGUAGES.map(listOf))
