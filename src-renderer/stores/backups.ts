import { backupSentence, restoreSentence, type Transfer } from '@shared/present/holdings'
import { invoke } from '../ipc'
import { useApp } from './app'
import { useMessages } from './messages'

/** What needs attention stays until it is dismissed. */
function report<Done extends Transfer>(
  work: Promise<Done | undefined>,
  sentence: (done: Done) => string,
): void {
  const [app, messages] = [useApp(), useMessages()]
  work.then((done) => {
    if (!done) return
    messages.tell(sentence(done))
    app.notices = [...new Set([...app.notices, ...done.notes])]
  }, messages.fail)
}

export const backUp = (): void => report(invoke('app.backUp'), (done) => backupSentence(done, done.file))
export const restore = (): void => report(invoke('app.restore'), restoreSentence)
