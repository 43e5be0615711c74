import { CALL, EVENT, type Bridge } from '@shared/ipc/bridge'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL, name, input),
  // The event itself stays here, since it would hand the page its sender.
  listen: (listener) => void ipcRenderer.on(EVENT, (_event, name, payload) => listener(name, payload)),
}

contextBridge.exposeInMainWorld('guesswork', bridge)
