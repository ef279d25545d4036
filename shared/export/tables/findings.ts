import type { Words } from '../../i18n/words.ts';
import type { Cell } from '../../base/csv.ts';
import type { TaskAudit } from './task-audit.ts';

/** The columns, and the JSON keys, of `export --format findings`. A public contract. */
const FINDING_COLUMNS = [
  'task_id',
  'namespace',
  'version',
  'rule',
  'event_id',
  'step',
  'agent',
  'source_event_id',
  'source_step',
  'from',
  'to',
  'reason',
  'field',
  'resource',
  'commit',
  'message',
  'ruling',
  'ruling_reason',
] as const;

export type FindingRecord = Record<(typeof FINDING_COLUMNS)[number], Cell>;

/** Dismissed findings come last, so that every ruling is there. */
export function findingRecords(audit: TaskAudit, words: Words): FindingRecord[] {
  return [...audit.findings, ...audit.dismissed].map((finding) => ({
    task_id: audit.task.id,
    namespace: audit.task.namespace || null,
    version: audit.version,
    rule: finding.rule,
    event_id: finding.eventId,
    step: finding.stepName,
    agent: finding.agent,
    source_event_id: finding.sourceEventId,
    source_step: finding.sourceName,
    from: finding.from,
    to: finding.to,
    reason: finding.reason,
    field: finding.field,
    resource: finding.resource,
    commit: finding.commit,
    message: words.say(finding.message),
    ruling: finding.ruling?.verdict ?? null,
    ruling_reason: finding.ruling?.reason ?? null,
  }));
}

/** The heading, then a row for each finding. */
export async function* findingRows(
  audits: AsyncIterable<TaskAudit>,
  words: Words,
): AsyncGenerator<readonly Cell[]> {
  yield FINDING_COLUMNS;
  for await (const audit of audits) {
    for (const record of findingRecords(audit, words))
      yield FINDING_COLUMNS.map((column) => record[column]);
  }
}
