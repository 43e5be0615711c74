// npm runs this before it packs the project, and when it installs from git: a package comes ready built.
import { writeNotices } from './package/notices.js'
import { ensureBuild, ensurePackages } from './setup/index.js'
import { script } from './setup/run.js'

await script(() => {
  ensurePackages()
  ensureBuild()
  writeNotices()
})
