import { capitals, spell, written } from '@shared/basics/letters'
import { parseClue, printClue, type Clue } from '@shared/game/pattern'
import { answersOf, branchesOf, figuresOfTree, follow, type Tree } from '@shared/game/tree'
import { InputError } from '@shared/basics/input-error'
import { branchTable, describeBranch } from '@shared/present/optimal'
import { outlineLines, outlineOf } from '@shared/present/tree'
import { formatOfPath } from '../../engine/trees/files'
import { exportTree, requireTree } from '../../lab/optimal/trees'
import { defineCommand, parseId, withLab, type CommonFlags } from '../command'
import { printResult } from '../output'
import { paragraphs } from '../terminal/presentation'
import { bold, dim, tiles } from '../terminal/style'
import { table, wrap } from '../terminal/table'

const WORDS_SHOWN = 40

function branchAt(tree: Tree, clues: Clue[]): Tree {
  return clues.reduce((node, clue) => {
    const next = follow(node, [clue])
    if (next) return next
    const reason =
      clue.guess === node.guess ? 'no answer is left after those colours' : `it plays ${node.guess} there`
    throw new InputError(
      `The tree has no branch ${printClue(clue)}: ${reason}. Leave that clue out to see what it has.`,
    )
  }, tree)
}

function wholeText(node: Tree): string {
  const lines = outlineLines(outlineOf(node)).map(({ clue, text, words, depth }) => {
    const indent = '    '.repeat(depth)
    return `${indent}${tiles(clue)}  ${text}${words ? `\n${dim(wrap(words, `${indent}  `))}` : ''}`
  })
  return lines.join('\n')
}

function nodeText(node: Tree, clues: Clue[], whole = false): string {
  const [pool, { rows, columns }] = [answersOf(node).sort(), branchTable(node)]
  return paragraphs(
    clues.map(tiles).join('\n'),
    bold(wrap(`Play ${capitals(node.guess)}. ${describeBranch(node)}`)),
    pool.length <= WORDS_SHOWN && wrap(written(pool.join(' '))),
    whole ? wholeText(node) : rows.length > 0 && table(rows, columns),
  )
}

export const command = defineCommand(
  'tree',
  'Browse or export the tree of a search or run.',
  'tree 1 salet:bbybb',
  'tree 1 --out salet.csv',
)
  .argument('<id>', 'the search or run')
  .argument('[clues...]', "the tree's guesses so far, with their colours")
  .option('--whole', 'draw every branch, with its words')
  .option('--out <file>', 'write it as .tree or .csv')
  .action((typedId: string, typed: string[], flags: CommonFlags & { out?: string; whole?: boolean }) =>
    withLab(flags, async (lab) => {
      const id = parseId(typedId)
      const { out } = flags
      if (out !== undefined) {
        if (typed.length > 0) throw new InputError('--out writes the whole tree. Leave out the clues.')
        await exportTree(lab, id, out, formatOfPath(out))
        return printResult(flags, { id, file: out }, () => `Wrote ${out}.`)
      }
      const { tree, job, clues: before } = requireTree(lab, id)
      const { spelling } = lab.store.dictionaries.get(job.dictionary.hash)
      const clues = typed.map(parseClue).map((clue) => ({ ...clue, guess: spell(clue.guess, spelling) }))
      const node = branchAt(tree, clues)
      const branches = branchesOf(node).map(({ tree, ...branch }) => ({ guess: tree.guess, ...branch }))
      const document = {
        id,
        guess: node.guess,
        ...figuresOfTree(node),
        pool: answersOf(node).sort(),
        branches,
        ...(flags.whole && { tree: node }),
      }
      printResult(flags, document, () => nodeText(node, [...before, ...clues], flags.whole))
    }),
  )
