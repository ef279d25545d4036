import { z } from 'zod';
import type { RedactionPreview } from '../../export/redaction/preview.ts';
import { redactionSchema } from '../../export/redaction/redaction.ts';
import { settingsSchema } from '../../model/settings/settings.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import { query } from './command.ts';

export const sharingCommands = {
  /** Null when the workspace does not hold the task. */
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
