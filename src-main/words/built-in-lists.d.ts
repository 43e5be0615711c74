/** Made by scripts/build/built-in-lists.js. A key is a list's name and a length, as in `english-5`. */
declare module 'virtual:built-in-lists' {
  interface Chunk {
    size: number
    load(): Promise<{ text: string; weights?: number[] }>
  }
  const chunks: Record<string, Chunk | undefined>
  export default chunks
}
