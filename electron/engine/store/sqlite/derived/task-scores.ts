import type { ScoreValue } from '../../../../../shared/analysis/steps/outcome.ts';
import { scoreRows } from '../../derived/scores.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Deriver } from './deriver.ts';
import { PUBLISHED } from './summaries.ts';

export const scoresDeriver: Deriver<[string, string][]> = {
  tables: ['task_scores'],
  schema: `
    CREATE TABLE task_scores (
      task INTEGER NOT NULL,
      name TEXT NOT NULL,
      value TEXT NOT NULL,
      PRIMARY KEY (task, name)
    ) STRICT, WITHOUT ROWID;`,

  rowOf: scoreRows,

  write(workspace, task, rows) {
    for (const row of rows)
      workspace.sql('INSERT OR REPLACE INTO task_scores VALUES (?, ?, ?)').run(task, ...row);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM task_scores WHERE task = ?').run(task);
  },
};

export function scoreCounts(workspace: Workspace) {
  return workspace
    .sql<{ name: string; text: string; tasks: number }>(
      `SELECT s.name, s.value AS text, count(*) AS tasks
       FROM task_scores s JOIN summaries USING (task) WHERE ${PUBLISHED}
       GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2`,
    )
    .all()
    .map(({ name, text, tasks }) => ({ name, value: JSON.parse(text) as ScoreValue, tasks }));
}
