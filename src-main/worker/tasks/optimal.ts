import type { Task } from '../task'

export const optimalTasks = {} satisfies Record<string, Task>
