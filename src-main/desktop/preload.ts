import { contextBridge } from 'electron'

contextBridge.exposeInMainWorld('guesswork', {})
