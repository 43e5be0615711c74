import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { toFailure } from '@shared/input-error'
import { app, BrowserWindow } from 'electron'
import { PAGE_NAME, PDF_NAME, PRINT_VARIABLE, withPage } from '../lab/history/print-folder'
import { confineContents } from './security'

async function printPageIn(folder: string): Promise<Uint8Array> {
  const window = new BrowserWindow({
    show: false,
    // With no display, only an offscreen window can be drawn.
    webPreferences: {
      offscreen: true,
      sandbox: true,
      javascript: false,
      spellcheck: false,
      partition: 'print',
    },
  })
  try {
    await window.loadFile(join(folder, PAGE_NAME))
    return await window.webContents.printToPDF({
      printBackground: true,
      preferCSSPageSize: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  } finally {
    window.destroy()
  }
}

export const printPdf = (html: string): Promise<Uint8Array> => withPage(html, printPageIn)

/** True when the command line started this process to print a report. It then does just that, and ends. */
export function printIfAsked(): boolean {
  const folder = process.env[PRINT_VARIABLE]
  if (!folder) return false
  app.setPath('userData', folder)
  app.dock?.hide()
  confineContents()
  // Electron would otherwise quit as the window closes, before the file is written.
  app.on('window-all-closed', () => {})
  app
    .whenReady()
    .then(async () => writeFile(join(folder, PDF_NAME), await printPageIn(folder)))
    .then(
      () => app.exit(0),
      (error: unknown) => {
        console.error(toFailure(error).message)
        app.exit(1)
      },
    )
  return true
}
