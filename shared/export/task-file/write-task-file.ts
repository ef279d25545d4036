import type { AnalysedTask } from '../../analysis/analyse.ts';
import { type FindingKey, keyOfFinding } from '../../analysis/conclusions.ts';
import type { Recorded } from '../../task/view/task-conclusions.ts';
import type { LogEvent } from '../../model/events/event.ts';
import type { Json } from '../../base/json.ts';
import { isoTime } from '../../model/events/time.ts';
import { writeEvent } from '../../model/events/write-event.ts';
import { type Attempt, attemptSchema } from '../../task/gates/gate.ts';
import { redactRecorded } from '../redaction/redact-recorded.ts';
import { redactorFor } from '../redaction/redact-task.ts';
import { type Redaction, redactsAnything } from '../redaction/redaction.ts';
import { terminalSafe } from '../../i18n/unsafe-text.ts';
import { renameKeys, TASK_FILE_VERSION, type WrittenHeader } from './header.ts';

export interface SharedTask {
  id: string;
  analysed: AnalysedTask;
  recorded: Recorded;
  tried: (Attempt & { triedAt: number }) | null;
}

/** The keys of a tried gate that hold the id or name of a step, field, tool or argument. */
const NAMING_KEYS = new Set([
  'id',
  'name',
  'step',
  'field',
  'changed',
  'dropped',
  'tool',
  'first',
  'argument',
  'from',
]);

const snakeCase = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Inert, since the command line prints them. */
export function eventLines(
  taskId: string,
  events: readonly LogEvent[],
  escape = terminalSafe,
): string {
  return events.map((event) => `${escape(JSON.stringify(writeEvent(taskId, event)))}\n`).join('');
}

export function findingKeysOf({ findings, dismissed, steps }: AnalysedTask): FindingKey[] {
  return findings.concat(dismissed).map((finding) => keyOfFinding(finding, steps));
}

function writeGate(tried: NonNullable<SharedTask['tried']>, name: (name: string) => string): Json {
  const redacted = JSON.stringify(
    { ...attemptSchema.parse(tried), triedAt: isoTime(tried.triedAt) },
    (key, value: unknown) =>
      typeof value === 'string' && NAMING_KEYS.has(key) ? name(value) : value,
  );
  return renameKeys(JSON.parse(redacted) as Json, snakeCase);
}

/** A header line, then the task's events in our own format. */
export function writeTaskFile(
  { id, analysed, recorded, tried }: SharedTask,
  redaction: Redaction,
  sha256: (text: string) => string,
): { taskId: string; content: string } {
  const redactor = redactorFor(analysed, redaction);
  const { task, settings, name } = redactor;
  const taskId = name(id);
  const lines = eventLines(taskId, task.events);
  const { correct, rootCause, rulings, notes } = redactRecorded(recorded, redactor);
  const header: WrittenHeader = {
    inquest_task: TASK_FILE_VERSION,
    task_id: taskId,
    event_count: task.events.length,
    events_sha256: sha256(lines),
    redacted: redactsAnything(redaction),
    judged: {
      settings: settings(),
      findings: findingKeysOf(task).map(({ eventId, ...rest }) => ({ event_id: eventId, ...rest })),
    },
    conclusions: {
      correct: correct ?? null,
      root_cause: rootCause && {
        event_id: rootCause.eventId,
        explanation: rootCause.explanation,
      },
      rulings: rulings.map(({ eventId, rule, field, verdict, reason }) => ({
        event_id: eventId,
        rule,
        field,
        verdict,
        reason,
      })),
      notes: notes.map((note) => ({
        id: note.id,
        event_id: note.eventId,
        text: note.text,
        written_at: isoTime(note.writtenAt),
      })),
      tried_gate: tried && writeGate(tried, name),
    },
  };
  return { taskId, content: `${terminalSafe(JSON.stringify(header))}\n${lines}` };
}
