import { z } from 'zod';
import type { RedactionPreview } from '../../export/redaction/preview.ts';
import { redactionSchema } from '../../export/redaction/redaction.ts';
import type { TaskLabels } from '../../export/tables/labels.ts';
import type { TaskAudit } from '../../export/tables/task-audit.ts';
import { settingsSchema } from '../../model/settings/settings.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import { query } from './command.ts';

/** Whole tasks, by namespace and id. A page ends after some thousands of events, however many tasks that is. */
export interface ExportPage<Item> {
  items: Item[];
  /** The `after` of the next page; null on the last. */
  next: TaskRef | null;
}

export interface TaskEvents {
  task: TaskRef;
  /** Each a line of our JSON Lines, without its line break. */
  lines: string[];
}

const pageSchema = z.object({
  after: taskRefSchema.nullable().default(null),
  taskId: z.string().optional(),
  namespace: z.string().optional(),
});
export type PageRequest = z.output<typeof pageSchema>;

const judgedPageSchema = pageSchema.extend({
  /** For this answer alone: the workspace keeps its own. */
  settings: settingsSchema.optional(),
});
export type JudgedPageRequest = z.output<typeof judgedPageSchema>;

export const exportCommands = {
  'export.audits': query<ExportPage<TaskAudit>>()(judgedPageSchema),
  'export.labels': query<ExportPage<TaskLabels>>()(judgedPageSchema),
  'export.events': query<ExportPage<TaskEvents>>()(pageSchema),
  /** Null when the workspace does not store the task. */
  'redaction.preview': query<RedactionPreview | null>()(
    z.object({ task: taskRefSchema, redaction: redactionSchema }),
  ),
  /** The task with its conclusions, for a colleague to import. `taskId` is redacted too, to name the file by. */
  'taskFile.write': query<{ taskId: string; content: string }>()(
    z.object({
      task: taskRefSchema,
      redaction: redactionSchema.prefault({}),
      /** For this answer alone: the workspace keeps its own. */
      settings: settingsSchema.optional(),
    }),
  ),
};
