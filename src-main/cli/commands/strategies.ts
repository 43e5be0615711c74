import { InputError } from '@shared/basics/input-error'
import { explainTerms } from '@shared/present/terms'
import {
  FAMILIES,
  type Family,
  type OptionDescription,
  type StrategyDescription,
} from '@shared/strategies/description'
import { describeStrategy, STRATEGY_NAMES } from '@shared/strategies/registry'
import { describeScript, languageOf, type Script } from '@shared/strategies/script'
import type { Lab } from '../../lab/lab'
import { readScriptFile } from '../../lab/scripts/file'
import { defineCommand, inLab, parseId, type CommonFlags } from '../command'
import { addProgramTerms, termsOf, type ProgramFlags } from '../flags/scripts'
import { collect } from '../flags/setup'
import { printResult } from '../output'
import { bold, dim } from '../terminal/style'
import { wrap } from '../terminal/table'

type Listed = Pick<StrategyDescription, 'family' | 'origin' | 'random' | 'needsWeights' | 'options'> & {
  name: string
  description: string
}

function listed(name: string, description: StrategyDescription): Listed {
  const { family, sentence, origin, random, needsWeights = false, options } = description
  return { name, family, description: sentence, origin, random, needsWeights, options }
}

const BUILT_IN = STRATEGY_NAMES.map((name) => listed(name, describeStrategy(name)))
const listedScript = (script: Script): Listed => listed(script.name, describeScript(script))
const withSource = (script: Script): object => ({ ...listedScript(script), source: script.source })

function optionText([name, option]: [string, OptionDescription]): string {
  const values = {
    number: 'N',
    flag: 'true',
    text: 'TEXT',
    words: 'a+b+c',
    choice: 'choices' in option ? option.choices.join('|') : '',
  }
  return `${name}=${values[option.kind]}`
}

function familyText(title: string, members: Listed[]): string {
  const options = new Map(members.flatMap((member) => Object.entries(member.options)))
  return [
    bold(title),
    ...members.map(({ name, description, options }) => {
      const head = `  ${name}  ${dim(Object.entries(options).map(optionText).join(' '))}`
      return `${head.trimEnd()}\n${wrap(description, '      ')}`
    }),
    ...[...options].map(([name, { help, default: usual }]) =>
      dim(
        wrap(
          `${name}: ${help}${usual && typeof usual !== 'object' ? ` Default: ${String(usual)}.` : ''}`,
          '  ',
        ),
      ),
    ),
  ].join('\n')
}

function listText(strategies: Listed[]): string {
  const families = Map.groupBy(strategies, ({ family }) => family)
  const text = Object.entries(FAMILIES)
    .filter(([family]) => families.has(family as Family))
    .map(([family, title]) => familyText(title, families.get(family as Family)!))
    .join('\n\n')
  return `${text}\n\n${explainTerms([text])
    .map((term) => wrap(term))
    .join('\n')}`
}

interface Flags extends CommonFlags, ProgramFlags {
  name: string
  replace?: boolean
  run?: string
}

const add = addProgramTerms(
  defineCommand(
    'add',
    'Save a script or program, for --strategy.',
    'strategies add vowels.js --name vowels',
    'strategies add --program "python3 solver.py" --name mine',
  ),
)
  .argument('[file]', 'JavaScript or TypeScript that exports choose or score')
  .option('--program <command>', 'or a solver, started in this folder', collect)
  .requiredOption('--name <name>', 'what to call it')
  .option('--replace', 'overwrite one of that name')
  .action(
    inLab(async (lab, file: string | undefined, flags: Flags) => {
      const [given, other] = [file, ...(flags.program ?? [])].filter((each) => each !== undefined)
      if (given === undefined || other !== undefined)
        throw new InputError("Give a script's file, or --program and a command.")
      const { name, replace } = flags
      const { script } = await lab.scripts.save({
        name,
        replace,
        ...(file === undefined
          ? { source: given, terms: termsOf(flags) }
          : { source: await readScriptFile(file), ...languageOf(file) }),
      })
      printResult(
        flags,
        withSource(script),
        () => `Saved ${script.name}. To play it: guesswork run --strategy ${script.name}`,
      )
    }),
  )

const remove = defineCommand(
  'remove',
  'Remove a saved strategy. Runs keep their copy.',
  'strategies remove vowels',
)
  .argument('<name>')
  .action(
    inLab((lab, name: string, flags: Flags) => {
      const { script } = lab.scripts.remove(name)
      printResult(flags, withSource(script), () => `Removed ${script.name}. Its runs are as they were.`)
    }),
  )

function scriptOfRun(lab: Lab, id: number): Script {
  const { script } = lab.store.jobs.get(id)
  if (script) return script
  throw new InputError(`Run ${id} did not play a script. Choose one that did.`)
}

const show = defineCommand(
  'show',
  "Print a strategy's script or description.",
  'strategies show vowels > vowels.js',
  'strategies show --run 3',
)
  .argument('[name]')
  .option('--run <id>', 'the script that a run played')
  .action(
    inLab((lab, name: string | undefined, flags: Flags) => {
      if ((name === undefined) === (flags.run === undefined))
        throw new InputError("Give a strategy's name, or --run and a run's id.")
      const builtIn = BUILT_IN.find((each) => each.name === name?.toLowerCase())
      if (builtIn) return printResult(flags, builtIn, () => listText([builtIn]))
      const script = name === undefined ? scriptOfRun(lab, parseId(flags.run!)) : lab.scripts.get(name).script
      printResult(flags, withSource(script), () => script.source.replace(/\n$/, ''))
    }),
  )

const list = inLab((lab, _: unknown, flags: Flags) => {
  const strategies = [...BUILT_IN, ...lab.scripts.saved().map(({ script }) => listedScript(script))]
  printResult(flags, { strategies }, () => listText(strategies))
})

export const command = defineCommand(
  'strategies',
  'List strategies, and keep your own.',
  'strategies',
  'strategies add vowels.js --name vowels',
)
  .action(list)
  .addCommand(defineCommand('list', 'List every strategy with its options.', 'strategies').action(list))
  .addCommand(add)
  .addCommand(show)
  .addCommand(remove)
