import { basename } from 'node:path'
import type { Handlers } from '@shared/ipc/channel'
import type { HANDOUT_CHANNELS } from '@shared/ipc/handouts'
import { FORMAT_NAMES } from '@shared/present/export-formats'
import { presentKey, presentReturns } from '@shared/present/handout'
import { checkHanding, handOut } from '../../lab/handouts/handing-out'
import { saveReport } from '../../lab/handouts/returns'
import { apart, unpacked } from '../apart/apart'
import type { Desktop } from '../desktop'
import { printPageIn } from '../printer'

export const handoutHandlers = ({
  lab,
  dialogs,
  changingGames,
}: Desktop): Handlers<typeof HANDOUT_CHANNELS> => ({
  async 'handouts.make'({ id, ...input }) {
    const handing = await checkHanding(input, lab.store.jobs.read(id, 'vet').setup.list.title)
    const file = await dialogs.save({
      title: 'Save the puzzle page',
      name: `${handing.title}.html`,
      filters: [{ name: FORMAT_NAMES.html, extensions: ['html'] }],
    })
    return file === undefined
      ? undefined
      : { name: (await handOut(lab, id, handing, file)).name, file: basename(file) }
  },
  'handouts.names': () => lab.store.handouts.names(),
  'handouts.returns': ({ name }) => apart(lab, 'returnsOf', name),
  async 'handouts.print'({ name, key }) {
    const returns = await unpacked(apart(lab, 'returnsOf', name))
    const presentation = key ? presentKey(returns.handout) : presentReturns(returns)
    const file = await dialogs.save({
      title: 'Save a page to print',
      name: `${presentation.title}.pdf`,
      filters: [{ name: FORMAT_NAMES.pdf, extensions: ['pdf'] }],
    })
    if (file) await saveReport(lab, { returns, key, format: 'pdf' }, file, printPageIn)
    return file && basename(file)
  },
  'handouts.forget': async ({ name }) => void (await changingGames(apart(lab, 'forgetHandout', name))),
})
