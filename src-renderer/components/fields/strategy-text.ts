import { FAMILIES, type Family } from '@shared/strategies/description'
import { describeStrategy, STRATEGY_NAMES, type StrategyName } from '@shared/strategies/registry'
import { printStrategy } from '@shared/strategies/strategy'

/** Reads a strategy without judging its values, which may be ranges or still being typed. */
export function splitStrategy(text: string): { name: StrategyName; options: Record<string, string> } {
  const [name, settings = ''] = text.split(/:(.*)/)
  const pairs = settings.split(',').filter(Boolean)
  return {
    name: name as StrategyName,
    options: Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/))),
  }
}

/** The same strategy with one option changed. An empty value leaves it to its default. */
export function withOption(text: string, key: string, value: string): string {
  const { name, options } = splitStrategy(text)
  const given = Object.entries({ ...options, [key]: value }).filter(([, each]) => each !== '')
  return printStrategy({ name, options: Object.fromEntries(given) })
}

export function strategiesByFamily(
  names: readonly StrategyName[] = STRATEGY_NAMES,
): { title: string; names: StrategyName[] }[] {
  return (Object.keys(FAMILIES) as Family[])
    .map((family) => ({
      title: FAMILIES[family],
      names: names.filter((name) => describeStrategy(name).family === family),
    }))
    .filter((group) => group.names.length > 0)
}
