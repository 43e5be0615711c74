import type { Command } from 'commander'
import { CATALOGUE, LANGUAGE_LISTS, WELL_KNOWN_LISTS, type CatalogueList } from '@shared/dictionary/catalogue'
import { written } from '@shared/basics/letters'
import { regionName } from '@shared/dictionary/list-facts'
import { InputError, parseChoice } from '@shared/basics/input-error'
import { BOUNDS, optionalNumber } from '@shared/basics/numbers'
import { describeEntry, describeSize, ORIGIN_NAMES } from '@shared/present/dictionary'
import { plural } from '@shared/basics/format'
import type { Lab } from '../../lab/lab'
import { editDictionary } from '../../lab/dictionaries/editing'
import { listOverlap } from '../../lab/dictionaries/facts'
import {
  addDictionary,
  catalogueList,
  fetchDictionary,
  removeDictionary,
} from '../../lab/dictionaries/importing'
import { defineCommand, inLab, type CommonFlags } from '../command'
import { addImportFlags, importOptionsOf, openList, type ImportFlags } from '../flags/list'
import { fileOrName, prepareOptions, tellDoubts } from '../flags/list-files'
import { collect } from '../flags/setup'
import { printResult } from '../output'
import { paragraphs } from '../terminal/presentation'
import { bold, dim } from '../terminal/style'
import { table, wrap } from '../terminal/table'
import { guessesText, previewText, typosText, wordsText } from '../text/list'
import { confirmWords } from '../../lab/dictionaries/typos'

interface Flags extends CommonFlags, ImportFlags {
  name: string
  guesses?: string
  title?: string
  credit?: string
  replace?: boolean
  length?: string
  all?: boolean
  add?: string[]
  remove?: string[]
  change?: string[]
  ownGuesses?: boolean
}

const unfetched = (lab: Lab, lists = CATALOGUE): CatalogueList[] =>
  lists.filter(({ id }) => !lab.lists.has(id))
const idsOf = (lists: CatalogueList[]): string => lists.map(({ id }) => id).join(', ')

function report(lab: Lab, flags: Flags, text: string): void {
  printResult(flags, { dictionaries: lab.lists.entries(), catalogue: unfetched(lab) }, () => text)
}

function list(lab: Lab, [mistyped]: string[], flags: Flags): void {
  if (mistyped !== undefined)
    parseChoice(
      'The action',
      mistyped,
      command.commands.map((each) => each.name()),
    )
  const entries = lab.lists.entries().map((entry) => {
    const about = [describeEntry(entry), describeSize(entry) + (entry.weighted ? ', weighted' : '')]
      .filter(Boolean)
      .map((line) => wrap(line, '  '))
    const credit = entry.credit ? wrap(entry.credit, '  ').split('\n').map(dim) : []
    return [`${bold(entry.id)}  ${dim(ORIGIN_NAMES[entry.origin].toLowerCase())}`, ...about, ...credit].join(
      '\n',
    )
  })
  const [known, languages] = [unfetched(lab, WELL_KNOWN_LISTS), unfetched(lab, LANGUAGE_LISTS)]
  const offer = table(known, [
    { key: 'id', title: 'To fetch' },
    { key: 'title', title: '' },
  ])
  const more = languages.length > 0 && wrap(`Languages to fetch: ${idsOf(languages)}.`)
  report(lab, flags, paragraphs(...entries, known.length > 0 && offer, more))
}

async function add(lab: Lab, file: string, flags: Flags): Promise<void> {
  const { name: id, title, credit, replace } = flags
  const options = await prepareOptions(lab, importOptionsOf(flags))
  const answers = await fileOrName(lab.lists, file)
  const guesses = flags.guesses === undefined ? undefined : await fileOrName(lab.lists, flags.guesses)
  const { entry, preview } = await addDictionary(lab, {
    id,
    title,
    credit,
    replace,
    answers,
    guesses,
    options,
  })
  const parts = [
    bold(`Saved ${entry.id}: ${describeSize(entry)}.`),
    previewText(preview.answers, flags.dropCapitalised),
  ]
  if (preview.guesses?.shape) parts.push(guessesText(preview.guesses, flags.dropCapitalised))
  if (preview.typos?.length) parts.push(typosText(preview.typos, entry.id))
  if (flags.json) tellDoubts(file, preview, flags.guesses)
  report(lab, flags, parts.join('\n\n'))
}

function byHand({ id, guesses, options }: CatalogueList): string {
  const flags = [
    guesses && '--guesses FILE',
    options?.ordered && '--ordered',
    options?.dropCapitalised && '--drop-capitalised',
  ]
  return ['dictionaries add FILE --name', id, ...flags].filter(Boolean).join(' ')
}

async function fetchLists(lab: Lab, ids: string[], flags: Flags): Promise<void> {
  const lines: string[] = []
  for (const listed of ids.map(catalogueList)) {
    const entry = await fetchDictionary(lab, listed).catch((error: Error) => {
      throw error instanceof InputError && !error.field
        ? new InputError(error.message, { command: byHand(listed) })
        : error
    })
    lines.push(`${bold(entry.id)} is ready: ${describeSize(entry)}.`, dim(entry.credit))
  }
  report(lab, flags, lines.join('\n'))
}

function readChange(text: string): { from: string; to: string } {
  const [from, to, ...rest] = text.split('=')
  if (from && to && rest.length === 0) return { from, to }
  throw new InputError(`--change takes the old word and the new one, as in magent=magnet, and not "${text}".`)
}

