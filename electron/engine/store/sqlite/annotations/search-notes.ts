import { listAt } from '../../../../../shared/base/maps.ts';
import type { NotesByStep } from '../../../../../shared/export/search-hit.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { Passage } from '../../../../../shared/task/search/passages.ts';
import type { Workspace } from '../database/workspace.ts';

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
