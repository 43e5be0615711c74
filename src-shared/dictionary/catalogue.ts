import languages from './further-languages.json'
import type { ImportOptions } from './import-options'

/** A file on the web, pinned to a commit and checked by its hash. */
export interface RemoteFile {
  url: string
  sha256: string
}

export interface CatalogueList {
  id: string
  /** Short enough for a sentence. */
  name: string
  title: string
  credit: string
  answers: RemoteFile
  guesses?: RemoteFile
  options?: ImportOptions
  /** A list of the daily game that is newer than `wordle`. */
  newer?: true
}

export const WELL_KNOWN_LISTS: CatalogueList[] = [
  {
    id: 'wordle-original',
    name: 'Original Wordle',
    title: 'Wordle as first released (2,315 answers, 12,972 guesses)',
    credit: "Josh Wardle's lists, as kept by Alex Selby (MIT)",
    answers: {
      url: 'https://raw.githubusercontent.com/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d/wordlist_orig_hidden',
      sha256: 'f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee',
    },
    guesses: {
      url: 'https://raw.githubusercontent.com/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d/wordlist_orig_all',
      sha256: 'fb66d9b47e0dad70e7c6c886cf76a6f453af3aa75003dcfa129c8326938e7c66',
    },
  },
  {
    id: 'wordle-2023',
    name: 'Wordle 2023',
    newer: true,
    title: 'New York Times, July 2023 (3,158 answers, 14,855 guesses)',
    credit: 'The New York Times lists, as kept by Alex Selby (MIT)',
    answers: {
      url: 'https://raw.githubusercontent.com/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d/wordlist_nyt20230701_hidden',
      sha256: '3e443482b78dee0f6f8de4f74dbb67537db781524279b1d40ca3353c592b03ce',
    },
    guesses: {
      url: 'https://raw.githubusercontent.com/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d/wordlist_nyt20220830_all',
      sha256: 'ba86911aea83d038d53c0999fe6cbe310c8f59d2b79626c73bd0cd0773adc320',
    },
  },
  {
    id: 'wordlebot',
    name: 'WordleBot',
    newer: true,
    title: "WordleBot's possible answers, July 2026 (3,200 answers, 14,855 guesses)",
    credit: 'Compiled by akseidel/pywordletool (GPL-3.0)',
    answers: {
      url: 'https://raw.githubusercontent.com/akseidel/pywordletool/cb2e2137ebc7f94b49d7d381299cc12a79203677/worddata/botadd_nyt_wordlist.txt',
      sha256: '1d4fecca7117a157f517a71335f6b2e1e54427f6bb69adee5af1fe21ce21828e',
    },
    guesses: {
      url: 'https://raw.githubusercontent.com/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d/wordlist_nyt20220830_all',
      sha256: 'ba86911aea83d038d53c0999fe6cbe310c8f59d2b79626c73bd0cd0773adc320',
    },
  },
  {
    id: 'scrabble',
    name: 'ENABLE',
    title: 'ENABLE word-game list, all lengths (8,672 of five letters)',
    credit: 'ENABLE, by M. Cooper and Alan Beale (public domain)',
    answers: {
      url: 'https://raw.githubusercontent.com/Timboh56/Ghost/57e265d432dd0b519a19b816739dfcdd07334a91/WORD.LST',
      sha256: 'f414c2dad4bf4d5e2a3f5e9bf807246e4870a87ef327e0886c94254dac4018a8',
    },
  },
  {
    id: 'google-10k',
    name: 'Google 10,000',
    title: '10,000 most common web words (1,382 distinct of five letters)',
    credit:
      'Josh Kaufman, from the Google Trillion Word Corpus by way of Peter Norvig; for educational and personal use',
    answers: {
      url: 'https://raw.githubusercontent.com/first20hours/google-10000-english/d0736d492489198e4f9d650c7ab4143bc14c1e9e/google-10000-english-usa.txt',
      sha256: '981c776dc7e8996accb256e5fea9d241331b9602efe0c977285734890e1ae729',
    },
    options: {
      ordered: true,
    },
  },
  {
    id: 'google-20k',
    name: 'Google 20,000',
    title: '20,000 most common web words (2,570 of five letters)',
    credit:
      'Josh Kaufman, from the Google Trillion Word Corpus by way of Peter Norvig; for educational and personal use',
    answers: {
      url: 'https://raw.githubusercontent.com/first20hours/google-10000-english/d0736d492489198e4f9d650c7ab4143bc14c1e9e/20k.txt',
      sha256: '4ed6e5336d7760d281f7e72df31827da880c861363e820d8c65666b0f10d9ac0',
    },
    options: {
      ordered: true,
    },
  },
  {
    id: 'wiktionary',
    name: 'Wiktionary',
    title: "Five-letter words in Wiktionary's top 100,000 (5,981 distinct)",
    credit: 'Wiktionary, as extracted by Kinkelin/WordleCompetition (CC BY-SA 3.0)',
    answers: {
      url: 'https://raw.githubusercontent.com/Kinkelin/WordleCompetition/d48afc24fdc3ab84ac0ffe649e5245711245f45c/data/other/common_words.txt',
      sha256: 'c16bc5f6f9936e05ffd7434d1aebb1b8203d2a5a09843dfa570561feda5a190d',
    },
    options: {
      ordered: true,
    },
  },
  {
    id: 'dwyl',
    name: 'dwyl',
    title: 'dwyl english-words without proper nouns, all lengths (12,927 of five letters)',
    credit: 'dwyl/english-words (Unlicense)',
    answers: {
      url: 'https://raw.githubusercontent.com/dwyl/english-words/20f5cc9b3f0ccc8ce45d814c532b7c2031bba31c/words.zip',
      sha256: '05e3d51c50d075aa33ba61877c1a6db53984d824bd32dc8ce95328b42d01ae92',
    },
    options: {
      dropCapitalised: true,
    },
  },
]

const LANGUAGES_FOLDER =
  'https://raw.githubusercontent.com/Hugo0/wordle/7b2466fcb43d0313c8a1dcacdb98819a8d18e5db/webapp/data/languages'
const LANGUAGE_OPTIONS: Record<string, ImportOptions> = {
  el: { foldAccents: true },
  ko: { splitSyllables: true },
}

/** Many come from spelling dictionaries under the GPL, so none of them can be built in. */
export const LANGUAGE_LISTS: CatalogueList[] = languages.map(({ code, name, entries, answers, guesses }) => {
  const file = (ending: string, sha256: string): RemoteFile => ({
    url: `${LANGUAGES_FOLDER}/${code}/${code}_5words${ending}.txt`,
    sha256,
  })
  return {
    id: name
      .toLowerCase()
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .replaceAll(' ', '-'),
    name,
    title: `${name}, about ${entries} words`,
    credit: "Wordle Global, by Hugo Montenegro and contributors; each list keeps its own authors' copyright",
    answers: file('', answers),
    ...(guesses && { guesses: file('_supplement', guesses) }),
    options: { language: code, ...LANGUAGE_OPTIONS[code] },
  }
})

/** The lists that are downloaded on request. */
export const CATALOGUE = [...WELL_KNOWN_LISTS, ...LANGUAGE_LISTS]

/** The newest first. */
export const NEWER_LISTS = CATALOGUE.filter(({ newer }) => newer).reverse()
