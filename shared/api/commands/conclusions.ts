import { z } from 'zod';
import { type Edit, editSchema } from '../../analysis/conclusion-edit.ts';
import type { TaskConclusions } from '../../task/view/task-conclusions.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import { query, write } from './command.ts';

export const conclusionCommands = {
  /** Answers also for a task that the workspace no longer holds. */
  'conclusions.get': query<TaskConclusions>()(z.object({ task: taskRefSchema })),
  /** Answers, once the edit is on the disk, with the edit that takes it back. */
  'conclusions.edit': write<Edit>()(z.object({ task: taskRefSchema, edit: editSchema })),
};
