// npm run package               this system's packages, in dist/
// npm run package -- AppImage   on Linux, one of electron-builder's own targets as well
import { rmSync } from 'node:fs'
import { executableIn } from '../../bin/runtime.js'
import { ensureBuild, ensurePackages, ensureRuntime } from '../setup/index.js'
import { inRoot, ROOT, script } from '../setup/run.js'
import { builderConfig } from './builder-config.js'
import { packLinux } from './linux.js'
import { writeNotices } from './notices.js'

await script(async (targets) => {
  ensurePackages()
  const electronDist = ensureRuntime().slice(0, -executableIn('').length)
  ensureBuild()
  writeNotices()
  rmSync(inRoot('dist'), { recursive: true, force: true })

  const { build, Platform } = await import('electron-builder')
  await build({
    projectDir: ROOT,
    config: builderConfig(electronDist),
    targets: Platform.current().createTarget(targets),
    publish: 'never',
  })
  if (process.platform === 'linux') packLinux()
})
