import type { Task } from '../task'

export const historyTasks = {} satisfies Record<string, Task>
