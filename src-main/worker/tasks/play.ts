import type { Task } from '../task'

export const playTasks = {} satisfies Record<string, Task>
