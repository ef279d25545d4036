import { versionOf } from '../../../../../shared/analysis/steps/test-item.ts';
import { foldText } from '../../../../../shared/task/search/terms.ts';
import { STEP_COUNTS } from '../../../../../shared/task/view/step-counts.ts';
import { summariseTask } from '../../../../../shared/task/view/summarise.ts';
import { naturalKey } from '../../derived/natural-key.ts';
import type { Deriver } from './deriver.ts';
import { importParts } from './import-parts.ts';

/** A condition on `summaries`: the task is there for users. Join through it from other tables. */
export const PUBLISHED = `staged_by NOT IN (SELECT id FROM imports WHERE state <> 'complete')`;

/** What the list filters, sorts and sums by has a column; `summary` is the whole `TaskSummary`. */
export const summaryDeriver: Deriver<(string | null)[]> = {
  tables: ['summaries'],
  schema: `
    CREATE TABLE summaries (
      task INTEGER PRIMARY KEY,
      staged_by INTEGER NOT NULL,
      namespace TEXT NOT NULL,
      task_id TEXT NOT NULL,
      folded_id TEXT NOT NULL,
      natural_id TEXT NOT NULL,
      version TEXT,
      verdict TEXT AS (summary ->> 'verdict') STORED,
      severity REAL AS (summary ->> 'severity') STORED,
      start REAL AS (summary ->> 'start') STORED,
      ${STEP_COUNTS.map((name) => `${name} INTEGER AS (summary ->> '${name}') STORED`).join()},
      low_steps INTEGER AS (summary ->> 'lowSteps') STORED,
      warnings INTEGER AS (summary ->> 'warnings') STORED,
      dismissed INTEGER AS (summary ->> 'dismissed') STORED,
      correct INTEGER AS (summary ->> 'correct') STORED,
      rules TEXT AS (summary ->> 'rules') STORED,
      agents TEXT AS (summary ->> 'agents') STORED,
      import_parts TEXT,
      summary TEXT NOT NULL
    ) STRICT;
    CREATE INDEX summaries_worst_first ON summaries (severity DESC, natural_id, task_id, namespace, staged_by);
    CREATE INDEX summaries_facets ON summaries (verdict, agents, staged_by);`,

  rowOf: (analysed, { namespace, id }, _grows, imports) => [
    namespace,
    id,
    foldText(id),
    naturalKey(id),
    versionOf(analysed.events),
    imports ? JSON.stringify(importParts(analysed, imports)) : null,
    JSON.stringify(summariseTask(analysed)),
  ],

  write(workspace, task, row, stagedBy) {
    workspace
      .sql(
        `INSERT INTO summaries
           (task, staged_by, namespace, task_id, folded_id, natural_id, version, import_parts, summary)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      )
      .run(task, stagedBy, ...row);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM summaries WHERE task = ?').run(task);
  },
};
