import type { Task } from '../task'

export const studyTasks = {} satisfies Record<string, Task>
