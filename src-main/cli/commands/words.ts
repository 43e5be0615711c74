import { describeLength } from '@shared/dictionary/generated'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { plural } from '@shared/basics/format'
import { listFacts } from '../../lab/dictionaries/facts'
import { typosOfList } from '../../lab/dictionaries/typos'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { GAME_FLAGS, withColours } from '../flags/game'
import { addImportFlags, importOptionsOf, type ImportFlags } from '../flags/list'
import { attachList } from '../flags/list-files'
import { printResult } from '../output'
import { bold } from '../terminal/style'
import { guessesText, lengthsText, lettersText, previewText, typosText, wordsText } from '../text/list'

interface Flags extends CommonFlags, ImportFlags {
  length?: string
  colours?: string
  top?: string
  letters?: boolean
  all?: boolean
}

export const command = addImportFlags(
  defineCommand(
    'words',
    'Show how a list is read, and what is skipped.',
    'words my-words.csv',
    'words everyday --length 6 --top 20 --letters',
  )
    .argument('<list>', "a file, a dictionary's id, or ID:guesses")
    .option('--length <n>', "letters in a word, 2 to 15 (default: the list's only length, or 5)")
    .option('--colours <n>', GAME_FLAGS.colours[1])
    .option('--top <n>', 'only the most frequent words of a weighted list')
    .option('--letters', 'also count letters, overall and by position')
    .option('--all', 'every word, not just a hundred'),
).action((list: string, flags: Flags) =>
  withLab(flags, async (lab) => {
    const asked = optionalNumber('--length', flags.length, BOUNDS.length)
    const top = optionalNumber('--top', flags.top, BOUNDS.top)
    const { name, preview: { answers: preview, guesses } = {} } = await attachList(
      lab,
      withColours([list], flags.colours)[0],
      importOptionsOf(flags),
    )
    const length = asked ?? lab.lists.defaultLength(name)
    const facts = flags.letters ? await listFacts(lab, name, length, top) : undefined
    const { words, weights } = facts ?? (await lab.lists.list(name, 'answers', length, top))
    const side = name.endsWith(':guesses') ? 'guesses' : 'answers'
    const lengths = lab.lists.get(name).lengths.map((each) => ({ length: each.length, count: each[side] }))

    const typos = await typosOfList(lab, name)

    const skipped = preview?.skipped ?? []
    const document = {
      count: words.length,
      words,
      skipped: Object.fromEntries(skipped.map(({ reason, count }) => [reason, count])),
      examples: Object.fromEntries(skipped.map(({ reason, examples }) => [reason, examples])),
      length,
      lengths,
      weights,
      shape: preview?.shape,
      encoding: preview?.encoding,
      notes: preview?.notes ?? [],
      letters: facts?.letters,
      typos,
    }
    printResult(flags, document, () =>
      [
        bold(
          `${name}: ${plural(words.length, weights ? 'weighted word' : 'word')} of ${describeLength(name, length)}`,
        ),
        preview && previewText(preview, flags.dropCapitalised),
        typos.length > 0 && typosText(typos, lab.lists.saved.find(name)?.entry.id),
        lengths.length > 1 && lengthsText(lengths),
        facts && lettersText(facts.letters, words.length),
        wordsText(words, flags.all),
        guesses && guessesText(guesses, flags.dropCapitalised),
      ]
        .filter(Boolean)
        .join('\n\n'),
    )
  }),
)
