// How a guess is answered, and how that answer is written, drawn and shared.
import { formatList, plural } from '../basics/format'
import { byCodePoint, capitals, lengthOf, lettersOf } from '../basics/letters'
import type { Clue, Pattern } from './clue'
import { scoreLetters, whyNotColours, yellowsFirst } from './colours'
import { COUNTS_BASE, countsOf, describeCounts, keyPegs, printCounts, whyNotCounts } from './counts'
import { noStudy, type Refusals } from './needs'

interface TileLook {
  colour: string
  meaning: string
  /** In a share text: as a rule, then on a light page, then in high contrast. */
  squares: readonly [dark: string, light: string, highContrast: string]
  /** In a terminal. */
  ansi: string
  /** What it says of its letter wherever that stands, so that the letter's key takes its colour. */
  ofLetter?: true
}

/** Every tile that a row can show, from the one that tells least to green. */
export const TILES = {
  b: { colour: 'grey', meaning: 'absent', squares: ['⬛', '⬜', ''], ansi: '1;97;100', ofLetter: true },
  e: { colour: 'blue', meaning: 'too late in the alphabet', squares: ['🔽', '🔽', ''], ansi: '1;97;44' },
  l: { colour: 'pink', meaning: 'too early in the alphabet', squares: ['🔼', '🔼', ''], ansi: '1;97;45' },
  y: { colour: 'yellow', meaning: 'elsewhere', squares: ['🟨', '🟨', '🟦'], ansi: '1;30;43', ofLetter: true },
  g: { colour: 'green', meaning: 'in place', squares: ['🟩', '🟩', '🟧'], ansi: '1;97;42', ofLetter: true },
} as const satisfies Record<string, TileLook>
export type Tile = keyof typeof TILES

export const tileOf = (sign: string): TileLook => TILES[sign as Tile]

export interface FeedbackKind {
  /** In a form. */
  label: string
  /** After "This game has". */
  phrase: string
  /** For a report's method, where it is not Wordle's. */
  method?: string
  /** How its patterns are typed. */
  typed: string
  /** What a click on a row does. */
  clicked: string
  /** The guesses that it takes, where the usual limit is too few. */
  limit?: number
  refuses: Refusals
  /** A tile's index is its digit in a pattern's code. */
  tiles: readonly Tile[]
  /** The other signs that stand for each of them. */
  signs: readonly string[]
  /** The marks that stand beside a row's letters, where the letters themselves are not coloured. */
  marksBeside: number
  shape: RegExp
  /** The digits of a pattern's code, and a number that every code is below. */
  digits(length: number): number
  codes(length: number): number
  /** Whether its pattern follows from Wordle's tiles, and so tells no more than they do. */
  withinTiles: boolean
  /** The pools from which a search could take minutes, and is sure to be long, where fewer words do than with tiles. */
  slowFrom: number
  crowdedFrom: number
  score(guess: readonly string[], answer: readonly string[]): Pattern
  encode(pattern: Pattern): number
  decode(code: number, length: number): Pattern
  /** The pattern that wins, and the one that a typed row starts from. */
  winning(length: number): Pattern
  blank(length: number): Pattern
  /** Of some patterns that a guess can get, what leaves the fewest to click. */
  least(patterns: readonly Pattern[]): Pattern
  /** After a click on a row's mark. */
  turned(clue: Clue, mark: number): Pattern
  /** As a row of tiles for a share text, and as the tile of each letter, where that is known. */
  shared(pattern: Pattern, length: number): string
  ofLetters(pattern: Pattern, length: number): string
  describe(pattern: Pattern): string
  /** A sentence on why a pattern cannot stand beside this guess. */
  whyMisshapen(clue: Clue): string | undefined
  /** Why no word in any dictionary gives a clue, and what was probably meant. */
  whyImpossible?(clue: Clue): string | undefined
  mended?(clue: Clue): Pattern
  /** The patterns that one slip would have turned into this one. */
  slips(pattern: Pattern): Pattern[]
  describeSlip(clue: Clue, meant: Pattern): string
}

