/** The library and the quick commands run on Node 20, which lacks a few standard functions. */
export async function standardFunctions(): Promise<void> {
  if (parseInt(process.versions.node) < 22) await import('./polyfills')
}
