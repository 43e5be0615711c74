/** Text that is markup already. Nothing but `markup` makes one, so everything else gets escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[]

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

function print(part: Part): string {
  if (part instanceof Markup) return part.text
  if (typeof part === 'string') return part.replace(/[&<>"']/g, (sign) => ENTITIES[sign])
  // Coordinates need no more places than this.
  if (typeof part === 'number') return String(Number(part.toFixed(2)))
  return part ? part.map(print).join('') : ''
}

/** A template tag for HTML and SVG. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, string, i) => text + print(parts[i - 1]) + string))
}
