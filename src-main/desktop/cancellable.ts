/** Work that gives way to a cancel, or to later work under its key, and then has no result. */
export class Cancellable<Key> {
  private readonly underWay = new Map<Key, AbortController>()

  async run<Result>(key: Key, work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    this.cancel(key)
    const controller = new AbortController()
    this.underWay.set(key, controller)
    try {
      return await work(controller.signal)
    } catch (error) {
      if (controller.signal.aborted) return undefined
      throw error
    } finally {
      if (this.underWay.get(key) === controller) this.underWay.delete(key)
    }
  }

  cancel(key: Key): void {
    this.underWay.get(key)?.abort()
  }
}
