import { CALL, EVENT, type Bridge } from '@shared/ipc/bridge'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: Bridge = {
  async call(name, input) {
    const result = await ipcRenderer.invoke(CALL, name, input)
    if (!result.value?.packed) return result
    const json = new Response(result.value.packed).body!.pipeThrough(new DecompressionStream('deflate'))
    return { ok: true, ...((await new Response(json).json()) as { value: unknown }) }
  },
  // The event itself stays here, since it would hand the page its sender.
  listen: (listener) => void ipcRenderer.on(EVENT, (_event, name, payload) => listener(name, payload)),
}

contextBridge.exposeInMainWorld('guesswork', bridge)
