import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import { log } from './log'
import { PAGE_URL, pageSession } from './page'
import { preferences, remember } from './preferences'

/** The page's own background, so that the window does not flash before it is drawn. */
const PAPER = { light: '#f6f4ee', dark: '#151917' }

function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}

export function openWindow(): BrowserWindow {
  const { window: size, appearance } = preferences()
  const room = screen.getPrimaryDisplay().workAreaSize
  nativeTheme.themeSource = appearance.theme

  const window = new BrowserWindow({
    title: 'Guesswork',
    icon: join(__dirname, '../../resources/icon.png'),
    width: Math.min(size.width, room.width),
    height: Math.min(size.height, room.height),
    minWidth: Math.min(1024, room.width),
    minHeight: Math.min(700, room.height),
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    webPreferences: {
      preload: join(__dirname, '../preload/preload.cjs'),
      session: pageSession(),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (size.maximised) window.maximize()

  window.on('close', () => {
    const { width, height } = window.getNormalBounds()
    remember({ window: { width, height, maximised: window.isMaximized() } })
    window.webContents.session.flushStorageData()
  })
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    log('The page ended:', reason)
    // Jobs live in this process, so a fresh page finds them still running.
    if (reason === 'crashed' || reason === 'oom') window.reload()
  })
  app.on('second-instance', () => raise(window))

  window.loadURL(PAGE_URL).catch((error) => log('The page did not load', error))
  return window
}
