// All memory is one stack: a step notes `mark()`, takes what it needs, and gives it back with `release`.

const PAGE_BITS = 16
let top: usize = (__heap_base + 63) & ~63
let end: usize = 0

export function mark(): usize {
  return top
}

export function release(to: usize): void {
  top = to
}

function grow(): void {
  const missing = i32(top >>> PAGE_BITS) + 1 - memory.size()
  if (missing > 0 && memory.grow(missing + 256) < 0) unreachable()
  end = usize(memory.size()) << PAGE_BITS
}

/** The bytes are not cleared. */
export function take(bytes: usize): usize {
  const start = top
  top = (start + bytes + 15) & ~15
  if (top > end) grow()
  return start
}

/** The same, starting on a cache line. */
export function takeLines(bytes: usize): usize {
  top = (top + 63) & ~63
  return take(bytes)
}

/** An array that is nothing but its address. */
@unmanaged
export class Slice<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + (usize(index) << alignof<T>()))
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + (usize(index) << alignof<T>()), value)
  }
}

export function slice<T>(count: i32): Slice<T> {
  return changetype<Slice<T>>(inline.always(take(usize(count) << alignof<T>())))
}

export function zeros<T>(count: i32): Slice<T> {
  const values = slice<T>(count)
  memory.fill(changetype<usize>(values), 0, usize(count) << alignof<T>())
  return values
}

/** Room for one record, whose fields the caller must all set. */
export function record<T>(): T {
  return changetype<T>(inline.always(take(offsetof<T>())))
}
