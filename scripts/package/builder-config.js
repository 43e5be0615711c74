import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { inRoot, readJson } from '../setup/run.js'
import { NOTICES } from './notices.js'

const { files } = readJson(inRoot('package.json'))
const SQLITE = 'node_modules/better-sqlite3'
const LICENCES = [
  { from: 'LICENSE', to: 'LICENSE.txt' },
  { from: NOTICES, to: basename(NOTICES) },
]

/** electron-builder leaves a ready Electron as it finds it. */
function removeUnused({ appOutDir, packager }) {
  rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true })
  // conda-forge's Electron has copies of libraries under names that nothing loads, and half of a GPU pair.
  const hasGpu = existsSync(join(appOutDir, 'libGLESv2.so'))
  const isUnused = (name) =>
    /^(version|lib(EGL|GLESv2)\.so\..+|libvulkan\.so(\.1\..+)?)$/.test(name) ||
    (name === 'libEGL.so' && !hasGpu)
  for (const name of readdirSync(appOutDir).filter(isUnused)) rmSync(join(appOutDir, name))
}

/** electron-builder's settings, for this system and processor, around the Electron in `electronDist`. */
export const builderConfig = (electronDist) => ({
  appId: 'app.guesswork',
  copyright: 'The Guesswork authors',
  electronDist,
  electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, ''),
  electronLanguages: ['en-US', 'en-GB'],
  directories: { output: 'dist', buildResources: 'resources' },
  artifactName: 'guesswork-${version}-${os}-${arch}.${ext}',
  publish: null,

  // Plain files, so that the command line and its threads load as they do in a checkout.
  asar: false,
  // What npm ships, less the set-up that finds Electron.
  files: files.filter((path) => path !== 'scripts/setup' && path !== NOTICES),
  // Tells electron-builder to leave node_modules alone: all but SQLite is bundled, and SQLite comes built.
  beforeBuild: () => false,
  extraResources: [
    {
      from: SQLITE,
      to: `app/${SQLITE}`,
      filter: [
        'package.json',
        'lib/**',
        '!lib/*-{x64,arm64}.js',
        `prebuilds/${process.platform}-${process.arch}.node`,
      ],
    },
  ],
  afterPack: removeUnused,

  linux: {
    target: 'dir',
    executableName: 'guesswork-app',
    category: 'Game;LogicGame',
    extraFiles: [{ from: 'resources/linux/guesswork', to: 'guesswork' }, ...LICENCES],
  },
  win: {
    target: 'nsis',
    extraFiles: [{ from: 'resources/windows/guesswork.cmd', to: 'bin/guesswork.cmd' }, ...LICENCES],
  },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true, differentialPackage: false },
  mac: {
    target: 'dmg',
    category: 'public.app-category.word-games',
    // Signed by nobody, which is the least that Apple's processors will run.
    identity: '-',
    hardenedRuntime: false,
    extraResources: [{ from: 'resources/macos/guesswork', to: 'guesswork' }, ...LICENCES],
  },
  dmg: { writeUpdateInfo: false },
})
