import { writeWhole } from '../lab/write-whole'
import type { Desk } from './desk'

/** Saves the screen as it would be printed. Nothing when the user cancels. */
export async function savePageAsPdf({ dialogs, window }: Desk, title: string): Promise<string | undefined> {
  const filters = [{ name: 'PDF', extensions: ['pdf'] }]
  const file = await dialogs.save({ title: 'Save as PDF', name: `${title}.pdf`, filters })
  if (file)
    await writeWhole(file, await window.webContents.printToPDF({ pageSize: 'A4', printBackground: true }))
  return file
}
