import { FAMILIES, type OptionDescription } from '@shared/strategies/description'
import { describeStrategy, STRATEGY_NAMES } from '@shared/strategies/registry'
import { defineCommand, type CommonFlags } from '../command'
import { printResult } from '../output'
import { bold, dim } from '../terminal/style'
import { wrap } from '../terminal/table'

const strategies = STRATEGY_NAMES.map((name) => {
  const { family, sentence, origin, random, needsWeights = false, options } = describeStrategy(name)
  return { name, family, description: sentence, origin, random, needsWeights, options }
})

function optionText([name, option]: [string, OptionDescription]): string {
  const values = {
    number: 'N',
    flag: 'true',
    words: 'a+b+c',
    choice: 'choices' in option ? option.choices.join('|') : '',
  }
  return `${name}=${values[option.kind]}`
}

function familyText([family, title]: [string, string]): string {
  const members = strategies.filter((strategy) => strategy.family === family)
  const options = new Map(members.flatMap((member) => Object.entries(member.options)))
  return [
    bold(title),
    ...members.map(({ name, description, options }) => {
      const head = `  ${name}  ${dim(Object.entries(options).map(optionText).join(' '))}`
      return `${head.trimEnd()}\n${wrap(description, '      ')}`
    }),
    ...[...options].map(([name, { help, default: usual }]) =>
      dim(wrap(`${name}: ${help}${usual && typeof usual !== 'object' ? ` Default: ${usual}.` : ''}`, '  ')),
    ),
  ].join('\n')
}

export const command = defineCommand(
  'strategies',
  'List every strategy with its options.',
  'strategies',
).action((flags: CommonFlags) =>
  printResult(flags, { strategies }, () => Object.entries(FAMILIES).map(familyText).join('\n\n')),
)