type Told = 'label' | 'phrase' | 'method' | 'typed' | 'clicked' | 'refuses' | 'signs' | 'withinTiles'

/** A feedback of one tile a letter, out of three. `code` scores in base 3, first tile lowest. */
function ofTiles(
  tiles: readonly [Tile, Tile, 'g'],
  code: (guess: readonly string[], answer: readonly string[]) => number,
): Omit<FeedbackKind, Told> {
  const withTile = (pattern: Pattern, i: number, tile: Tile): Pattern =>
    pattern.slice(0, i) + tile + pattern.slice(i + 1)
  function decode(code: number, length: number): Pattern {
    let pattern = ''
    for (let rest = code; pattern.length < length; rest = Math.floor(rest / 3)) pattern += tiles[rest % 3]
    return pattern
  }
  return {
    tiles,
    marksBeside: 0,
    digits: (length) => length,
    codes: (length) => 3 ** length,
    slowFrom: Infinity,
    crowdedFrom: Infinity,
    shape: new RegExp(`^[${tiles.join('')}]+$`),
    score: (guess, answer) => decode(code(guess, answer), guess.length),
    encode: (pattern) => [...pattern].reduceRight((code, tile) => code * 3 + tiles.indexOf(tile as Tile), 0),
    decode,
    winning: (length) => 'g'.repeat(length),
    blank: (length) => tiles[0].repeat(length),
    least: (patterns) =>
      Array.from(patterns[0], (_, i) => tiles.find((tile) => patterns.some((each) => each[i] === tile))).join(
        '',
      ),
    turned: ({ pattern }, i) => withTile(pattern, i, tiles[(tiles.indexOf(pattern[i] as Tile) + 1) % 3]),
    shared: (pattern) => pattern,
    ofLetters: (pattern) => pattern,
    describe: (pattern) => [...pattern].map((tile) => tileOf(tile).colour).join(', '),
    whyMisshapen: ({ guess, pattern }) => {
      if (pattern.length === lengthOf(guess)) return undefined
      const unit = /\p{L}/u.test(guess) ? 'letter' : 'symbol'
      return `"${guess}" has ${plural(lengthOf(guess), unit)}, but ${pattern} has ${plural(pattern.length, 'colour')}. Give one for each ${unit}.`
    },
    slips: (pattern) =>
      [...pattern].flatMap((was, i) =>
        tiles.filter((tile) => tile !== was).map((tile) => withTile(pattern, i, tile)),
      ),
    describeSlip: ({ guess, pattern }, meant) =>
      formatList(
        lettersOf(guess).flatMap((letter, i) =>
          pattern[i] === meant[i] ? [] : `letter ${i + 1} (${capitals(letter)}) ${tileOf(meant[i]).colour}`,
        ),
      ),
  }
}

const tiles: FeedbackKind = {
  ...ofTiles(['b', 'y', 'g'], scoreLetters),
  label: 'Coloured tiles',
  phrase: 'tiles',
  typed: 'b for grey, y for yellow and g for green, as in bybbg',
  clicked: 'Click a tile to turn it yellow, then green.',
  refuses: {},
  withinTiles: true,
  // In high contrast, blue is yellow and orange is green. Nerdle's purple is yellow too.
  signs: ['0⬛⬜', '1🟨🟦🟪', '2🟩🟧'],
  whyImpossible: whyNotColours,
  mended: yellowsFirst,
}

/** What one tile of another colour does to the greens and the yellows. */
const RECOUNTS = [1, -1].flatMap((step) => [
  [step, 0],
  [0, step],
  [step, -step],
])

