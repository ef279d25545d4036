import { hash } from 'node:crypto';
import { parseStored } from '../../../../../importers/read/json/parse.ts';
import type { Edit } from '../../../../../shared/analysis/conclusion-edit.ts';
import { findingKeyText } from '../../../../../shared/analysis/conclusions.ts';
import { identityOf } from '../../../../../shared/base/identity.ts';
import type { Json } from '../../../../../shared/base/json.ts';
import { differencesFrom } from '../../../../../shared/export/task-file/differences.ts';
import {
  type Header,
  headerSchema,
  TASK_FILE_FORMAT,
} from '../../../../../shared/export/task-file/header.ts';
import { eventLines } from '../../../../../shared/export/task-file/write-task-file.ts';
import { type Message, message } from '../../../../../shared/i18n/message.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { applyEdit } from '../annotations/apply-edit.ts';
import { OF_TASK, readRecorded } from '../annotations/read-conclusions.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';
import { deriveTask, forgetTask } from '../derived/derive.ts';
import { analyseStored } from '../records/analyse-stored.ts';
import { assembleStored } from '../records/assemble-stored.ts';
import { findTaskKey, readRecords, sourcesOf } from '../records/read-records.ts';
import { addSourceWarning } from './reports.ts';

const TASK_FILES = `
  SELECT sources.id AS source, key, tasks.namespace, task_id AS id,
    tasks.namespace != imports.namespace AS apart
  FROM sources JOIN imports ON imports.id = import_id
  JOIN task_sources ON source = sources.id JOIN tasks ON key = task
  WHERE import_id = ? AND format = '${TASK_FILE_FORMAT}' ORDER BY sources.id`;

const sha256 = (text: string) => hash('sha256', text);
const headerIn = (text: string) => headerSchema.parse(parseStored(text));

/** Other events under the same id, such as the original of a redacted copy, must not mix with these. */
export function namespaceForTaskFile(
  workspace: Workspace,
  importId: number,
  namespace: string,
  headerText: string,
): string {
  const { task_id: id, events_sha256: sent } = headerIn(headerText);
  const key = findTaskKey(workspace, { namespace, id });
  const sources = key === undefined ? [] : sourcesOf(workspace, key, importId);
  if (sources.length === 0) return namespace;
  const { events } = assembleStored(workspace, key!, readRecords(workspace, key!, sources));
  // Older files hold their controls unescaped.
  const writings = [eventLines(id, events), eventLines(id, events, (line) => line)];
  return writings.some((lines) => sha256(lines) === sent) ? namespace : `copy ${sent.slice(0, 6)}`;
}

/** Within the transaction that publishes an import: takes over what its task files conclude. */
export function receiveTaskFiles(workspace: Workspace, importId: number): void {
  const files = workspace
    .sql<TaskRef & { source: number; key: number; apart: number }>(TASK_FILES)
    .all(importId);
  for (const { source, key, apart, ...task } of files) {
    const sources = sourcesOf(workspace, key);
    const own = sources.filter(({ id }) => id === source);
    const [first] = readRecords(workspace, key, own);
    const header = headerIn(first!.text);
    const kept = adopt(workspace, task, header.conclusions);
    forgetTask(workspace, key);
    deriveTask(workspace, key);

    const warnings = [
      ...(apart ? [message('task-file.apart', { ...task })] : []),
      ...kept,
      ...differencesFrom(header, analyseStored(workspace, key, sources, readSettings(workspace))),
    ];
    for (const warning of warnings) addSourceWarning(workspace, source, warning);
  }
}

/** Fills only what the receiver has left blank, and tells where the two disagree. */
function adopt(workspace: Workspace, task: TaskRef, sent: Header['conclusions']): Message[] {
  const own = readRecorded(workspace, task);
  const apply = (edit: Edit) => void applyEdit(workspace, task, edit);
  const kept = new Map<string, number>();
  function offer(what: string, ours: Json | undefined, theirs: Json, take: () => void): void {
    if (theirs === null) return;
    if (ours === null || ours === undefined) take();
    else if (identityOf(ours) !== identityOf(theirs)) kept.set(what, (kept.get(what) ?? 0) + 1);
  }

  const ids = new Set(own.notes.map(({ id }) => id));
  const said = new Set(own.notes.map(({ eventId, text }) => JSON.stringify([eventId, text])));
  for (const { id: sentId, event_id: eventId, text, written_at: writtenAt } of sent.notes) {
    // A note that one side has since reworded stands twice, so that neither wording is lost.
    const id = ids.has(sentId) ? sha256(sentId + text).slice(0, 32) : sentId;
    if (!ids.has(id) && !said.has(JSON.stringify([eventId, text])))
      apply({ kind: 'note', note: { id, eventId, text, writtenAt } });
    ids.add(id);
  }

  const rulings = new Map(
    own.rulings.map(({ verdict, reason, ...key }) => [findingKeyText(key), { verdict, reason }]),
  );
  for (const { event_id: eventId, rule, field, ...ruling } of sent.rulings) {
    const finding = { eventId, rule, field };
    offer('ruling', rulings.get(findingKeyText(finding)), ruling, () =>
      apply({ kind: 'ruling', finding, ruling }),
    );
  }

  const { correct, root_cause: cause, tried_gate: tried } = sent;
  const rootCause = cause && { eventId: cause.event_id, explanation: cause.explanation };
  offer('cause', own.rootCause, rootCause, () => apply({ kind: 'root-cause', rootCause }));
  offer('outcome', own.correct, correct, () => apply({ kind: 'outcome', correct }));
  if (tried) {
    const { triedAt, ...attempt } = tried;
    const select = `SELECT attempt -> 'gate' FROM tried_gates WHERE ${OF_TASK}`;
    offer('gate', workspace.value<string>(select, task), attempt.gate, () =>
      workspace
        .sql('INSERT INTO tried_gates VALUES (?, ?, ?, ?)')
        .run(task.namespace, task.id, JSON.stringify(attempt), triedAt),
    );
  }
  return [...kept].map(([what, count]) => message('task-file.kept', { what, count }));
}
