import type { AnalysedTask } from '../../../../../shared/analysis/analyse.ts';
import { listAt } from '../../../../../shared/base/maps.ts';
import type { StepCounts } from '../../../../../shared/model/imports/report.ts';
import { addSteps, noSteps } from '../../../../../shared/task/view/step-counts.ts';
import type { Workspace } from '../database/workspace.ts';
import type { TaskSource } from '../records/read-records.ts';

const RECORD_IMPORTS = `
  SELECT record, import_id FROM (
    SELECT key AS record, source FROM records WHERE task = +:task
    UNION ALL
    SELECT record, holdings.source FROM records JOIN holdings ON record = key WHERE task = +:task)
  JOIN sources ON id = source WHERE source IN (SELECT value FROM json_each(:sources))`;

/** By a record's key, the imports that hold it. Undefined for a task that came in one file. */
export function importsOfRecords(workspace: Workspace, task: number, sources: TaskSource[]) {
  if (sources.length < 2) return undefined;
  const ids = JSON.stringify(sources.map(({ id }) => id));
  const imports = new Map<number, number[]>();
  const select = workspace.sql<[number, number]>(RECORD_IMPORTS).raw();
  for (const [record, importId] of select.all({ task, sources: ids }))
    listAt(imports, record).push(importId);
  return imports;
}

/** By import id, the counts of each import that has only a part of the task's events. */
export function importParts(
  analysed: AnalysedTask,
  imports: Map<number, number[]>,
): Record<number, StepCounts> {
  const parts = new Map([...imports.values()].flat().map((importId) => [importId, noSteps()]));
  addSteps(analysed, ({ records = [] }) =>
    [...new Set(records.flatMap((key) => imports.get(key) ?? []))].map((id) => parts.get(id)!),
  );
  return Object.fromEntries([...parts].filter(([, { events }]) => events < analysed.events.length));
}
