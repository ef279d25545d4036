import { z } from 'zod';
import { type Message, message } from '../../i18n/message.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import { listFilterSchema } from '../../task/search/filter.ts';
import { query, write } from './command.ts';

/** What a deletion would take. */
export interface DeletionPreview {
  tasks: TaskRef[];
  events: number;
  notes: number;
  /** Rulings, root causes, outcomes and tried gates. */
  conclusions: number;
}

export interface DeletionResult {
  /** False when the tasks have gone but their text may still lie in the file. */
  wiped: boolean;
  /** Why not, unless it is only that another program is reading the file. */
  cause?: Message;
}

export const notWiped = (cause = message('deletion.being-read')) =>
  message('deletion.not-wiped', { cause });

const deletionScopeSchema = z.union([
  z.strictObject({ task: taskRefSchema }),
  z.strictObject({ filter: listFilterSchema }),
]);
export type DeletionScope = z.infer<typeof deletionScopeSchema>;

export const deletionCommands = {
  'deletion.preview': query<DeletionPreview>()(deletionScopeSchema),
  /** Takes the tasks that were confirmed, not a filter, which may match more by now. */
  'deletion.run': write<DeletionResult>()(z.object({ tasks: z.array(taskRefSchema).min(1) })),
};
