import type { Note, RootCause } from '../../../../../shared/analysis/conclusion-edit.ts';
import { type Conclusions, NO_CONCLUSIONS } from '../../../../../shared/analysis/conclusions.ts';
import { listAt } from '../../../../../shared/base/maps.ts';
import type { NotesByStep } from '../../../../../shared/export/search-hit.ts';
import type { Proposal, TaskWithProposals } from '../../../../../shared/model/proposal.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { Passage } from '../../../../../shared/task/search/passages.ts';
import type { Recorded } from '../../../../../shared/task/view/task-conclusions.ts';
import type { Workspace } from '../database/workspace.ts';

/** A condition on any table of conclusions, given a `TaskRef` as parameters. */
export const OF_TASK = 'namespace = :namespace AND task_id = :id';

const OF_ROW = 'namespace = tasks.namespace AND task_id = tasks.task_id';

export const HAS_CONCLUSIONS = `(
  EXISTS (SELECT 1 FROM rulings WHERE ${OF_ROW}) OR EXISTS (SELECT 1 FROM outcomes WHERE ${OF_ROW}))`;

export const NOTE_COLUMNS = 'note_id AS id, event_id AS eventId, text, written_at AS writtenAt';

export function readOutcome(workspace: Workspace, task: TaskRef): boolean | undefined {
  const correct = workspace.value<number>(`SELECT correct FROM outcomes WHERE ${OF_TASK}`, task);
  return correct === undefined ? undefined : correct === 1;
}

export function readRootCause(workspace: Workspace, task: TaskRef): RootCause | null {
  const select = `SELECT event_id AS eventId, explanation FROM root_causes WHERE ${OF_TASK}`;
  return workspace.sql<RootCause>(select).get(task) ?? null;
}

export function readProposals(workspace: Workspace, task: TaskRef): Proposal[] {
  return workspace
    .sql<Omit<Proposal, 'quotations'> & { quotations: string }>(
      `SELECT proposal_id AS id, kind, event_id AS eventId, text, quotations, client,
         written_at AS writtenAt FROM proposals WHERE ${OF_TASK} ORDER BY written_at, proposal_id`,
    )
    .all(task)
    .map((row) => ({ ...row, quotations: JSON.parse(row.quotations) as Proposal['quotations'] }));
}

export function tasksWithProposals(workspace: Workspace): TaskWithProposals[] {
  return workspace
    .sql<TaskRef & { count: number; causes: number }>(
      `SELECT namespace, task_id AS id, count(*) AS count, sum(kind = 'root-cause') AS causes
       FROM proposals CROSS JOIN tasks USING (namespace, task_id)
       GROUP BY namespace, task_id ORDER BY max(written_at) DESC`,
    )
    .all()
    .map(({ count, causes, ...task }) => ({ task, count, hasRootCause: causes > 0 }));
}

function readConclusions(workspace: Workspace, task: TaskRef): Conclusions {
  const rulings = workspace.sql<Conclusions['rulings'][number]>(
    `SELECT event_id AS eventId, rule, field, verdict, reason FROM rulings WHERE ${OF_TASK}
     ORDER BY event_id, rule, field`,
  );
  return { rulings: rulings.all(task), correct: readOutcome(workspace, task) };
}

export function readRecorded(workspace: Workspace, task: TaskRef): Recorded {
  const notes = workspace.sql<Note>(
    `SELECT ${NOTE_COLUMNS} FROM notes WHERE ${OF_TASK} ORDER BY written_at, note_id`,
  );
  return {
    ...readConclusions(workspace, task),
    rootCause: readRootCause(workspace, task),
    notes: notes.all(task),
    proposals: readProposals(workspace, task),
  };
}

/** A stored task's name and what bears on its analysis: one query, unless it has conclusions. */
export function identifyTask(workspace: Workspace, key: number) {
  const { concluded, ...ref } = workspace
    .sql<TaskRef & { concluded: number }>(
      `SELECT namespace, task_id AS id, ${HAS_CONCLUSIONS} AS concluded FROM tasks WHERE key = ?`,
    )
    .get(key)!;
  return { ref, conclusions: concluded ? readConclusions(workspace, ref) : NO_CONCLUSIONS };
}

/** All that people wrote. There is little of it, so it needs no index. */
const WRITTEN = `(
  SELECT namespace, task_id, event_id, 'cause' AS part, explanation AS text FROM root_causes
  UNION ALL SELECT namespace, task_id, event_id, 'ruling', reason FROM rulings
  UNION ALL SELECT namespace, task_id, event_id, 'note', text FROM notes)`;

/** Selects the keys of the tasks with a note, ruling or root cause that holds `:words`. */
export function notedTasks(how: 'words' | 'phrase'): string {
  return `SELECT key FROM ${WRITTEN} CROSS JOIN tasks USING (namespace, task_id)
    WHERE holds_query(text, :words, '${how}')`;
}

export function notesOf(workspace: Workspace, task: TaskRef): NotesByStep {
  const notes: NotesByStep = new Map();
  const rows = workspace.sql<Passage & { step: string | null }>(
    `SELECT event_id AS step, part, text FROM ${WRITTEN} WHERE namespace = :namespace AND task_id = :id`,
  );
  for (const { step, ...passage } of rows.all(task)) listAt(notes, step).push(passage);
  return notes;
}
