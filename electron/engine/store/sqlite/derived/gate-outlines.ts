import { type GateOutline, outlineForGates } from '../../../../../shared/task/gates/outline.ts';
import type { OutlinePage } from '../../task-store.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Deriver } from './deriver.ts';
import { PUBLISHED } from './summaries.ts';

const TASKS_A_PAGE = 1000;

/** What gates read of each task, so that trying one need not analyse them all. */
export const gateOutlineDeriver: Deriver<string> = {
  tables: ['gate_outlines'],
  schema: 'CREATE TABLE gate_outlines (task INTEGER PRIMARY KEY, outline TEXT NOT NULL) STRICT;',

  rowOf: (analysed) => JSON.stringify(outlineForGates(analysed)),

  write(workspace, task, outline) {
    workspace.sql('INSERT INTO gate_outlines VALUES (?, ?)').run(task, outline);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM gate_outlines WHERE task = ?').run(task);
  },
};

export function gateOutlines(workspace: Workspace, after = 0): OutlinePage {
  const rows = workspace
    .sql<[number, string, string, string]>(
      `SELECT task, namespace, task_id, outline FROM gate_outlines CROSS JOIN summaries USING (task)
       WHERE task > ? AND ${PUBLISHED} ORDER BY task LIMIT ${TASKS_A_PAGE}`,
    )
    .raw()
    .all(after);
  return {
    outlines: rows.map(([, namespace, id, outline]) => ({
      task: { namespace, id },
      outline: JSON.parse(outline) as GateOutline,
    })),
    next: rows[TASKS_A_PAGE - 1]?.[0],
  };
}
