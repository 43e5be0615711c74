import { isBuiltin } from 'node:module'
import { dirname, relative, resolve, sep } from 'node:path'

const ROOT = resolve(import.meta.dirname, '../..')

const COMPUTING = ['engine', 'words', 'reports', 'files', 'shared']
const BELOW_THE_FRONT_ENDS = ['lab', 'worker', 'store', ...COMPUTING]

/** What each layer may import besides itself. `node`, `electron` and `sqlite` stand for those modules. */
const MAY_IMPORT = {
  start: ['desktop', 'shared'],
  desktop: [...BELOW_THE_FRONT_ENDS, 'node', 'electron'],
  cli: [...BELOW_THE_FRONT_ENDS, 'node'],
  library: ['cli', ...BELOW_THE_FRONT_ENDS, 'node'],
  lab: ['worker', 'store', ...COMPUTING, 'node'],
  worker: [...COMPUTING, 'node'],
  store: [...COMPUTING, 'node', 'sqlite'],
  engine: ['shared'],
  words: ['files', 'shared', 'node'],
  reports: ['files', 'shared', 'node'],
  files: ['shared', 'node'],
  renderer: ['shared'],
  shared: [],
}

/** The folders of src-shared, lowest first. Each may import those before it. */
const SHARED = `basics statistics game dictionary strategies input jobs calendar shares play records assistant
  review compare present ipc`.split(/\s+/)

function layerOfFile(file) {
  const [top, folder] = relative(ROOT, file).split(sep)
  if (top === 'src-shared') return `shared/${folder}`
  if (top === 'src-main') return folder === 'index.ts' ? 'start' : folder
  return top.startsWith('src-') ? top.slice('src-'.length) : undefined
}

function mayImport(from, to) {
  const [[own, ownFolder], [other, folder]] = [from.split('/'), to.split('/')]
  if (own !== other) return MAY_IMPORT[own]?.includes(other)
  return folder === ownFolder || SHARED.slice(0, SHARED.indexOf(ownFolder) + 1).includes(folder)
}

function layerOfImport(source, file) {
  if (source.startsWith('.')) return layerOfFile(resolve(dirname(file), source))
  if (source.startsWith('@shared/')) return layerOfFile(resolve(ROOT, `src-${source.slice(1)}`))
  if (/^electron(\/|$)/.test(source)) return 'electron'
  if (source.includes('sqlite')) return 'sqlite'
  return isBuiltin(source) ? 'node' : undefined
}

/** An ESLint rule: imports point one way through the layers. */
export const layers = {
  meta: { type: 'problem', messages: { upward: '{{from}} may not import {{to}}.' } },
  create(context) {
    const from = layerOfFile(context.filename)
    function check({ source }) {
      const to = typeof source?.value === 'string' && layerOfImport(source.value, context.filename)
      if (to && !mayImport(from, to))
        context.report({ node: source, messageId: 'upward', data: { from, to } })
    }
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check }
  },
}