const counts: FeedbackKind = {
  label: 'Only counts',
  phrase: 'counts',
  method: 'The host told only how many tiles were green and how many yellow.',
  typed: 'the counts of greens and yellows, as in 2g1y',
  clicked: 'Click a count to raise it.',
  limit: 10,
  refuses: {
    hard: 'Hard rules keep the green and yellow tiles, and counts do not say which they are. Choose normal or strict rules.',
    colours: 'needs to see the tiles, and this game tells only counts',
    study: noStudy('counts'),
  },
  tiles: [],
  signs: [],
  marksBeside: 2,
  digits: () => 1,
  codes: (length) => length * COUNTS_BASE + 1,
  withinTiles: true,
  slowFrom: 150,
  crowdedFrom: 500,
  shape: /^\d\d?g\d\d?y$/,
  score: (guess, answer) => printCounts(countsOf(tiles.score(guess, answer))),
  encode: (pattern) => countsOf(pattern).greens * COUNTS_BASE + countsOf(pattern).yellows,
  decode: (code) => printCounts({ greens: Math.floor(code / COUNTS_BASE), yellows: code % COUNTS_BASE }),
  winning: (greens) => printCounts({ greens, yellows: 0 }),
  blank: () => counts.decode(0, 0),
  least: (patterns) => counts.decode(Math.min(...patterns.map(counts.encode)), 0),
  turned({ guess, pattern }, mark) {
    const [{ greens, yellows }, length] = [countsOf(pattern), lengthOf(guess)]
    const next = mark ? { greens, yellows: yellows + 1 } : { greens: (greens + 1) % (length + 1), yellows }
    return printCounts(whyNotCounts(next, length) ? { ...next, yellows: 0 } : next)
  },
  shared: (pattern, length) => keyPegs(countsOf(pattern), length),
  ofLetters: (pattern, length) => (counts.encode(pattern) === 0 ? tiles.blank(length) : ''),
  describe: (pattern) => describeCounts(countsOf(pattern)),
  whyMisshapen({ guess, pattern }) {
    const why = whyNotCounts(countsOf(pattern), lengthOf(guess))
    return why && `No guess can get ${pattern}: ${why}. Check the counts.`
  },
  slips(pattern) {
    const { greens, yellows } = countsOf(pattern)
    return RECOUNTS.map(([green, yellow]) =>
      printCounts({ greens: greens + green, yellows: yellows + yellow }),
    )
  },
  describeSlip: (_, meant) => counts.describe(meant),
}

const scoreOrder = (guess: readonly string[], answer: readonly string[]): number =>
  guess.reduceRight(
    (code, letter, i) => code * 3 + (letter === answer[i] ? 2 : Number(byCodePoint(answer[i], letter) > 0)),
    0,
  )

const order: FeedbackKind = {
  ...ofTiles(['e', 'l', 'g'], scoreOrder),
  label: 'Earlier or later',
  phrase: 'order',
  method:
    'Each tile told whether the answer’s letter there was the guessed one, or earlier or later in the alphabet.',
  typed: 'e where the answer’s letter is earlier, l where it is later and g for green, as in elgel',
  clicked: 'Click a tile for earlier (▼), later (▲) or green.',
  refuses: {
    hard: 'Hard rules keep the green and yellow tiles, and this game has no yellow. Choose normal or strict rules.',
    colours: 'needs Wordle’s own tiles, and this game tells only earlier or later',
    study: noStudy('tiles that tell earlier or later'),
  },
  withinTiles: false,
  signs: ['🔽', '🔼', '🟩🟧'],
}

/** The kernel and the optimal search know each by its place here. */
export const FEEDBACK_KINDS = { tiles, counts, order }
export type Feedback = keyof typeof FEEDBACK_KINDS
export const FEEDBACKS = Object.keys(FEEDBACK_KINDS) as Feedback[]

/** A pattern says what it is, so whatever draws a clue needs no setting. */
export const feedbackOf = (pattern: Pattern): Feedback =>
  FEEDBACKS.find((name) => FEEDBACK_KINDS[name].shape.test(pattern)) ?? 'tiles'

export const kindOfPattern = (pattern: Pattern): FeedbackKind => FEEDBACK_KINDS[feedbackOf(pattern)]
