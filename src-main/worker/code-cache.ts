import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { Script } from 'node:vm'
import { threadId } from 'node:worker_threads'
import { crc32 } from 'node:zlib'

/** By file. A file of the build has the hash of its text in its name, so its code is never stale. */
type Code = Map<string, Buffer>

/** V8 trusts what it is given, so a checksum comes first. */
function read(file: string): Code {
  try {
    const bytes = readFileSync(file)
    if (bytes.readUInt32LE() === crc32(bytes.subarray(4))) return deserialize(bytes.subarray(4)) as Code
  } catch {
    // There is none yet.
  }
  return new Map()
}

function write(file: string, code: Code): void {
  const bytes = Buffer.concat([Buffer.alloc(4), serialize(code)])
  bytes.writeUInt32LE(crc32(bytes.subarray(4)))
  const part = `${file}.${process.pid}-${threadId}`
  try {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(part, bytes)
    renameSync(part, file)
  } catch {
    // The next start is only slower.
  }
}

/**
 * Loads the build's files with the code that V8 compiled for them last time, if the launcher has named a place for it.
 * What is new is saved at the exit, or by the function that this gives.
 * Node's own cache holds only top levels, and this the functions that ran too.
 */
export function useCodeCache(): () => void {
  const place = process.env.GUESSWORK_CODE_CACHE
  // Node 21 to 22.1 have no crc32.
  if (!place || !crc32) return () => {}
  const build = crc32([__dirname, process.arch, process.versions.v8].join())
  const cache = `${place}-${threadId === 0 ? 'main' : 'thread'}-${build}`
  const code = read(cache)
  const compiled = new Map<string, Script>()

  const load = createRequire(__filename)
  load.extensions['.cjs'] = (module, file) => {
    if (dirname(file) !== __dirname) return load.extensions['.js'](module, file)
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`
    const script = new Script(source, { filename: file, cachedData: code.get(file) })
    if (script.cachedDataRejected !== false) compiled.set(file, script)
    script.runInThisContext()(module.exports, load, module, file, __dirname)
  }

  function save(): void {
    if (compiled.size === 0) return
    for (const file of code.keys()) if (!existsSync(file)) code.delete(file)
    for (const [file, script] of compiled) code.set(file, script.createCachedData())
    compiled.clear()
    write(cache, code)
  }
  process.once('exit', save)
  return save
}
