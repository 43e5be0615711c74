// Work is counted, not timed, so that a budget runs out at the same point on every machine.
// A unit is about what it takes to score one guess against one word in a table.

let spent: f64 = 0
let allowed: f64 = Infinity

export function spend(units: f64): void {
  spent += units
}

export function workDone(): f64 {
  return spent
}

export function allowWork(units: f64): void {
  allowed = spent + units
}

export function outOfWork(): bool {
  return spent > allowed
}

/** If not, the work has run out. */
export function canAfford(units: f64): bool {
  if (spent + units > allowed) allowed = -1
  return !outOfWork()
}
