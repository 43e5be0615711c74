import { formatCount } from '@shared/format'
import { InputError } from '@shared/input-error'
import { MEMORY_BUDGET } from './workers'

/** Refuses work whose result would outgrow the memory budget, before any of it is done. */
export function checkBudget(what: string, bytes: number, advice: string): void {
  if (bytes <= MEMORY_BUDGET) return
  const megabytes = (size: number): string => `${formatCount(Math.round(size / 2 ** 20))} MB`
  throw new InputError(
    `${what} would need about ${megabytes(bytes)} of memory, and the budget is ${megabytes(MEMORY_BUDGET)}. ${advice}`,
  )
}
