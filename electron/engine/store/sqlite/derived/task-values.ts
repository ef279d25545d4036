import { valuesOf } from '../../derived/task-values.ts';
import type { Deriver } from './deriver.ts';

/** These grow with the task, so `summaries` does without. */
export const taskValuesDeriver: Deriver<string[]> = {
  tables: ['task_values'],
  schema: `
    CREATE TABLE task_values (
      task INTEGER PRIMARY KEY,
      field_names TEXT NOT NULL,
      confidences TEXT NOT NULL,
      tools TEXT NOT NULL,
      step_traits TEXT NOT NULL,
      field_values TEXT NOT NULL
    ) STRICT;`,

  rowOf(analysed) {
    const { fieldNames, confidences, tools, stepTraits, fieldValues } = valuesOf(analysed);
    const lists = [fieldNames, confidences, tools].map((list) => JSON.stringify(list));
    return [...lists, stepTraits, fieldValues];
  },

  write(workspace, task, row) {
    workspace.sql('INSERT INTO task_values VALUES (?, ?, ?, ?, ?, ?)').run(task, ...row);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM task_values WHERE task = ?').run(task);
  },
};
