import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'

export async function openWindow(): Promise<void> {
  await app.whenReady()
  const window = new BrowserWindow({ webPreferences: { preload: join(__dirname, '../preload/preload.cjs') } })
  await window.loadFile(join(__dirname, '../renderer/index.html'))
}
