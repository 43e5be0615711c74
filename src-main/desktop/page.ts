import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol, session, type Session } from 'electron'

/** The page has a scheme of its own, because one on file: could read any file. */
const SCHEME = 'app'
const ORIGIN = `${SCHEME}://guesswork`
export const PAGE_URL = `${ORIGIN}/index.html`

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

async function serve({ url }: Request): Promise<Response> {
  // Only names of the shape that the build writes, so no path can climb out of its folder.
  const name = /^\/((?:assets\/)?\w[\w.-]*)$/.exec(new URL(url).pathname)?.[1]
  const type = name && TYPES[extname(name)]
  const body = type && (await readFile(join(__dirname, '../renderer', name)).catch(() => undefined))
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } })
}

/** A session that serves the page's own files and reaches nothing else. */
export function pageSession(): Session {
  const page = session.fromPartition('persist:page')
  page.protocol.handle(SCHEME, serve)
  page.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(`${ORIGIN}/`) && !url.startsWith('devtools:') }),
  )
  return page
}