async function edit(lab: Lab, id: string, flags: Flags): Promise<void> {
  const items = (texts: string[] = []): string[] =>
    texts.flatMap((text) => text.split(/[,\s]+/)).filter(Boolean)
  if (flags.guesses !== undefined && flags.ownGuesses)
    throw new InputError('Give --guesses or --own-guesses, not both.')
  const changes = {
    name: flags.name,
    title: flags.title,
    add: flags.add && items(flags.add),
    remove: flags.remove && items(flags.remove),
    change: flags.change && items(flags.change).map(readChange),
    guesses: flags.ownGuesses ? null : flags.guesses && (await openList(lab, flags.guesses, {}, 'guesses')),
  }
  if (Object.values(changes).every((given) => given === undefined))
    throw new InputError('Say what to change, with --add, --remove, --change, --guesses, --name or --title.')
  const entry = await editDictionary(lab, { id, ...changes })
  report(
    lab,
    flags,
    `Saved ${entry.id}: ${describeSize(entry)}. Saved runs keep the words that they were played on.`,
  )
}

function confirm(lab: Lab, words: string[], flags: Flags & { undo?: boolean }): void {
  const confirmed = confirmWords(
    lab,
    words.flatMap((text) => text.split(/[,\s]+/)).filter(Boolean),
    !flags.undo,
  )
  printResult(flags, { confirmed }, () => `Never called typos: ${confirmed.join(', ') || 'no words'}.`)
}

function remove(lab: Lab, id: string, flags: Flags): void {
  removeDictionary(lab.lists, id)
  report(lab, flags, `Removed ${id}. Runs that used it keep their words.`)
}

async function overlap(lab: Lab, lists: string[], flags: Flags): Promise<void> {
  const names: string[] = []
  for (const each of lists) names.push(await openList(lab, each, flags))
  const length = optionalNumber('--length', flags.length, BOUNDS.length) ?? lab.lists.defaultLength(names[0])
  const all = await listOverlap(lab, names, length)
  const [common, only] = [all.at(-1)!.words.length, names.map((_, i) => all[i].words.length)]
  const regions = all.map((region) => ({
    name: regionName(region, lists),
    lists: region.lists.map((i) => lists[i]),
    count: region.words.length,
    words: region.words,
  }))
  printResult(flags, { common, only, length, regions }, () => {
    const inhabited = regions.filter(({ count }) => count > 0)
    const summary = table(inhabited, [
      { key: 'name', title: 'Region' },
      { key: 'count', title: 'Words', kind: 'number' },
      { key: 'words', title: 'Such as', text: ({ words }) => written(words.slice(0, 5).join(' ')) },
    ])
    const listed = flags.all
      ? inhabited.map(({ name, words }) => `${bold(name)}\n${wordsText(words, true)}`)
      : []
    return [bold(`The lists share ${plural(common, 'word')} of ${length} letters.`), summary, ...listed].join(
      '\n\n',
    )
  })
}

export const command: Command = defineCommand(
  'dictionaries',
  'List and manage dictionaries.',
  'dictionaries',
  'dictionaries add words.csv --name mine',
)
  .usage('[options] [command]')
  .argument('[command...]')
  .action(inLab(list))
  .addCommand(
    addImportFlags(
      defineCommand(
        'add',
        'Save a list as a dictionary.',
        'dictionaries add answers.txt --name mine --guesses wordle',
      )
        .argument('<list>', "the answers: a file, a dictionary's id, or ID:guesses")
        .requiredOption('--name <id>', 'what to call it')
        .option('--guesses <list>', 'the other allowed guesses')
        .option('--title <text>', 'a line that describes it')
        .option('--credit <text>', 'whom reports should credit for it')
        .option('--replace', 'overwrite one of that name'),
    ).action(inLab(add)),
  )
  .addCommand(
    defineCommand(
      'edit',
      'Change a saved dictionary. Runs keep their words.',
      'dictionaries edit science --change magent=magnet --add proton,neutron',
      'dictionaries edit science --name year-8 --guesses english',
    )
      .argument('<id>', 'an imported or downloaded dictionary')
      .option('--add <words>', 'words to add, as a,b', collect)
      .option('--remove <words>', 'words to take out', collect)
      .option('--change <old=new>', 'a word to respell', collect)
      .option('--guesses <list>', "take this dictionary's or file's guesses")
      .option('--own-guesses', 'allow no guesses but its own words')
      .option('--name <id>', 'a new name')
      .option('--title <text>', 'a line that describes it')
      .action(inLab(edit)),
  )
  .addCommand(
    defineCommand('confirm', 'Say that words are no typos.', 'dictionaries confirm saturn')
      .argument('[word...]')
      .option('--undo', 'take that back')
      .action(inLab(confirm)),
  )
  .addCommand(
    defineCommand('fetch', 'Download lists of the catalogue.', 'dictionaries fetch scrabble')
      .argument('<id...>', `${idsOf(WELL_KNOWN_LISTS)}, or a language that "dictionaries" lists`)
      .action(inLab(fetchLists)),
  )
  .addCommand(
    defineCommand('remove', 'Remove a saved dictionary. Runs keep their words.', 'dictionaries remove mine')
      .argument('<id>', 'an imported or downloaded dictionary')
      .action(inLab(remove)),
  )
  .addCommand(
    addImportFlags(
      defineCommand(
        'overlap',
        'Show which words two to five lists share.',
        'dictionaries overlap wordle everyday english',
      )
        .argument('<list...>', "each a file, a dictionary's id, or ID:guesses")
        .option('--length <n>', "letters in a word (default: the first list's only length, or 5)")
        .option('--all', 'show every word of every region'),
    ).action(inLab(overlap)),
  )
