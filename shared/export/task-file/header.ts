import { z } from 'zod';
import { RULES } from '../../analysis/finding.ts';
import { isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { attemptSchema } from '../../task/gates/gate.ts';
import { settingsSchema } from '../../model/settings/settings.ts';

/** Stored with each import, so it must never change. */
export const TASK_FILE_FORMAT = 'inquest-task';
export const TASK_FILE_VERSION = 1;

/** For values whose keys are all our own. */
export function renameKeys(value: Json, rename: (key: string) => string): Json {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item = null]) => [rename(key), renameKeys(item, rename)]),
  );
}

const camelCase = (key: string) => key.replace(/_(.)/g, (_, next: string) => next.toUpperCase());
const time = z.iso.datetime().transform(Date.parse).pipe(z.number().min(0));
const findingKey = z.object({ event_id: z.string(), rule: z.enum(RULES), field: z.string() });

/**
 * The first line of a task file; the task's events follow. Its keys are a public contract. Its lists
 * lie a level down, or the line would be taken for a wrapper around a list of events.
 */
export const headerSchema = z.object({
  inquest_task: z.literal(TASK_FILE_VERSION),
  task_id: z.string().min(1),
  event_count: z.number().int().min(0),
  events_sha256: z.string(),
  redacted: z.boolean(),
  judged: z.object({ settings: settingsSchema, findings: z.array(findingKey) }),
  conclusions: z.object({
    correct: z.boolean().nullable(),
    root_cause: z.object({ event_id: z.string(), explanation: z.string() }).nullable(),
    rulings: z.array(
      findingKey.extend({ verdict: z.enum(['confirmed', 'dismissed']), reason: z.string() }),
    ),
    notes: z.array(
      z.object({
        id: z.string().min(1),
        event_id: z.string().nullable(),
        text: z.string(),
        written_at: time,
      }),
    ),
    tried_gate: z
      .preprocess(
        (gate) => renameKeys(gate as Json, camelCase),
        attemptSchema.extend({ triedAt: time }),
      )
      .nullable(),
  }),
});
export type Header = z.output<typeof headerSchema>;
export type WrittenHeader = z.input<typeof headerSchema>;

export function isHeader(value: JsonObject): boolean {
  return Object.hasOwn(value, 'inquest_task') && !Object.hasOwn(value, 'event_id');
}
