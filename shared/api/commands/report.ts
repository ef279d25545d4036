import { z } from 'zod';
import { redactionSchema } from '../../export/redaction/redaction.ts';
import type { ReportDocument } from '../../export/report/document.ts';
import { EDITIONS } from '../../export/report/task/context.ts';
import { settingsSchema } from '../../model/settings/settings.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { query } from './command.ts';
import { hotspotsInput } from '../../fleet/hotspots/view.ts';

const reportRequest = z.object({
  task: taskRefSchema,
  edition: z.enum(EDITIONS).default('expert'),
  language: z.enum(LANGUAGES).default('en'),
  /** The decision to explain; without it, the final one. */
  stepId: z.string().optional(),
  redaction: redactionSchema.prefault({}),
  /** To judge by in place of the workspace's own. */
  settings: settingsSchema.optional(),
});
export type ReportRequest = z.output<typeof reportRequest>;

export const reportCommands = {
  /** The tasks that a report could be meant for: enough to tell none, one and several apart. */
  'report.candidates': query<TaskRef[]>()(
    z.object({ taskId: z.string().optional(), namespace: z.string().optional() }),
  ),
  'report.task': query<ReportDocument>()(reportRequest),
  'report.hotspots': query<ReportDocument>()(
    hotspotsInput.extend({ language: reportRequest.shape.language }),
  ),
  /** `title` is the task's id, redacted like the rest. */
  'report.graph': query<{ title: string; svg: string }>()(reportRequest),
};
