import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const manual = readdirSync('docs', { recursive: true }).map((name) => join('docs', name))
const pages = ['README.md', 'CHANGELOG.md', ...manual.filter((file) => file.endsWith('.md'))]

const prose = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '')

/** As GitHub makes them from headings. */
const anchors = (page) =>
  Array.from(prose(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

function resolves({ page, link }) {
  const [path, anchor] = link.split('#')
  const file = path ? join(dirname(page), path) : page
  return existsSync(file) && (!anchor || anchors(file).includes(anchor))
}

test('every relative link and anchor in the manual resolves', () => {
  const links = pages.flatMap((page) =>
    Array.from(prose(page).matchAll(/\]\((?!\w+:)([^)\s]+)/g), ([, link]) => ({ page, link })),
  )
  expect(links.length).toBeGreaterThan(pages.length)
  expect(links.filter((each) => !resolves(each))).toEqual([])
})
